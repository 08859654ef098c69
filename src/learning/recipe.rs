//! The ranges that the daily game and the climbs roll their boards from.

use std::ops::RangeInclusive;

use crate::game::{Dice, Ending, Position, Rules, Takes};
use crate::strategy::Solver;

pub(super) struct Recipe {
    pub heaps: RangeInclusive<u32>,
    pub stones: RangeInclusive<u32>,
    /// The least that the tallest heap may have.
    pub tallest: u32,
    pub takes: &'static [Takes],
}

pub(super) const LIMITS: [Takes; 5] = [
    Takes::listed([1, 2]),
    Takes::listed([1, 2, 3]),
    Takes::listed([1, 2, 3, 4]),
    Takes::listed([1, 2, 3, 4, 5]),
    Takes::listed([1, 2, 3, 4, 5, 6]),
];

pub(super) const SETS: [Takes; 6] = [
    Takes::listed([1, 3, 4]),
    Takes::listed([1, 4]),
    Takes::listed([2, 3]),
    Takes::listed([1, 2, 4]),
    Takes::listed([2, 3, 5]),
    Takes::listed([1, 4, 5]),
];

impl Recipe {
    /// One for each of its takes under each of these endings.
    pub fn solvers(&self, endings: &[Ending]) -> Vec<Solver> {
        let under_each = |&takes| endings.iter().map(move |&ending| Rules { ending, takes });
        self.takes.iter().flat_map(under_each).map(Solver::new).collect()
    }

    /// The heaps rise, so that the same heaps are always the same position.
    pub fn roll(&self, dice: &mut Dice) -> Option<Position> {
        let count = dice.roll(self.heaps.clone());
        let mut sizes = Vec::from_iter((0..count).map(|_| dice.roll(self.stones.clone())));
        sizes.sort_unstable();
        Position::new(sizes).ok().filter(|start| start.tallest() >= self.tallest)
    }
}
