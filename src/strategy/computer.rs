//! How the computer chooses its move at each strength.

use super::solver::Solver;
use super::tries::{Loss, Try, hardest};
use crate::game::{
    Dice, Game, Kind, Move, Opponent, Position, Rules, Seat, Setup, Status, Strength,
};

/// Plays the computer's move, if the game is waiting for one. The setup's seed overrules `seed`.
pub fn play_computer_turn(game: &mut Game, seed: u64) {
    let (setup, position) = (game.setup(), &game.position());
    let seed = setup.seed.unwrap_or(seed);
    if let Opponent::Computer(strength) = setup.opponent
        && game.status() == Status::ToMove(Seat::Opponent)
        && let Some(mv) =
            change_of_take(game, seed).or_else(|| choose(strength, setup.rules, position, seed))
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
    let solver = &Solver::new(rules);
    let winning = dice.pick(solver.winning_moves(position));
    winning.or_else(|| Some(dice.pick(hardest(Try::all(solver, position)))?.mv))
}

fn win_at_once(rules: Rules, position: &Position, dice: &mut Dice) -> Option<Move> {
    dice.pick(rules.moves(position).filter(|&mv| rules.wins_at_once(position, mv)))
}

/// By chance alone, Optimal in a trap might take the same every time. Then a habit would win in
/// place of the idea, and with a seed it would win for a whole class. So its second take is not its
/// first. In a lesson it never repeats one, nor begins with the least, though the try be less hard.
///
/// `None` where the usual choice stands.
fn change_of_take(game: &Game, seed: u64) -> Option<Move> {
    let (Setup { kind, rules, opponent, .. }, position) = (game.setup(), &game.position());
    if *opponent != Opponent::OPTIMAL {
        return None;
    }
    let is_lesson = matches!(kind, Kind::Lesson(_));
    let own_turns = game.turns().iter().filter(|turn| turn.seat == Seat::Opponent);
    let unwanted = match (is_lesson, &Vec::from_iter(own_turns)[..]) {
        (true, []) => rules.takes.least(),
        (true, [.., last]) | (false, [last]) => last.mv.amount,
        (false, _) => return None,
    };
    let solver = &Solver::new(*rules);
    if solver.mover_wins(position) {
        return None;
    }
    let mut tries = Try::all(solver, position);
    let usual = hardest(tries.clone()).pop()?;
    let will_do = |it: &Try| it.is_as_hard_as(&usual) || is_lesson && it.loss == Loss::Later;
    tries.retain(|it| it.mv.amount != unwanted && will_do(it));
    Some(Dice::at(seed, position).pick(hardest(tries))?.mv)
}
