//! The way in to the puzzles.

use askama::Template;
use axum::extract::State;

use crate::course::{Level, Puzzle};
use crate::game::{Ending, Keyword};
use crate::play::Player;
use crate::web::extract::Language;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::Link;
use crate::web::words::{Catalogue, Markup};

pub async fn index(State(app): State<AppState>, Language(t): Language) -> HandlerResult {
    respond::page(&PuzzlesPage { t, urls: &app.urls })
}

/// The day's puzzle has the day's number, so it is the same on every server.
pub async fn today(State(app): State<AppState>, player: Player) -> HandlerResult {
    let number = player.now.day().try_into().unwrap_or(1).max(1);
    respond::redirect(&app.urls.puzzle(number))
}

#[derive(Template)]
#[template(path = "puzzles.html")]
struct PuzzlesPage<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
}

impl PuzzlesPage<'_> {
    fn description(&self, level: Level) -> Markup {
        match level {
            Level::Easy => self.t.puzzles_easy(),
            Level::Medium => self.t.puzzles_medium(),
            Level::Hard => self.t.puzzles_hard(),
        }
    }

    /// One for each ending.
    fn first_puzzles(&self, level: Level) -> impl Iterator<Item = Link> {
        Ending::ALL.iter().map(move |&ending| Link {
            url: self.urls.puzzle(Puzzle::first_number(level, ending)),
            text: self.t.puzzles_start(self.t.level(level), self.t.ending(ending)),
        })
    }
}
