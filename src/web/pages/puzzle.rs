//! Find the winning move. An attempt is only a link, so nothing is stored.

use std::num::NonZeroU32;

use askama::Template;
use axum::extract::State;
use serde::Deserialize;

use crate::course::{Attempt, Puzzle};
use crate::play::Refusal;
use crate::web::error::Problem;
use crate::web::extract::{Language, Path, Query};
use crate::web::forms;
use crate::web::respond::{self, HandlerResult};
use crate::web::state::AppState;
use crate::web::urls::Urls;
use crate::web::views::{Board, Motion, RulesLine, Why};
use crate::web::words::{Catalogue, Markup};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PuzzleQuery {
    action: String,
    #[serde(rename = "move")]
    mv: String,
    heap: String,
}

impl PuzzleQuery {
    fn attempt(&self, puzzle: &Puzzle) -> Result<Attempt, Problem> {
        // A text browser sends a stone along with a heap's button. Only Take makes it an attempt.
        if self.action.is_empty() && (self.mv.is_empty() || !self.heap.is_empty()) {
            return Ok(Attempt::Open);
        }
        Ok(puzzle.attempt(forms::chosen_move(&self.mv)?).map_err(Refusal::IllegalMove)?)
    }
}

pub async fn show(
    State(app): State<AppState>,
    Language(t): Language,
    Path(number): Path<NonZeroU32>,
    Query(query): Query<PuzzleQuery>,
) -> HandlerResult {
    let puzzle = Puzzle::numbered(number);
    let (attempt, problem) = match query.attempt(&puzzle) {
        Ok(attempt) => (attempt, None),
        Err(problem) => (Attempt::Open, Some(problem)),
    };
    let turns = match attempt {
        Attempt::Open => vec![],
        Attempt::Solved(own) => vec![own],
        Attempt::Refuted(own, refutation) => vec![own, refutation],
    };
    let mut board = Board::new(t, puzzle.rules, puzzle.position, &turns);
    board.is_live = turns.is_empty();
    board.choose(board.first_stone(&query.heap));
    board.motion = Motion::TakeThenReply;
    let alert = problem.as_ref().map(|problem| t.problem(problem).text);
    let page = PuzzlePage { t, urls: &app.urls, puzzle, attempt, board, alert };
    respond::page_with(problem.as_ref(), &page)
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct PuzzlePage<'a> {
    t: &'a Catalogue,
    urls: &'a Urls,
    puzzle: Puzzle,
    attempt: Attempt,
    board: Board<'a>,
    alert: Option<Markup>,
}

impl PuzzlePage<'_> {
    fn heading(&self) -> Markup {
        match self.attempt {
            Attempt::Open => self.t.puzzle_open(),
            Attempt::Solved(_) => self.t.puzzle_solved(),
            Attempt::Refuted(..) => self.t.puzzle_failed(),
        }
    }

    fn table_state(&self) -> &'static str {
        match self.attempt {
            Attempt::Open => "",
            Attempt::Solved(_) => " won",
            Attempt::Refuted(..) => " answered",
        }
    }

    fn news(&self) -> Vec<Markup> {
        let t = self.t;
        match self.attempt {
            Attempt::Open => vec![],
            Attempt::Solved(own) => vec![t.news_you(own.mv.heap, own.mv.amount)],
            Attempt::Refuted(own, refutation) => vec![
                t.news_you(own.mv.heap, own.mv.amount),
                t.puzzle_refutation(refutation.mv.amount, refutation.mv.heap),
            ],
        }
    }

    /// `None` if there is nothing to explain.
    fn why_heading(&self) -> Option<Markup> {
        match self.attempt {
            _ if self.board.position.total() == 0 => None,
            Attempt::Open => None,
            Attempt::Solved(_) => Some(self.t.puzzle_why_solved()),
            Attempt::Refuted(..) => Some(self.t.puzzle_why_failed()),
        }
    }
}
