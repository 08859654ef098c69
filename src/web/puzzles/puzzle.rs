//! Find the winning move. A post remembers the attempt, and a link only shows it.

use std::num::NonZeroU32;

use askama::Template;
use serde::Deserialize;

use crate::game::{Game, Move, Opponent};
use crate::learning::{Attempt, Level, Puzzle};
use crate::play::{ActionError, Counted, PuzzleAction, new_id};
use crate::store::MAX_PUZZLES;
use crate::web::board::{Board, Motion};
use crate::web::explain::Why;
use crate::web::forms::{self, MoveForm, Switch};
use crate::web::http::{HandlerResult, WebError, respond};
use crate::web::i18n::{Markup, arg};
use crate::web::request::{Form, PageContext, Path, Query};
use crate::web::state::Visit;
use crate::web::teach::class_link;
use crate::web::ui::{Button, Picture, RulesLine};
use crate::web::urls::{Assignment, SHARE};

/// The fields of a link, and of a form.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PuzzleFields {
    action: String,
    #[serde(flatten)]
    board: MoveForm,
    answer: String,
    /// For the game that plays it out.
    id: String,
}

impl PuzzleFields {
    fn asks_for_answer(&self) -> bool {
        self.action == "answer" || Switch::is_on(&self.answer)
    }

    fn tried_move(&self, puzzle: &Puzzle) -> Result<Option<Move>, WebError> {
        if self.asks_for_answer() {
            return Ok(puzzle.answer());
        }
        let is_blank = self.action.is_empty() && !self.board.has_move();
        if is_blank || self.action == "skip" || self.board.previewed_heap().is_some() {
            return Ok(None);
        }
        Ok(Some(self.board.chosen_move()?))
    }

    fn attempt(&self, puzzle: &Puzzle) -> Result<Attempt, WebError> {
        let Some(mv) = self.tried_move(puzzle)? else { return Ok(Attempt::Open) };
        Ok(puzzle.attempt(mv).map_err(ActionError::IllegalMove)?)
    }
}

pub async fn show(
    Visit { app, t, player }: Visit,
    Path(number): Path<NonZeroU32>,
    Query(fields): Query<PuzzleFields>,
) -> HandlerResult {
    if fields.action == SHARE {
        return class_link::page(&t, Assignment::Puzzle(number)).await;
    }
    let puzzle = Puzzle::numbered(number);
    let counted = app.play.how_counted(&player, &puzzle).await?;
    let attempt = fields.attempt(&puzzle);
    let next = match attempt {
        Ok(Attempt::Solved(_)) => Some(app.play.puzzle_after(&player, &puzzle).await?),
        _ => None,
    };
    page(&t, puzzle, counted, next, &fields, attempt)
}

pub async fn submit(
    visit: Visit,
    Path(number): Path<NonZeroU32>,
    Form(fields): Form<PuzzleFields>,
) -> HandlerResult {
    let puzzle = Puzzle::numbered(number);
    let answer = act(&visit, &puzzle, &fields).await;
    answer.or_else(|problem| page(&visit.t, puzzle, Counted::NotYet, None, &fields, Err(problem)))
}

async fn act(visit: &Visit, puzzle: &Puzzle, fields: &PuzzleFields) -> HandlerResult {
    let Visit { app, t, player } = visit;
    let number = puzzle.number.get();
    let (url, action) = match fields.attempt(puzzle)? {
        _ if fields.action == "skip" => {
            (t.urls.puzzle(app.play.puzzle_after(player, puzzle).await?), PuzzleAction::Skipped)
        }
        Attempt::Open => {
            let preview =
                fields.board.previewed_heap().map(|heap| t.urls.puzzle_preview(number, heap));
            return respond::redirect(&preview.unwrap_or_else(|| t.urls.puzzle(number)));
        }
        Attempt::Solved(own) if fields.action == "play" => {
            let game = Game::replay(puzzle.setup(), [own.mv]).map_err(ActionError::IllegalMove)?;
            let id = app.play.start(player, forms::id_or_new(&fields.id), game).await?;
            return t.redirect_after_storing(&t.urls.game(&id));
        }
        _ if fields.asks_for_answer() => (t.urls.puzzle_answer(number), PuzzleAction::SawAnswer),
        Attempt::Solved(own) => (t.urls.puzzle_after(number, own.mv), PuzzleAction::Solved),
        Attempt::Refuted(own, _) => (t.urls.puzzle_after(number, own.mv), PuzzleAction::Missed),
    };
    app.play.remember_puzzle(player, puzzle, action).await?;
    t.redirect_after_storing(&url)
}

fn page(
    t: &PageContext,
    puzzle: Puzzle,
    counted: Counted,
    next: Option<u32>,
    fields: &PuzzleFields,
    attempt: Result<Attempt, WebError>,
) -> HandlerResult {
    let (attempt, problem) = match attempt {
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
    board.choose(fields.board.preview(puzzle.rules));
    board.motion = Motion::TakeThenReply;
    let alert = problem.as_ref().map(|problem| t.problem(problem).text);
    let is_shown = fields.asks_for_answer();
    let page = PuzzlePage { t, puzzle, counted, next, attempt, is_shown, board, alert };
    respond::page_with(problem.as_ref(), &page)
}

#[derive(Template)]
#[template(path = "puzzles/puzzle.html")]
struct PuzzlePage<'a> {
    t: &'a PageContext,
    puzzle: Puzzle,
    counted: Counted,
    /// The puzzle to go on with, once this one is solved.
    next: Option<u32>,
    attempt: Attempt,
    /// The move is the answer, and not the player's own.
    is_shown: bool,
    board: Board<'a>,
    alert: Option<Markup>,
}

impl PuzzlePage<'_> {
    fn heading(&self) -> Markup {
        match self.attempt {
            Attempt::Open => self.t.puzzle_open(),
            Attempt::Solved(_) if self.is_shown => self.t.puzzle_answer(),
            Attempt::Solved(_) => self.t.puzzle_solved(),
            Attempt::Refuted(..) => self.t.puzzle_failed(),
        }
    }

    fn table_state(&self) -> &'static str {
        match self.attempt {
            Attempt::Open => "",
            Attempt::Solved(_) if self.is_shown => "",
            Attempt::Solved(_) => " won",
            Attempt::Refuted(..) => " answered",
        }
    }

    fn news(&self) -> Vec<Markup> {
        let t = self.t;
        let moves = match self.attempt {
            Attempt::Open => vec![],
            Attempt::Solved(own) if self.is_shown => {
                vec![t.hint_move_won(arg::Heap(own.mv.heap), arg::Amount(own.mv.amount))]
            }
            Attempt::Solved(own) => {
                vec![t.news_you(arg::Heap(own.mv.heap), arg::Amount(own.mv.amount))]
            }
            Attempt::Refuted(own, refutation) => vec![
                t.news_you(arg::Heap(own.mv.heap), arg::Amount(own.mv.amount)),
                t.puzzle_refutation(
                    arg::Amount(refutation.mv.amount),
                    arg::Heap(refutation.mv.heap),
                ),
            ],
        };
        moves.into_iter().chain(self.why_not_counted()).collect()
    }

    fn why_not_counted(&self) -> Option<Markup> {
        match (self.counted, self.attempt) {
            (Counted::Yes, _) | (_, Attempt::Refuted(..)) => None,
            (Counted::AnswerWasShown, _) => Some(self.t.puzzle_not_counted_answer()),
            (Counted::NoRoom, _) => Some(self.t.puzzle_not_counted_full(MAX_PUZZLES)),
            (Counted::NotYet, Attempt::Solved(_)) if !self.is_shown => {
                Some(self.t.puzzle_not_counted_link())
            }
            (Counted::NotYet, _) => None,
        }
    }

    fn why(&self) -> Why<'_> {
        let explain = if self.puzzle.level == Level::Easy { Why::without_groups } else { Why::new };
        explain(self.t, self.puzzle.rules, &self.board.position)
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
