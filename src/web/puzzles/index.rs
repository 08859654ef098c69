//! The way in to the puzzles.

use askama::Template;

use crate::game::Keyword;
use crate::learning::Level;
use crate::play::Series;
use crate::web::http::{HandlerResult, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::PageContext;
use crate::web::state::Visit;

pub async fn show(Visit { app, t, player }: Visit) -> HandlerResult {
    let series = app.play.puzzle_series(&player).await?;
    respond::page(&PuzzlesPage { t: &t, series })
}

/// The day's puzzle has the day's number, so it is the same on every server.
pub async fn today(Visit { t, player, .. }: Visit) -> HandlerResult {
    respond::redirect(&t.urls.puzzle(player.today().0.max(1)))
}

#[derive(Template)]
#[template(path = "puzzles/index.html")]
struct PuzzlesPage<'a> {
    t: &'a PageContext,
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
