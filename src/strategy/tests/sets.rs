//! Take sets, and the charts of every kind of take.

use super::{positions, rule_sets};
use crate::game::{Dice, Ending, Keyword, Position, Rules, Strength, Takes};
use crate::strategy::{Chart, Hint, Repeat, Solver, choose};
use crate::testing::Search;

fn sets_within_seven() -> impl Iterator<Item = Vec<u32>> {
    (1..128).map(|bits| (1..=7).filter(|amount| bits >> (amount - 1) & 1 == 1).collect())
}

/// Some well-known sets, the extremes, and random ones of every density.
fn larger_sets() -> Vec<Vec<u32>> {
    let mut sets = vec![vec![100], vec![1, 100], vec![2, 3, 5, 7, 11, 13], (2..=100).collect()];
    sets.push((1..=10).map(|root| root * root).collect());
    let dice = &mut Dice::new(345);
    for rarity in (2..32).cycle().take(60) {
        let most = dice.roll(8..=100);
        sets.push((1..=most).filter(|&n| n == most || dice.roll(1..=rarity) == 1).collect());
    }
    sets
}

/// The rules of a set under each ending, beside a search that knows only its amounts.
fn games_of(amounts: Vec<u32>) -> impl Iterator<Item = (Rules, Search)> {
    let takes = Takes::of(amounts.iter().map(|&amount| amount..=amount)).unwrap();
    (Ending::ALL.iter())
        .map(move |&ending| (Rules { ending, takes }, Search::with_amounts(ending, &amounts)))
}

fn check_solver(rules: Rules, search: &mut Search, positions: impl Iterator<Item = Position>) {
    let solver = Solver::new(rules);
    for position in positions {
        let sizes = Vec::from_iter(position.sizes());
        assert_eq!(
            (solver.mover_wins(&position), solver.winning_moves(&position)),
            (search.mover_wins(&position), search.winning_moves(sizes.clone())),
            "{position} {rules:?}"
        );
        let is_over = search.options(&sizes).is_empty();
        let outcome = is_over.then(|| search.mover_wins(&position));
        assert_eq!(rules.mover_has_won(&position), outcome, "{position} {rules:?}");
    }
}

#[test]
fn every_set_within_seven_agrees_with_the_search_on_three_heaps_of_twelve_or_two() {
    for (rules, mut search) in sets_within_seven().flat_map(games_of) {
        let heaps = if rules.ending == Ending::Normal { 3 } else { 2 };
        check_solver(rules, &mut search, positions(heaps, 12));
    }
}

#[test]
fn larger_sets_agree_with_the_search_on_one_heap_of_up_to_a_hundred() {
    for (rules, mut search) in larger_sets().into_iter().flat_map(games_of) {
        check_solver(rules, &mut search, positions(1, 100));
    }
}

#[test]
fn sets_agree_with_the_search_on_the_two_largest_heaps() {
    for (rules, mut search) in [vec![1, 3, 4], vec![2, 50, 100]].into_iter().flat_map(games_of) {
        check_solver(rules, &mut search, positions(2, 100).filter(|heaps| heaps.tallest() > 97));
    }
}

#[test]
fn the_computer_and_the_hints_keep_to_the_set() {
    let sets = [vec![1, 3, 4], vec![2, 3], vec![2, 5, 7], vec![4]];
    for (rules, mut search) in sets.into_iter().flat_map(games_of) {
        for position in positions(2, 12) {
            let sizes = Vec::from_iter(position.sizes());
            let legal = Vec::from_iter(search.options(&sizes).into_iter().map(|(mv, _)| mv));
            let winning = search.winning_moves(sizes);
            let best = if winning.is_empty() { &legal } else { &winning };
            let hint = Hint::at(rules, &position);
            for (mv, among) in [
                (choose(Strength::Easy, rules, &position, 1), &legal),
                (choose(Strength::Medium, rules, &position, 1), &legal),
                (choose(Strength::Optimal, rules, &position, 1), best),
                (hint.map(|hint| hint.mv), best),
            ] {
                let is_right = mv.map_or(legal.is_empty(), |mv| among.contains(&mv));
                assert!(is_right, "{mv:?} in {position} {rules:?}");
            }
            assert_eq!(hint.is_some_and(|hint| hint.wins), !winning.is_empty());
        }
    }
}

#[test]
fn a_chart_agrees_with_the_search_and_its_repeat_holds_far_beyond_it() {
    let limits = rule_sets(&[0, 1, 3, 60]).into_iter().map(|rules| (rules, Search::new(rules)));
    let sets = sets_within_seven().chain(larger_sets()).flat_map(games_of);
    for (rules, mut search) in limits.chain(sets) {
        let chart = Chart::of_one_heap(rules);
        let is_lost = Vec::from_iter((0..400).map(|size| !search.wins(vec![size])));
        assert!(chart.lost_heaps(100).eq((0..=100).filter(|&size| is_lost[size as usize])));
        match chart.repeat() {
            Some(Repeat { start, period }) => {
                let (from, next) = (&is_lost[start as usize..], (start + period) as usize);
                assert!(from.starts_with(&is_lost[next..]), "{rules:?}");
            }
            None => assert!(rules.takes.most() > 7, "{rules:?}"),
        }
    }
}

#[test]
fn a_chart_of_two_heaps_agrees_with_the_search_and_so_does_its_repeat() {
    let sets = [vec![1, 2, 3], vec![1, 3, 4], vec![2, 4, 7], vec![3]];
    for (rules, mut search) in sets.into_iter().flat_map(games_of) {
        let chart = Chart::of_two_heaps(rules);
        let Repeat { start, period } = chart.repeat().unwrap();
        for (a, b) in (0..=40).flat_map(|a| (0..=40).map(move |b| (a, b))) {
            let wins = search.wins(vec![a, b]);
            assert_eq!(chart.is_lost(a, b), !wins, "{a}/{b} {rules:?}");
            assert!(a < start || search.wins(vec![a + period, b]) == wins, "{a}/{b} {rules:?}");
        }
    }
    let rules = Rules { ending: Ending::Normal, takes: "1,3,4".parse().unwrap() };
    assert_eq!(Chart::of_two_heaps(rules).repeat(), Some(Repeat { start: 0, period: 7 }));
}
