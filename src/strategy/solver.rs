//! Who wins a position with perfect play, in time linear in the number of heaps.
//!
//! The mover loses when the XOR of the heaps, the nim-sum, is 0. Under Lose last the verdict
//! flips once no heap has more than one stone. With a take limit of k, all of this holds for
//! the heaps taken modulo k + 1.

use crate::game::{Ending, Move, Position, Rules};

/// What a heap is worth: its size, less any whole rounds of the take limit plus one.
pub(super) fn worth(rules: Rules, size: u32) -> u32 {
    size % (rules.most() + 1)
}

/// All that the verdict needs to know about a position.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub nim_sum: u32,
    /// Heaps worth more than one stone.
    pub big: u32,
    /// Heaps worth exactly one.
    pub singles: u32,
}

impl Summary {
    pub fn of(rules: Rules, position: &Position) -> Self {
        let mut summary = Self { nim_sum: 0, big: 0, singles: 0 };
        for value in position.sizes().map(|size| worth(rules, size)) {
            summary.nim_sum ^= value;
            summary.big += u32::from(value > 1);
            summary.singles += u32::from(value == 1);
        }
        summary
    }
}

/// The nim-sum that loses for the mover, given how many heaps are worth more than one stone.
fn losing_sum(rules: Rules, big: u32) -> u32 {
    u32::from(rules.ending == Ending::Misere && big == 0)
}

pub fn mover_wins(rules: Rules, position: &Position) -> bool {
    let summary = Summary::of(rules, position);
    summary.nim_sum != losing_sum(rules, summary.big)
}

/// Every move that leaves the other side lost. A heap offers at most one.
pub fn winning_moves(rules: Rules, position: &Position) -> impl Iterator<Item = Move> + use<> {
    let summary = Summary::of(rules, position);
    let round = rules.most() + 1;
    position.heaps().filter_map(move |(heap, size)| {
        let value = worth(rules, size);
        let other_big = summary.big - u32::from(value > 1);
        let target = summary.nim_sum ^ value ^ losing_sum(rules, other_big);
        let amount = (value + round).checked_sub(target)? % round;
        (target < round && (1..=size).contains(&amount)).then_some(Move { heap, amount })
    })
}

/// The moves that leave the smallest share of winning replies, and of those the ones that take
/// least, to prolong the game. For a lost position, where the only hope is a mistake.
pub(super) fn toughest_tries(rules: Rules, position: &Position) -> Vec<Move> {
    let mut best = Vec::new();
    let mut best_rank = (f64::INFINITY, 0);
    for (mv, after) in rules.options(position) {
        let replies: u32 = after.sizes().map(|size| size.min(rules.most())).sum();
        let winning = winning_moves(rules, &after).count();
        // Division rounds correctly, so equal fractions give equal floats.
        let share = if replies == 0 { 1.0 } else { winning as f64 / f64::from(replies) };
        let rank = (share, mv.amount);
        if rank < best_rank {
            best_rank = rank;
            best.clear();
        }
        if rank == best_rank {
            best.push(mv);
        }
    }
    best
}
