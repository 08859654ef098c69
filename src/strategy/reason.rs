//! Why a position is won or lost, in the simplest terms that are true of it.

use super::solver::{Solver, Summary};
use crate::game::{Ending, Heap, Position, Rules, Takes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Any amount may be taken, or any up to a limit.
    Nim(NimReason),
    /// With a take set each heap has a Grundy value. The mover loses if their groups all pair up.
    Values,
    /// With a take set and one heap, or under Lose last, there is only working up from the end.
    WorkedUp,
}

impl Reason {
    pub fn of(rules: Rules, position: &Position) -> Self {
        match (rules.takes, rules.ending) {
            (Takes::Any | Takes::UpTo(_), _) => Self::Nim(NimReason::of(rules, position)),
            (Takes::Only(_), Ending::Normal) if position.heaps_over(0) > 1 => Self::Values,
            (Takes::Only(_), _) => Self::WorkedUp,
        }
    }
}

/// Under a take limit, every count here is of what the heaps are worth, not of their stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NimReason {
    /// No heap has more than one stone, so it comes down to odd or even.
    Singles(u32),
    /// One heap is bigger, beside this many singles. The mover decides odd or even, and wins.
    OneBigHeap(u32),
    /// Every heap has an equal partner. The mover loses.
    Twins,
    /// Heaps of 1, 2 and 3, small enough to see through without groups. The mover loses.
    OneTwoThree,
    /// Every group of 1, 2, 4… has a partner. The mover loses.
    Paired,
    /// Some group has none. The mover wins.
    Unpaired,
}

impl NimReason {
    fn of(rules: Rules, position: &Position) -> Self {
        let solver = Solver::new(rules);
        let Summary { nim_sum, big, singles } = solver.summary(position);
        let values = position.sizes().map(|size| solver.worth(size)).filter(|&value| value > 0);
        let has_twin = |value| values.clone().filter(|&other| other == value).count() % 2 == 0;
        match big {
            0 => Self::Singles(singles),
            1 => Self::OneBigHeap(singles),
            _ if nim_sum != 0 => Self::Unpaired,
            _ if values.clone().all(has_twin) => Self::Twins,
            // The only six stones that pair up with no twins.
            _ if position.total() == 6 => Self::OneTwoThree,
            _ => Self::Paired,
        }
    }
}

/// The heaps split into groups of 1, 2, 4, 8…, which is to say written in binary.
pub struct Groups {
    /// The group sizes in use, largest first.
    pub sizes: Vec<u32>,
    /// Each heap with its stones and its worth.
    pub heaps: Vec<(Heap, u32, u32)>,
    /// `None` in a Lose last endgame, where pairing the groups would point at the wrong move.
    pub nim_sum: Option<u32>,
}

impl Groups {
    pub fn of(rules: Rules, position: &Position) -> Self {
        let solver = Solver::new(rules);
        let summary = solver.summary(position);
        let heaps: Vec<_> =
            position.heaps().map(|(heap, size)| (heap, size, solver.worth(size))).collect();
        let largest = heaps.iter().map(|&(.., value)| value).max().unwrap_or(0).max(1);
        Self {
            sizes: (0..=largest.ilog2()).rev().map(|bit| 1 << bit).collect(),
            heaps,
            nim_sum: (rules.ending == Ending::Normal || summary.big > 1).then_some(summary.nim_sum),
        }
    }

    pub fn is_unpaired(&self, size: &u32) -> bool {
        self.nim_sum.is_some_and(|sum| sum & size != 0)
    }
}
