//! Heaps split into groups of 1, 2, 4, 8…, which is to say written in binary.

use super::solver::Solver;
use crate::game::{Ending, Heap, Position, Rules};

/// The groups that a number splits into, the biggest first.
pub fn groups_of(number: u32) -> Vec<u32> {
    (0..u32::BITS).rev().map(|bit| 1 << bit).filter(|group| number & group != 0).collect()
}

/// The groups of the stones themselves that have no partner, the biggest first.
pub fn groups_alone(position: &Position) -> Vec<u32> {
    groups_of(position.sizes().fold(0, |sum, size| sum ^ size))
}

/// Every group up to the biggest that fits in this number, the biggest first.
pub fn groups_up_to(number: u32) -> Vec<u32> {
    (0..=number.max(1).ilog2()).rev().map(|bit| 1 << bit).collect()
}

/// Why one part of a sum keeps it from being a split into groups.
#[derive(Clone, Copy)]
pub enum BadPart {
    NoGroup(u32),
    Twice(u32),
}

pub fn check_part(parts: &[u32], part: u32) -> Result<(), BadPart> {
    if !part.is_power_of_two() {
        Err(BadPart::NoGroup(part))
    } else if parts.iter().filter(|&&other| other == part).count() > 1 {
        Err(BadPart::Twice(part))
    } else {
        Ok(())
    }
}

pub fn check_split(parts: &[u32]) -> Result<(), BadPart> {
    parts.iter().try_for_each(|&part| check_part(parts, part))
}

/// The groups of what each heap is worth: its stones, its extra stones or its value.
pub struct Groups {
    /// The groups in use, the biggest first.
    pub sizes: Vec<u32>,
    /// Each heap with its stones and its worth.
    pub heaps: Vec<(Heap, u32, u32)>,
    /// `None` near the end of Lose last, where partners would point at the wrong move.
    pub nim_sum: Option<u32>,
}

impl Groups {
    pub fn of(rules: Rules, position: &Position) -> Self {
        let solver = Solver::new(rules);
        let summary = solver.summary(position);
        let heaps: Vec<_> =
            position.heaps().map(|(heap, size)| (heap, size, solver.worth(size))).collect();
        Self {
            sizes: groups_up_to(heaps.iter().map(|&(.., worth)| worth).max().unwrap_or(0)),
            heaps,
            nim_sum: (rules.ending == Ending::Normal || summary.big > 1).then_some(summary.nim_sum),
        }
    }

    /// For a game in which a heap is worth its stones: whether a move wins exactly if it leaves no
    /// group alone.
    pub fn decide(rules: Rules, position: &Position) -> bool {
        rules.ending == Ending::Normal || position.heaps_over(1) > 1
    }

    pub fn has_one_alone(&self, size: &u32) -> bool {
        self.nim_sum.is_some_and(|sum| sum & size != 0)
    }
}
