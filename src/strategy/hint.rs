//! The one move to suggest.

use super::solver::Solver;
use crate::game::{Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// If not, the position is lost, and the move is the toughest try.
    pub wins: bool,
    pub mv: Move,
}

impl Hint {
    /// `None` if there is no move.
    pub fn at(rules: Rules, position: &Position) -> Option<Self> {
        let solver = Solver::new(rules);
        // Under a take limit a move can also win by breaking into a whole round of stones.
        // The explanations speak of making a heap smaller, so such a move comes last.
        let breaks_a_round =
            |mv: &Move| position.size(mv.heap).is_some_and(|size| mv.amount > solver.worth(size));
        match solver.winning_moves(position).into_iter().min_by_key(breaks_a_round) {
            Some(mv) => Some(Self { wins: true, mv }),
            None => solver.toughest_tries(position).first().map(|&mv| Self { wins: false, mv }),
        }
    }
}
