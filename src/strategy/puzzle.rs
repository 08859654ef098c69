//! Numbered puzzles and worksheets.
//!
//! A link must show the same position in every version, so nothing here that touches the dice
//! may change: not the ranges, the order of the rolls, or which positions are passed over.

use std::iter;
use std::num::NonZeroU32;

use super::solver::{mover_wins, winning_moves};
use crate::game::{Dice, Ending, Keyword, Position, Rules};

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
    fn deal(self, dice: &mut Dice, wanted: impl Fn(&Position) -> bool) -> Position {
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

fn sorted(position: &Position) -> Vec<u32> {
    let mut sizes: Vec<u32> = position.sizes().collect();
    sizes.sort_unstable();
    sizes
}

/// A position that the mover can win, and can also get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub number: NonZeroU32,
    pub level: Level,
    pub rules: Rules,
    pub position: Position,
}

impl Puzzle {
    /// Numbers cycle through the three levels under Win last, then the three under Lose last.
    pub fn numbered(number: NonZeroU32) -> Self {
        let index = number.get() as usize - 1;
        let level = Level::ALL[index % 3];
        let rules = Rules::plain(Ending::ALL[index / 3 % 2]);
        let position = level.deal(&mut Dice::new(number.get().into()), |position| {
            (1..rules.moves(position).count()).contains(&winning_moves(rules, position).count())
        });
        Self { number, level, rules, position }
    }

    /// The lowest number with this level and ending.
    pub fn first_number(level: Level, ending: Ending) -> u32 {
        1 + level as u32 + 3 * ending as u32
    }

    /// The next number with the same level and ending.
    pub fn next_number(&self) -> u32 {
        self.number
            .get()
            .checked_add(6)
            .unwrap_or(Self::first_number(self.level, self.rules.ending))
    }
}

/// Twelve different positions, three of which the mover cannot win.
pub fn worksheet(level: Level, ending: Ending, sheet: u32) -> Vec<Position> {
    let rules = Rules::plain(ending);
    let dice = &mut Dice::new(u64::from(sheet) << 32);
    let mut positions: Vec<Position> = Vec::new();
    for wins in iter::repeat_n(true, 9).chain(iter::repeat_n(false, 3)) {
        let position = level.deal(dice, |position| {
            mover_wins(rules, position) == wins
                && positions.iter().all(|other| sorted(other) != sorted(position))
        });
        positions.insert(dice.roll(0..=positions.len() as u32) as usize, position);
    }
    positions
}
