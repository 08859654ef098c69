//! One course: its lessons, and its finish.

use askama::Template;
use axum::Extension;
use axum::extract::State;

use super::course_progress::CourseProgress;
use crate::game::Keyword;
use crate::learning::Course;
use crate::play::{LessonsPlayed, Player};
use crate::web::http::{HandlerResult, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::{PageContext, Query};
use crate::web::state::AppState;
use crate::web::teach::{ShareQuery, class_link};
use crate::web::ui::{Miniature, Picture};
use crate::web::urls::{Assignment, Urls};

pub async fn show(
    State(app): State<AppState>,
    t: PageContext,
    player: Player,
    Extension(course): Extension<Course>,
    Query(share): Query<ShareQuery>,
) -> HandlerResult {
    if share.asks_for_link() {
        return class_link::page(&t, &app.urls, Assignment::Course(course)).await;
    }
    let (urls, played) = (&app.urls, &app.play.lessons_played(&player).await?);
    let progress = CourseProgress::new(&t, urls, played, course);
    respond::page(&CoursePage { t: &t, urls, course, played, progress })
}

#[derive(Template)]
#[template(path = "learn/course.html")]
struct CoursePage<'a> {
    t: &'a PageContext,
    urls: &'a Urls,
    course: Course,
    played: &'a LessonsPlayed,
    progress: CourseProgress<'a>,
}

impl CoursePage<'_> {
    fn finish(&self) -> Markup {
        let url = self.course.next().map_or(self.urls.todays_game(), |next| self.urls.course(next));
        self.t.course_finished(arg::Course(self.course.keyword()), arg::Url(url))
    }
}
