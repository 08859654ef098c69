//! Who wins a position with perfect play.
//!
//! Each heap has a worth, and the mover loses when the XOR of the worths, the nim-sum, is 0. A
//! heap is worth its size; with a take limit of k, its size modulo k + 1; and with a take set, its
//! Grundy value. Under Lose last the verdict flips once no heap is worth more than one stone,
//! except with a take set, where no such rule holds and the positions are searched.

use super::tables::{Grundy, search_lose_last};
use crate::game::{Ending, Heap, Move, Position, Rules, Takes};

/// With a take set it works out a table, so make one and ask it many times.
pub struct Solver {
    pub rules: Rules,
    method: Method,
}

enum Method {
    /// Heaps count for their extra stones.
    Remainders,
    Grundy(Grundy),
    /// For one or two heaps. Bit b of row a is set if a/b is lost.
    Search(Vec<u128>),
}

/// All that the nim-sum rule needs to know about a position.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub nim_sum: u32,
    /// Heaps worth more than one stone.
    pub big: u32,
    /// Heaps worth exactly one.
    pub singles: u32,
}

impl Solver {
    /// Every position that it is asked about must pass [`Rules::check_heap_count`].
    pub fn new(rules: Rules) -> Self {
        let method = match (rules.takes, rules.ending) {
            (Takes::Any | Takes::UpTo(_), _) => Method::Remainders,
            (Takes::Only(_), Ending::Normal) => Method::Grundy(Grundy::new(rules.takes)),
            (Takes::Only(_), Ending::Misere) => Method::Search(search_lose_last(rules.takes)),
        };
        Self { rules, method }
    }

    /// What a heap counts for in the nim-sum. A search has no use for one, and leaves the size.
    pub fn worth(&self, size: u32) -> u32 {
        match &self.method {
            Method::Remainders => self.rules.extra_stones(size),
            Method::Grundy(grundy) => grundy.value(size),
            Method::Search(_) => size,
        }
    }

    pub(super) fn summary(&self, position: &Position) -> Summary {
        let mut summary = Summary { nim_sum: 0, big: 0, singles: 0 };
        for value in position.sizes().map(|size| self.worth(size)) {
            summary.nim_sum ^= value;
            summary.big += u32::from(value > 1);
            summary.singles += u32::from(value == 1);
        }
        summary
    }

    /// The nim-sum that loses for the mover, given how many heaps are worth more than one stone.
    fn losing_sum(&self, big: u32) -> u32 {
        u32::from(self.rules.ending == Ending::Misere && big == 0)
    }

    pub fn mover_wins(&self, position: &Position) -> bool {
        if let Method::Search(lost) = &self.method {
            let mut sizes = position.sizes();
            let (first, second) = (sizes.next().unwrap_or(0), sizes.next().unwrap_or(0));
            return lost[first as usize] >> second & 1 == 0;
        }
        let summary = self.summary(position);
        summary.nim_sum != self.losing_sum(summary.big)
    }

    /// Every move that leaves the other side lost, by heap and then by amount.
    pub fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let (summary, takes) = (self.summary(position), self.rules.takes);
        let mut moves = Vec::new();
        for (heap, size) in position.heaps() {
            let worth = self.worth(size);
            let other_big = summary.big - u32::from(worth > 1);
            let wanted = summary.nim_sum ^ worth ^ self.losing_sum(other_big);
            let take = |amount| Move { heap, amount };
            match &self.method {
                Method::Remainders if wanted < self.rules.full_row() => {
                    let amount = self.rules.extra_stones(worth + self.rules.full_row() - wanted);
                    moves.extend((1..=size).contains(&amount).then(|| take(amount)));
                }
                Method::Remainders => {}
                Method::Grundy(grundy) => {
                    moves.extend(grundy.amounts_leaving(size, wanted).map(take))
                }
                Method::Search(_) => {
                    let wins = |amount: &u32| self.is_lost_with(position, heap, size - amount);
                    moves.extend(takes.amounts(size).filter(wins).map(take));
                }
            }
        }
        moves
    }

    /// Whether the mover can go wrong. In a trap that has a move, every move does.
    pub fn has_losing_move(&self, position: &Position) -> bool {
        self.winning_moves(position).len() < self.rules.moves(position).count()
    }

    fn is_lost_with(&self, position: &Position, heap: Heap, size: u32) -> bool {
        position.with(heap, size).is_some_and(|after| !self.mover_wins(&after))
    }
}
