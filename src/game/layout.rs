//! The starting positions on offer.

use std::ops::RangeInclusive;

use super::{BadHeaps, Dice, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Three,
    Four,
    Five,
    Simple,
    Standard,
    Complex,
}

impl Layout {
    pub const ALL: [Self; 6] =
        [Self::Three, Self::Four, Self::Five, Self::Simple, Self::Standard, Self::Complex];

    /// The size of a heap dealt at random.
    const DEALT: RangeInclusive<u32> = 1..=7;

    pub fn position(self) -> Position {
        match self {
            Self::Three => const { Position::of([1, 3, 5]) },
            Self::Four => const { Position::of([1, 3, 5, 7]) },
            Self::Five => const { Position::of([3, 4, 5, 6, 7]) },
            Self::Simple => const { Position::of([1, 2, 3]) },
            Self::Standard => const { Position::of([3, 4, 5]) },
            Self::Complex => const { Position::of([2, 5, 7, 9]) },
        }
    }

    /// A random start. Fails if a position cannot have that many heaps.
    pub fn deal(heaps: usize, dice: &mut Dice) -> Result<Position, BadHeaps> {
        Position::new((0..heaps).map(|_| dice.roll(Self::DEALT)))
    }
}
