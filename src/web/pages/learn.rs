//! The lessons. Each is an ordinary game, which its first Take stores.

use askama::Template;
use axum::extract::State;

use super::game::{BoardQuery, GamePage};
use crate::course::Lesson;
use crate::play::{Player, new_id};
use crate::web::error::Problem;
use crate::web::extract::{Language, Path, Query};
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Link, Miniature};
use crate::web::words::Catalogue;

pub async fn index(
    State(app): State<AppState>,
    Language(t): Language,
    player: Player,
) -> HandlerResult {
    respond::page(&LearnPage { t, urls: &app.urls, won: app.play.lessons_won(&player).await? })
}

pub async fn lesson(
    State(app): State<AppState>,
    Language(t): Language,
    player: Player,
    Path(number): Path<u8>,
    Query(query): Query<BoardQuery>,
) -> HandlerResult {
    let lesson = Lesson::numbered(number).ok_or(Problem::NotFound)?;
    let unsaved = player.unsaved_game(new_id(), Some(lesson));
    GamePage::of(t, app, &player, &unsaved).await?.showing(&query)
}

#[derive(Template)]
#[template(path = "learn.html")]
struct LearnPage<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    won: Vec<Lesson>,
}

impl LearnPage<'_> {
    /// The first lesson that has not been won.
    fn next(&self) -> Option<Link> {
        let lesson = Lesson::ALL.into_iter().find(|lesson| !self.won.contains(lesson))?;
        let text = if self.won.is_empty() {
            self.t.learn_start(lesson.number())
        } else {
            self.t.learn_go_on(lesson.number())
        };
        Some(Link { url: self.urls.lesson(lesson), text })
    }
}
