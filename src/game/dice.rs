//! Seeded randomness that gives the same rolls in every version.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Position;

/// Numbered puzzles depend on these rolls, so they come straight from a generator with a fixed
/// algorithm, and not from rand's range sampling, which may change between its releases.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The same dice whenever a game returns to a position, so that Undo is no re-roll.
    pub fn at(seed: u64, position: &Position) -> Self {
        Self::new(
            position
                .sizes()
                .fold(seed, |mixed, size| mixed.wrapping_mul(101).wrapping_add(size.into())),
        )
    }

    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        let sides = u64::from(range.end().saturating_sub(*range.start())) + 1;
        range.start() + (self.0.next_u64() % sides) as u32
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let choices: Vec<T> = choices.into_iter().collect();
        let index = self.0.next_u64().checked_rem(choices.len() as u64)?;
        choices.into_iter().nth(index as usize)
    }
}
