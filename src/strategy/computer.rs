//! How the computer chooses its move at each strength.

use super::solver::Solver;
use crate::game::{Dice, Game, Move, Opponent, Position, Rules, Seat, Setup, Status, Strength};

/// Plays the computer's move, if the game is waiting for one. The setup's seed overrules `seed`.
pub fn play_computer_turn(game: &mut Game, seed: u64) {
    let seed = game.setup().seed.unwrap_or(seed);
    if let Opponent::Computer(strength) = game.setup().opponent
        && game.status() == Status::ToMove(Seat::Opponent)
        && let Some(mv) = choose(strength, game.setup().rules, &game.position(), seed)
    {
        let played = game.play(mv);
        debug_assert_eq!(played, Ok(()));
    }
}

/// Who must start, for the owner to be able to beat Optimal.
pub fn starter_to_win(setup: &Setup) -> Seat {
    if Solver::new(setup.rules).mover_wins(&setup.start) { Seat::Owner } else { Seat::Opponent }
}

/// A legal move, fixed by the seed and the position. `None` if there is none.
pub fn choose(strength: Strength, rules: Rules, position: &Position, seed: u64) -> Option<Move> {
    let dice = &mut Dice::at(seed, position);
    match strength {
        Strength::Easy => guess(rules, position, dice),
        Strength::Medium => match win_at_once(rules, position, dice) {
            Some(mv) => Some(mv),
            None if dice.roll(0..=1) == 0 => guess(rules, position, dice),
            None => best(rules, position, dice),
        },
        Strength::Optimal => best(rules, position, dice),
    }
}

fn guess(rules: Rules, position: &Position, dice: &mut Dice) -> Option<Move> {
    dice.pick(rules.moves(position))
}

fn best(rules: Rules, position: &Position, dice: &mut Dice) -> Option<Move> {
    let solver = Solver::new(rules);
    dice.pick(solver.winning_moves(position)).or_else(|| dice.pick(solver.toughest_tries(position)))
}

/// Under Lose last that is to leave one stone, which is also where correspondents stop.
fn win_at_once(rules: Rules, position: &Position, dice: &mut Dice) -> Option<Move> {
    let wins = |after: &Position| rules.mover_has_won_by_message(after) == Some(false);
    dice.pick(rules.options(position).filter(|(_, after)| wins(after)).map(|(mv, _)| mv))
}
