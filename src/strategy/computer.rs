//! How the computer chooses its move at each strength.

use super::solver::{mover_wins, toughest_tries, winning_moves};
use crate::game::{Dice, Game, Move, Opponent, Position, Rules, Seat, Status, Strength};

/// Medium works out any endgame of this many stones.
const SHORT_ENDGAME: u32 = 6;

/// Plays the computer's move, if the game is waiting for one.
pub fn play_computer_turn(game: &mut Game, seed: u64) {
    if let Opponent::Computer(strength) = game.setup().opponent
        && game.status() == Status::ToMove(Seat::Opponent)
        && let Some(mv) = choose(strength, game.setup().rules, &game.position(), seed)
    {
        let played = game.play(mv);
        debug_assert_eq!(played, Ok(()));
    }
}

/// A legal move, fixed by the seed and the position. `None` on an empty table.
pub fn choose(strength: Strength, rules: Rules, position: &Position, seed: u64) -> Option<Move> {
    let dice = &mut Dice::at(seed, position);
    match strength {
        Strength::Easy => dice.pick(rules.moves(position)),
        Strength::Medium if !is_plain_to_see(position) => by_feel(rules, position, dice),
        Strength::Medium | Strength::Optimal => dice
            .pick(winning_moves(rules, position))
            .or_else(|| dice.pick(toughest_tries(rules, position))),
    }
}

fn heaps_over(position: &Position, stones: u32) -> usize {
    position.sizes().filter(|&size| size > stones).count()
}

/// The positions that a thoughtful beginner has figured out.
fn is_plain_to_see(position: &Position) -> bool {
    position.total() <= SHORT_ENDGAME
        || heaps_over(position, 0) <= 2
        || heaps_over(position, 1) <= 1
}

/// A beginner spots a win that leaves two heaps, avoids moves that plainly lose, and else guesses.
fn by_feel(rules: Rules, position: &Position, dice: &mut Dice) -> Option<Move> {
    let leaving = |wanted: &dyn Fn(&Position) -> bool| -> Vec<Move> {
        rules.options(position).filter(|(_, after)| wanted(after)).map(|(mv, _)| mv).collect()
    };
    dice.pick(leaving(&|after| heaps_over(after, 0) <= 2 && !mover_wins(rules, after)))
        .or_else(|| {
            dice.pick(leaving(&|after| !(is_plain_to_see(after) && mover_wins(rules, after))))
        })
        .or_else(|| dice.pick(rules.moves(position)))
}
