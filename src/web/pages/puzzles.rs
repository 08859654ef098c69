//! Find the winning move. An answer is only a link, so nothing is stored.

use std::num::NonZeroU32;

use askama::Template;
use serde::Deserialize;

use crate::course::{Level, Puzzle};
use crate::game::{Ending, Game, Keyword, Setup};
use crate::strategy::Hint;
use crate::web::extract::{Query, Segment, Visit};
use crate::web::problem::Problem;
use crate::web::respond::{self, Answer};
use crate::web::views::{Board, Rule, Why};
use crate::web::words::{self, Named};
use crate::web::{Urls, fields};

#[derive(Template)]
#[template(path = "puzzles.html")]
struct Index<'a> {
    urls: &'a Urls,
}

pub async fn index(visit: Visit) -> Answer {
    respond::page(&Index { urls: &visit.app.urls })
}

/// The day's puzzle has the day's number, so it is the same on every server.
pub async fn today(visit: Visit) -> Answer {
    respond::see(visit.app.urls.puzzle(visit.now.day().try_into().unwrap_or(1).max(1)))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    action: String,
    #[serde(rename = "move")]
    mv: String,
    heap: String,
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct Page<'a> {
    urls: &'a Urls,
    url: String,
    puzzle: Puzzle,
    board: Board<'a>,
    alert: Option<String>,
}

pub async fn show(
    visit: Visit,
    Segment(number): Segment<NonZeroU32>,
    Query(asked): Query<Asked>,
) -> Answer {
    let puzzle = Puzzle::numbered(number);
    let mut game =
        Game::new(Setup { start: puzzle.position, rules: puzzle.rules, ..Setup::default() });
    // A text browser sends a stone along with a heap's button. Only Take makes it an answer.
    let is_preview = asked.action.is_empty() && (asked.mv.is_empty() || !asked.heap.is_empty());
    let problem = if is_preview { None } else { answer(&mut game, &asked.mv).err() };
    let board = Board { is_live: game.turns().is_empty(), ..Board::of(&game) };
    let page = Page {
        urls: &visit.app.urls,
        url: visit.app.urls.puzzle(number.get()),
        puzzle,
        board: board.choosing(Board::first_stone(&asked.heap)),
        alert: problem.as_ref().map(Problem::sentence),
    };
    respond::page_with(problem.as_ref(), &page)
}

/// Plays the answer, and after a wrong one the move that refutes it.
fn answer(game: &mut Game, mv: &str) -> Result<(), Problem> {
    game.play(fields::chosen_move(mv)?)?;
    let (rules, position) = (game.setup().rules, game.position());
    match Hint::at(rules, &position) {
        Some(refutation) if refutation.wins => Ok(game.play(refutation.mv)?),
        _ => Ok(()),
    }
}

impl Page<'_> {
    fn heading(&self) -> &'static str {
        match self.board.recent {
            [] => "Find the winning move",
            [_] => "That wins!",
            _ => "Not that one",
        }
    }
}
