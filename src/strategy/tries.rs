//! The moves from a trap, where the only hope is a mistake in reply.

use super::solver::Solver;
use crate::game::{Move, Position};

#[derive(Clone, Copy)]
pub(super) struct Try {
    pub mv: Move,
    /// The share of the replies that win. It is 1 where no mistake is possible.
    pub winning_share: f64,
    pub loss: Loss,
}

/// How soon a try loses against perfect play.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Loss {
    Later,
    InReply,
    AtOnce,
}

impl Try {
    pub fn all(solver: &Solver, trap: &Position) -> Vec<Self> {
        let rules = solver.rules;
        let moves_in =
            Vec::from_iter((0..=trap.tallest()).map(|size| rules.takes.amounts(size).count()));
        let weigh = |(mv, after): (Move, Position)| {
            let replies: usize = after.sizes().map(|size| moves_in[size as usize]).sum();
            if replies == 0 {
                return Self { mv, winning_share: 1.0, loss: Loss::AtOnce };
            }
            let winning = solver.winning_moves(&after);
            let is_lost_in_reply = winning.iter().any(|&reply| rules.wins_at_once(&after, reply));
            let loss = if is_lost_in_reply { Loss::InReply } else { Loss::Later };
            // Division rounds correctly, so equal fractions give equal floats.
            Self { mv, winning_share: winning.len() as f64 / replies as f64, loss }
        };
        rules.options(trap).map(weigh).collect()
    }

    pub fn is_as_hard_as(&self, other: &Self) -> bool {
        self.hardness() == other.hardness()
    }

    /// The least is the hardest.
    fn hardness(&self) -> (f64, Loss) {
        (self.winning_share, self.loss)
    }
}

/// Those that leave the smallest share of winning replies, and of those the slowest to lose.
pub(super) fn hardest(mut tries: Vec<Try>) -> Vec<Try> {
    let harder = |one: Try, next: Try| if next.hardness() < one.hardness() { next } else { one };
    if let Some(best) = tries.iter().copied().reduce(harder) {
        tries.retain(|it| it.is_as_hard_as(&best));
    }
    tries
}
