//! The way in to the puzzles.

use askama::Template;
use axum::extract::State;

use crate::game::Keyword;
use crate::learning::Level;
use crate::play::{Player, Series};
use crate::web::page_context::PageContext;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::words::{Markup, arg};

pub async fn index(State(app): State<AppState>, t: PageContext, player: Player) -> HandlerResult {
    let series = app.play.puzzle_series(&player).await?;
    respond::page(&PuzzlesPage { t: &t, urls: &app.urls, series })
}

/// The day's puzzle has the day's number, so it is the same on every server.
pub async fn today(State(app): State<AppState>, player: Player) -> HandlerResult {
    respond::redirect(&app.urls.puzzle(player.today().0.max(1)))
}

#[derive(Template)]
#[template(path = "puzzles.html")]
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
