//! The boards of the tests. They are won as often by going second as by going first.

use super::level::{Level, sorted};
use super::recipe::SETS;
use crate::game::{Dice, Ending, Position, Rules};
use crate::strategy::Solver;

/// Heaps that need the groups.
pub(super) fn test(rules: Rules, seed: u64) -> Position {
    let (dice, solver) = (&mut Dice::new(seed), Solver::new(rules));
    let starter_wins = dice.roll(0..=1) == 1;
    Level::Medium.deal(dice, |start| solver.mover_wins(start) == starter_wins)
}

/// Three different heaps, so that copying is no help, and small enough for a phone's chart.
pub(super) fn test_with_set(ending: Ending, seed: u64) -> (Rules, Position) {
    let dice = &mut Dice::new(seed);
    let starter_wins = dice.roll(0..=1) == 1;
    loop {
        let rules = Rules { ending, takes: SETS[dice.roll(1..=SETS.len() as u32) as usize - 1] };
        if let Ok(start) = Position::new([(); 3].map(|()| dice.roll(4..=9)))
            && sorted(&start).is_sorted_by(|size, next| size < next)
            && Solver::new(rules).mover_wins(&start) == starter_wins
        {
            return (rules, start);
        }
    }
}
