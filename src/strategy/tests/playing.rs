use std::collections::{BTreeMap, BTreeSet};

use super::{positions, rule_sets};
use crate::game::{Ending, Game, Opponent, Position, Rules, Seat, Setup, Strength, Takes};
use crate::strategy::{Solver, choose, play_computer_turn};
use crate::testing::Search;

fn check_solver_and_optimal(rules: Rules, positions: impl Iterator<Item = Position>) {
    let (solver, mut search) = (Solver::new(rules), Search::new(rules));
    for (seed, position) in (0..).zip(positions) {
        let expected = search.winning_moves(position.sizes());
        assert_eq!(
            solver.mover_wins(&position),
            search.mover_wins(&position),
            "{position} {rules:?}"
        );
        assert_eq!(solver.winning_moves(&position), expected, "{position} {rules:?}");
        match choose(Strength::Optimal, rules, &position, seed) {
            None => assert_eq!(position.total(), 0),
            Some(mv) if expected.is_empty() => assert!(rules.apply(&position, mv).is_ok()),
            Some(mv) => assert!(expected.contains(&mv), "{mv} in {position} {rules:?}"),
        }
    }
}

#[test]
fn solver_and_optimal_agree_with_the_search_up_to_five_heaps_of_seven() {
    for rules in rule_sets(&[0]) {
        check_solver_and_optimal(rules, positions(5, 7));
    }
}

#[test]
fn they_agree_under_take_limits_and_at_the_largest_heaps() {
    for rules in rule_sets(&[1, 2, 3, 4, 5, 6]) {
        check_solver_and_optimal(rules, positions(3, 13).chain(positions(5, 3)));
    }
    for rules in rule_sets(&[0, 63, 99]) {
        let tall = positions(2, 100).filter(|position| position.tallest() > 97);
        check_solver_and_optimal(rules, tall);
    }
}

#[test]
fn in_a_trap_optimal_picks_among_the_hardest_tries_and_does_not_hurry_its_loss() {
    let with_set = Rules { ending: Ending::Normal, takes: "1,3,4".parse().unwrap() };
    for rules in rule_sets(&[0, 3]).into_iter().chain([with_set]) {
        let mut search = Search::new(rules);
        for position in positions(3, 7).chain(positions(1, 21)) {
            let options = search.options(&Vec::from_iter(position.sizes()));
            if position.total() < 2 || search.mover_wins(&position) {
                continue;
            }
            // The share of winning replies in millionths, and whether one of them ends the game.
            let last = u32::from(rules.ending == Ending::Misere);
            let mut hardness = |after: &Vec<u32>| {
                let replies = search.options(after);
                let ends = replies.iter().any(|(_, left)| left.iter().sum::<u32>() == last);
                (search.winning_moves(after.clone()).len() * 1_000_000 / replies.len(), ends)
            };
            let tries = Vec::from_iter(options.iter().map(|(mv, after)| (hardness(after), mv)));
            let least = tries.iter().map(|(hardness, _)| hardness).min().unwrap();
            let hardest = tries.iter().filter(|(hardness, _)| hardness == least);
            let chosen = |seed| choose(Strength::Optimal, rules, &position, seed).unwrap();
            assert_eq!(
                BTreeSet::from_iter((0..100).map(|seed| chosen(seed).to_string())),
                BTreeSet::from_iter(hardest.map(|(_, mv)| mv.to_string())),
                "{position} {rules:?}"
            );
        }
    }
}

#[test]
fn in_the_game_of_21_each_amount_is_a_fifth_or_more_of_what_optimal_takes() {
    for (ending, starter) in [(Ending::Normal, Seat::Owner), (Ending::Misere, Seat::Opponent)] {
        let rules = Rules { ending, takes: Takes::up_to(3).unwrap() };
        let (start, opponent) = (Position::of([21]), Opponent::OPTIMAL);
        let (mut search, mut taken) = (Search::new(rules), [0; 3]);
        for seed in 0..1000 {
            let mut game = Game::new(Setup { start, rules, opponent, starter, ..Setup::default() });
            play_computer_turn(&mut game, seed);
            while game.winner().is_none() {
                game.play(search.winning_moves(game.position().sizes())[0]).unwrap();
                play_computer_turn(&mut game, seed);
            }
            for turn in game.turns().iter().filter(|turn| turn.seat == Seat::Opponent) {
                taken[turn.mv.amount as usize - 1] += 1;
            }
        }
        let all: u32 = taken.iter().sum();
        println!("{ending:?}: {taken:?}");
        assert!(taken.iter().all(|count| 5 * count >= all), "{ending:?}");
    }
}

fn choices(strength: Strength, position: Position) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for seed in 0..9000 {
        let mv = choose(strength, Rules::plain(Ending::Normal), &position, seed).unwrap();
        *counts.entry(mv.to_string()).or_default() += 1;
    }
    counts
}

#[test]
fn optimal_varies_among_winning_moves() {
    let counts = choices(Strength::Optimal, Position::of([3, 5, 7]));
    assert_eq!(Vec::from_iter(counts.keys()), ["A1", "B1", "C1"]);
}

#[test]
fn easy_is_uniform_over_moves_and_not_over_heaps() {
    let counts = choices(Strength::Easy, Position::of([1, 3, 5]));
    assert_eq!(counts.len(), 9);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}
