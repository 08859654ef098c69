//! Numbered puzzles.

use std::num::NonZeroU32;

use super::level::Level;
use crate::game::{Dice, Ending, Keyword, Position, Rules};
use crate::strategy::winning_moves;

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
