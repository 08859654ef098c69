//! The courses, and how far the player has come in each.

use askama::Template;
use axum::extract::State;

use crate::course::{Course, Lesson};
use crate::play::{LessonsPlayed, Player};
use crate::web::language::Language;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Link, Miniature, Picture};
use crate::web::words::arg;

pub async fn index(State(app): State<AppState>, t: Language, player: Player) -> HandlerResult {
    let played = app.play.lessons_played(&player).await?;
    respond::page(&LearnPage { t: &t, urls: &app.urls, played })
}

#[derive(Template)]
#[template(path = "learn.html")]
struct LearnPage<'a> {
    t: &'a Language,
    urls: &'a Urls,
    played: LessonsPlayed,
}

impl LearnPage<'_> {
    fn won_in(&self, course: Course) -> usize {
        course.lessons().filter(|&lesson| self.played.won.contains(lesson)).count()
    }

    /// A half-played lesson goes on, and any other begins.
    fn url(&self, lesson: Lesson) -> String {
        match self.played.half_played(lesson) {
            Some(id) => self.urls.game(&id),
            None => self.urls.lesson(lesson),
        }
    }

    /// The first lesson that has not been won.
    fn next_in(&self, course: Course) -> Option<Link> {
        let lesson = course.lessons().find(|&lesson| !self.played.won.contains(lesson))?;
        let text = match (self.won_in(course), self.played.half_played(lesson)) {
            (0, None) => self.t.learn_start(),
            _ => self.t.learn_go_on(self.t.lesson_title(lesson.number)),
        };
        Some(Link { url: self.url(lesson), text })
    }
}
