//! How the computer chooses its move at each strength.

use super::solver::Solver;
use crate::game::{Dice, Game, Move, Opponent, Position, Rules, Seat, Status, Strength};

/// Medium works out any endgame of this many stones.
const SHORT_ENDGAME: u32 = 6;
/// Where takes are restricted, Medium sees this many rounds into a heap.
const ROUNDS_IN_SIGHT: u32 = 2;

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

/// A legal move, fixed by the seed and the position. `None` if there is none.
pub fn choose(strength: Strength, rules: Rules, position: &Position, seed: u64) -> Option<Move> {
    let dice = &mut Dice::at(seed, position);
    let solver = Solver::new(rules);
    match strength {
        Strength::Easy => dice.pick(rules.moves(position)),
        Strength::Medium if !is_plain_to_see(rules, position) => by_feel(&solver, position, dice),
        Strength::Medium | Strength::Optimal => dice
            .pick(solver.winning_moves(position))
            .or_else(|| dice.pick(solver.toughest_tries(position))),
    }
}

/// The positions that a thoughtful beginner has figured out.
fn is_plain_to_see(rules: Rules, position: &Position) -> bool {
    let has_few_heaps = position.heaps_over(0) <= 2 || position.heaps_over(1) <= 1;
    let is_end_in_sight = position.tallest() <= ROUNDS_IN_SIGHT * rules.takes.round();
    position.total() <= SHORT_ENDGAME || has_few_heaps && is_end_in_sight
}

/// A beginner spots a plain win that leaves two heaps or one, avoids moves that plainly lose, and
/// else guesses.
fn by_feel(solver: &Solver, position: &Position, dice: &mut Dice) -> Option<Move> {
    let rules = solver.rules;
    let leaving = |wanted: &dyn Fn(&Position) -> bool| -> Vec<Move> {
        rules.options(position).filter(|(_, after)| wanted(after)).map(|(mv, _)| mv).collect()
    };
    let is_plain = |after: &Position| is_plain_to_see(rules, after);
    let plainly_wins =
        |after: &Position| after.heaps_over(0) <= 2 && is_plain(after) && !solver.mover_wins(after);
    dice.pick(leaving(&plainly_wins))
        .or_else(|| dice.pick(leaving(&|after| !(is_plain(after) && solver.mover_wins(after)))))
        .or_else(|| dice.pick(rules.moves(position)))
}
