//! One course: its lessons, and its finish.

use askama::Template;
use axum::Extension;

use super::course_progress::CourseProgress;
use crate::game::Keyword;
use crate::learning::Course;
use crate::play::LessonsPlayed;
use crate::web::http::{HandlerResult, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::{PageContext, Query};
use crate::web::state::Visit;
use crate::web::teach::{ShareQuery, class_link};
use crate::web::ui::{Button, Miniature, Picture};
use crate::web::urls::Assignment;

pub async fn show(
    Visit { app, t, player }: Visit,
    Extension(course): Extension<Course>,
    Query(share): Query<ShareQuery>,
) -> HandlerResult {
    if share.asks_for_link() {
        return class_link::page(&t, Assignment::Course(course)).await;
    }
    let played = &app.play.lessons_played(&player).await?;
    let progress = CourseProgress::new(&t, played, course);
    respond::page(&CoursePage { t: &t, course, played, progress })
}

#[derive(Template)]
#[template(path = "learn/course.html")]
struct CoursePage<'a> {
    t: &'a PageContext,
    course: Course,
    played: &'a LessonsPlayed,
    progress: CourseProgress<'a>,
}

impl CoursePage<'_> {
    fn finish(&self) -> Markup {
        let urls = self.t.urls;
        let url = self.course.next().map_or(urls.todays_game(), |next| urls.course(next));
        self.t.course_finished(arg::Course(self.course.keyword()), arg::Url(url))
    }
}
