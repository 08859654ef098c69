//! The one move to suggest.

use super::solver::Solver;
use super::tries::{Try, hardest};
use crate::game::{Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// If not, the position is a trap, and the move is the hardest try.
    pub wins: bool,
    pub mv: Move,
    /// In a trap, whether some reply to that move would be a mistake.
    pub invites_mistake: bool,
}

impl Hint {
    /// `None` if there is no move.
    pub fn at(rules: Rules, position: &Position) -> Option<Self> {
        let solver = Solver::new(rules);
        if let Some(mv) = Self::winning_move(&solver, position) {
            return Some(Self { wins: true, mv, invites_mistake: false });
        }
        let tries = hardest(Try::all(&solver, position));
        let least = tries.into_iter().min_by_key(|it| it.mv.amount)?;
        Some(Self { wins: false, mv: least.mv, invites_mistake: least.winning_share < 1.0 })
    }

    /// A move can also win by raising a heap's worth: by breaking a full row, or by a jump in
    /// value. The lessons teach lowering it, so such a move comes last.
    pub(super) fn winning_move(solver: &Solver, position: &Position) -> Option<Move> {
        let raises_worth = |mv: &Move| {
            let size = position.size(mv.heap);
            size.is_some_and(|size| solver.worth(size - mv.amount) > solver.worth(size))
        };
        solver.winning_moves(position).into_iter().min_by_key(raises_worth)
    }
}
