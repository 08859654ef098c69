//! The one move to suggest.

use super::solver::Solver;
use crate::game::{Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// If not, the position is a trap, and the move is the toughest try.
    pub wins: bool,
    pub mv: Move,
}

impl Hint {
    /// `None` if there is no move.
    pub fn at(rules: Rules, position: &Position) -> Option<Self> {
        let solver = Solver::new(rules);
        match Self::winning_move(&solver, position) {
            Some(mv) => Some(Self { wins: true, mv }),
            None => solver.toughest_tries(position).first().map(|&mv| Self { wins: false, mv }),
        }
    }

    /// Under a take limit a move can also win by breaking a full row. Taking extra stones is
    /// easier to see, so such a move comes last.
    pub(super) fn winning_move(solver: &Solver, position: &Position) -> Option<Move> {
        let breaks_a_row =
            |mv: &Move| position.size(mv.heap).is_some_and(|size| mv.amount > solver.worth(size));
        solver.winning_moves(position).into_iter().min_by_key(breaks_a_row)
    }
}
