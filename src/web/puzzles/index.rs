//! The way in to the puzzles.

use askama::Template;
use axum::extract::State;

use crate::game::Keyword;
use crate::learning::Level;
use crate::play::{Player, Series};
use crate::web::http::{HandlerResult, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::state::AppState;
use crate::web::urls::Urls;

pub async fn show(State(app): State<AppState>, t: PageContext, player: Player) -> HandlerResult {
    let series = app.play.puzzle_series(&player).await?;
    respond::page(&PuzzlesPage { t: &t, urls: &app.urls, series })
}

/// The day's puzzle has the day's number, so it is the same on every server.
pub async fn today(State(app): State<AppState>, player: Player) -> HandlerResult {
    respond::redirect(&app.urls.puzzle(player.today().0.max(1)))
}

#[derive(Template)]
#[template(path = "puzzles/index.html")]
struct PuzzlesPage<'a> {
    t: &'a PageContext,
    urls: &'a Urls,
    series: Vec<Series>,
}

impl PuzzlesPage<'_> {
    fn description(&self, level: Level) -> Markup {
        match level {
            Level::Easy => self.t.puzzles_easy(),
            Level::Medium => self.t.puzzles_medium(),
            Level::Hard => self.t.puzzles_hard(),
        }
    }
}
