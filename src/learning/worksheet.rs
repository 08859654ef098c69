//! Numbered worksheets.

use std::iter;

use super::level::{Level, sorted};
use crate::game::{Dice, Position, Rules, Takes};
use crate::strategy::Solver;

/// How often to roll for one position, under rules that may have no such position.
const MAX_ROLLS: usize = 2000;

type Wanted<'a> = &'a dyn Fn(&Position) -> bool;

/// Twelve different positions, three of which the mover cannot win. `None` if the rules leave too
/// few of either kind.
pub fn worksheet(level: Level, rules: Rules, sheet: u32) -> Option<Vec<Position>> {
    let solver = &Solver::new(rules);
    if rules.takes == Takes::Any {
        return fill(solver, sheet, |dice, wanted| Some(level.deal(dice, wanted)));
    }
    let round = rules.takes.round();
    let shape = match level {
        Level::Easy => (1, (4 * round).max(24)),
        Level::Medium => (2, (2 * round).max(9)),
        Level::Hard if rules.max_heaps() >= 3 => (3, (2 * round).max(12)),
        Level::Hard => (2, (4 * round).max(20)),
    };
    // Under a large limit one heap has hardly any lost positions, and two have plenty.
    [shape, (2, Position::MAX_STONES)].into_iter().find_map(|(heaps, tallest)| {
        // A lone heap that can be taken whole is no puzzle.
        let fewest = if heaps == 1 { rules.takes.most() + 1 } else { rules.takes.least() };
        let sizes = fewest..=tallest.min(Position::MAX_STONES);
        fill(solver, sheet, |dice, wanted| {
            let roll = |_| Position::new((0..heaps).map(|_| dice.roll(sizes.clone()))).ok();
            (0..MAX_ROLLS).filter_map(roll).find(wanted)
        })
    })
}

fn fill(
    solver: &Solver,
    sheet: u32,
    deal: impl Fn(&mut Dice, Wanted) -> Option<Position>,
) -> Option<Vec<Position>> {
    let dice = &mut Dice::new(u64::from(sheet) << 32);
    let mut positions: Vec<Position> = Vec::new();
    for wins in iter::repeat_n(true, 9).chain(iter::repeat_n(false, 3)) {
        let position = deal(dice, &|position| {
            solver.mover_wins(position) == wins
                && positions.iter().all(|other| sorted(other) != sorted(position))
        })?;
        positions.insert(dice.roll(0..=positions.len() as u32) as usize, position);
    }
    Some(positions)
}
