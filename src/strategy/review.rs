//! What each move of a game did to its result.

use super::solver::Solver;
use crate::game::{Game, Seat, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    KeptTheWin,
    ThrewItAway,
    NoWinToKeep,
}

#[derive(Clone, Copy, Debug)]
pub struct Reviewed {
    /// Counted from one.
    pub number: usize,
    pub turn: Turn,
    pub mark: Mark,
}

/// What a review leads with.
#[derive(Clone, Copy, Debug)]
pub enum Story {
    /// The last move that threw away a win. Nothing after it changed who stood to win.
    DecidedBy(Reviewed),
    /// This seat stood to win from the start, and never let go.
    Unbroken(Seat),
}

pub struct Review {
    pub moves: Vec<Reviewed>,
    /// Who stood to win at the start, and then after each move.
    pub who_was_winning: Vec<Seat>,
    pub story: Story,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let setup = game.setup();
        let solver = Solver::new(setup.rules);
        let leader = |mover: Seat, position| {
            if solver.mover_wins(position) { mover } else { mover.other() }
        };
        let first = leader(setup.starter, &setup.start);
        let mut review =
            Self { moves: Vec::new(), who_was_winning: vec![first], story: Story::Unbroken(first) };
        let mut before = first;
        for (number, turn) in (1..).zip(game.turns()) {
            let after = leader(turn.seat.other(), &turn.after);
            let mark = match (before == turn.seat, after == turn.seat) {
                (true, true) => Mark::KeptTheWin,
                (true, false) => Mark::ThrewItAway,
                (false, _) => Mark::NoWinToKeep,
            };
            let reviewed = Reviewed { number, turn: *turn, mark };
            if mark == Mark::ThrewItAway {
                review.story = Story::DecidedBy(reviewed);
            }
            review.moves.push(reviewed);
            review.who_was_winning.push(after);
            before = after;
        }
        review
    }
}
