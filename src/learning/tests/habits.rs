//! A learner who starts rightly, and then goes by habit in place of the idea, loses.

use crate::game::{Game, Move, Opponent, Seat, Setup, Strength};
use crate::learning::{Course, Lesson, Material, PLANS};
use crate::strategy::{play_computer_turn, starter_to_win};
use crate::testing::Search;

/// Picks from the legal moves, which on one heap rise by amount.
type Habit = fn(&[Move]) -> Move;
const HABITS: [Habit; 2] = [|moves| moves[0], |moves| moves[moves.len() - 1]];

/// The learner takes the side that wins, and makes this many right moves before the habit.
fn play(setup: &Setup, seed: u64, right_moves: usize, habit: Habit) -> Game {
    let mut game = Game::new(Setup { starter: starter_to_win(setup), ..setup.clone() });
    let mut search = Search::new(setup.rules);
    play_computer_turn(&mut game, seed);
    for played in 0.. {
        if game.winner().is_some() {
            break;
        }
        let mv = match played < right_moves {
            true => search.winning_moves(game.position().sizes())[0],
            false => habit(&Vec::from_iter(setup.rules.moves(&game.position()))),
        };
        game.play(mv).unwrap();
        play_computer_turn(&mut game, seed);
    }
    game
}

/// To start rightly is to make the first move, or to let the computer make it.
fn habit_wins(setup: &Setup, seed: u64) -> bool {
    let right_moves = usize::from(starter_to_win(setup) == Seat::Owner);
    HABITS.iter().any(|&habit| play(setup, seed, right_moves, habit).winner() == Some(Seat::Owner))
}

/// The first lesson is left out, since the computer has only one turn in it.
#[test]
fn always_the_most_and_always_the_least_lose_the_first_course_whatever_the_seed() {
    let setups = Vec::from_iter(Course::Count.lessons().skip(1).filter_map(|it| it.setup(0)));
    assert_eq!(setups.len(), 6);
    for setup in &setups {
        for seed in 0..300 {
            assert!(!habit_wins(setup, seed), "{:?}, seed {seed}", setup.kind);
        }
    }
}

#[test]
fn in_the_copying_lessons_the_computer_takes_different_amounts_and_never_a_whole_big_heap() {
    for setup in [2, 3].map(|number| Lesson::numbered(number).unwrap().setup(0).unwrap()) {
        for seed in 0..100 {
            let game = play(&setup, seed, usize::MAX, HABITS[0]);
            let turns = Vec::from_iter(game.turns().iter().filter(|it| it.seat == Seat::Opponent));
            assert!(turns.iter().any(|turn| turn.mv.amount != turns[0].mv.amount), "{turns:?}");
            assert!(turns.iter().all(|it| it.before.tallest() == 1 || it.after.heaps_over(0) == 2));
        }
    }
}

#[test]
fn they_lose_the_one_heap_games_that_the_plans_set_against_optimal() {
    let materials = PLANS.iter().flat_map(|plan| plan.steps).flat_map(|(_, materials)| materials);
    let setups = Vec::from_iter(materials.filter_map(|material| match *material {
        Material::Computer(Strength::Optimal, rules, start) if start.heap_count() == 1 => {
            Some(Setup { start, rules, opponent: Opponent::OPTIMAL, ..Setup::default() })
        }
        _ => None,
    }));
    assert_eq!(setups.len(), 6);
    for setup in &setups {
        for seed in 0..300 {
            assert!(!habit_wins(setup, seed), "{} {:?}, seed {seed}", setup.start, setup.rules);
        }
    }
}
