//! Numbered worksheets.

use std::iter;

use super::level::{Level, sorted};
use crate::game::{Dice, Ending, Position, Rules};
use crate::strategy::mover_wins;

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
