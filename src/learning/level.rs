//! How hard a position is, and dealing one to suit.

use crate::game::{Dice, Keyword, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Keyword for Level {
    const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    fn keyword(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl Level {
    /// Rolls until a position of this level is `wanted`.
    pub(super) fn deal(self, dice: &mut Dice, wanted: impl Fn(&Position) -> bool) -> Position {
        let (heaps, tallest) = match self {
            Self::Easy => (2..=3, 6),
            Self::Medium => (3..=4, 7),
            Self::Hard => (4..=5, 15),
        };
        loop {
            let count = dice.roll(heaps.clone());
            if let Ok(position) = Position::new((0..count).map(|_| dice.roll(1..=tallest)))
                && self.suits(&position)
                && wanted(&position)
            {
                return position;
            }
        }
    }

    /// Easy positions yield to equal heaps, singles or 1-2-3. The others need the groups.
    fn suits(self, position: &Position) -> bool {
        let sizes = sorted(position);
        let has_twins = sizes.windows(2).any(|pair| pair[0] == pair[1]);
        let is_easy = sizes.len() == 2 || has_twins || sizes.starts_with(&[1, 2]);
        match self {
            Self::Easy => is_easy && position.tallest() > 1,
            Self::Medium => !is_easy,
            Self::Hard => !has_twins && position.tallest() > 7,
        }
    }
}

pub(super) fn sorted(position: &Position) -> Vec<u32> {
    let mut sizes: Vec<u32> = position.sizes().collect();
    sizes.sort_unstable();
    sizes
}
