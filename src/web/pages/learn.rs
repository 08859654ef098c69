//! The courses, and how far the player has come in each.

use askama::Template;
use axum::extract::State;

use crate::course::{Course, Lesson};
use crate::play::Player;
use crate::web::language::Language;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Link, Miniature};
use crate::web::words::arg;

pub async fn index(State(app): State<AppState>, t: Language, player: Player) -> HandlerResult {
    respond::page(&LearnPage { t: &t, urls: &app.urls, won: app.play.lessons_won(&player).await? })
}

#[derive(Template)]
#[template(path = "learn.html")]
struct LearnPage<'a> {
    t: &'a Language,
    urls: &'a Urls,
    won: Vec<Lesson>,
}

impl LearnPage<'_> {
    fn won_in(&self, course: Course) -> usize {
        self.won.iter().filter(|lesson| lesson.course() == course).count()
    }

    /// The first lesson that has not been won.
    fn next_in(&self, course: Course) -> Option<Link> {
        let lesson = *course.lessons().iter().find(|lesson| !self.won.contains(lesson))?;
        let text = match self.won_in(course) {
            0 => self.t.learn_start(),
            _ => self.t.learn_go_on(self.t.lesson(lesson).title),
        };
        Some(Link { url: self.urls.lesson(lesson), text })
    }
}
