//! One course: its lessons, and its finish.

use askama::Template;
use axum::Extension;
use axum::extract::State;

use super::class_link::{self, ShareQuery};
use crate::game::Keyword;
use crate::learning::Course;
use crate::play::{LessonsPlayed, Player};
use crate::web::assignment::Assignment;
use crate::web::extract::Query;
use crate::web::page_context::PageContext;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{CourseProgress, Miniature, Picture};
use crate::web::words::{Markup, arg};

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
#[template(path = "course.html")]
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
