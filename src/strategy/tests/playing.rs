use std::collections::BTreeMap;

use super::{positions, rule_sets};
use crate::game::{Ending, Position, Rules, Strength};
use crate::strategy::{Solver, choose};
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
fn when_lost_optimal_leaves_the_smallest_share_of_winning_replies_then_the_most_stones() {
    for rules in rule_sets(&[0, 3]) {
        let mut search = Search::new(rules);
        for position in
            positions(4, 6).filter(|p| p.total() > 1 && !Solver::new(rules).mover_wins(p))
        {
            let shares = search.options(&Vec::from_iter(position.sizes())).into_iter();
            let shares: Vec<_> = shares
                .map(|(mv, after)| {
                    (mv, search.options(&after).len(), search.winning_moves(after).len())
                })
                .collect();
            let chosen = choose(Strength::Optimal, rules, &position, 7).unwrap();
            let &(_, replies, winning) = shares.iter().find(|(mv, ..)| *mv == chosen).unwrap();
            for (mv, other_replies, other_winning) in shares {
                assert!(
                    (winning * other_replies, chosen.amount)
                        <= (other_winning * replies, mv.amount),
                    "{mv} is tougher than {chosen} in {position} {rules:?}"
                );
            }
        }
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
