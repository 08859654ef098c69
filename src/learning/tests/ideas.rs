//! A learner who does just what a lesson's words say wins, whatever the computer does.

use std::collections::HashSet;

use crate::game::{Seat, Setup};
use crate::learning::Lesson;
use crate::testing::{Search, alone};

/// Whether the idea of this lesson, or of an earlier one in its course, allows a move.
fn follows(number: u8, search: &mut Search, before: &[u32], after: &[u32]) -> bool {
    let left = filled(after);
    let total: u32 = left.iter().sum();
    let is_equal_pair = matches!(left[..], [first, second] if first == second);
    let are_singles = left.iter().all(|&size| size == 1);
    match number {
        15 => [3, 0].contains(&total),
        9 | 16 => total.is_multiple_of(3),
        18 | 11 => total.is_multiple_of(4),
        10 => [20, 16, 12, 8, 4, 0].contains(&total),
        19 => [7, 4, 1].contains(&total),
        1 => total == 0,
        2 | 3 => total == 0 || is_equal_pair,
        4 => are_singles && total.is_multiple_of(2),
        5 => total == 0 || is_equal_pair || left == [1, 2, 3],
        6 | 7 | 13 => covers_and_leaves(before, after),
        8 | 14 if filled(before).iter().filter(|&&size| size > 1).count() > 1 => {
            covers_and_leaves(before, after)
        }
        8 | 14 => are_singles && !total.is_multiple_of(2),
        12 => [9, 7, 2, 0].contains(&total),
        28 => {
            let extras = Vec::from_iter(after.iter().map(|size| size % 4));
            alone(&extras).is_empty()
        }
        31 | 32 => alone(&search.values(after)).is_empty(),
        _ => panic!("lesson {number} has no rule here"),
    }
}

/// Covers a heap with the biggest group that is alone, and leaves what is alone then.
fn covers_and_leaves(before: &[u32], after: &[u32]) -> bool {
    let heap = (0..before.len()).find(|&heap| before[heap] != after[heap]).unwrap();
    let others = [&before[..heap], &before[heap + 1..]].concat();
    alone(before).first().is_some_and(|biggest| alone(&[before[heap]]).contains(biggest))
        && after[heap] == alone(&others).iter().sum::<u32>()
}

fn filled(heaps: &[u32]) -> Vec<u32> {
    let mut filled = Vec::from_iter(heaps.iter().copied().filter(|&size| size > 0));
    filled.sort_unstable();
    filled
}

/// Who the lesson's words say should start.
fn starter(lesson: Lesson, search: &mut Search, setup: &Setup) -> Seat {
    let heaps = Vec::from_iter(setup.start.sizes());
    match lesson.number {
        11 => Seat::Opponent,
        13 | 14 | 32 if alone(&search.values(&heaps)).is_empty() => Seat::Opponent,
        _ => setup.starter,
    }
}

#[test]
fn every_move_that_an_idea_allows_wins_against_every_reply() {
    for lesson in Lesson::all() {
        let seeds = if lesson.is_test() { 0..100 } else { 0..1 };
        for setup in seeds.filter_map(|seed| lesson.setup(seed)) {
            let search = &mut Search::new(setup.rules);
            let start = (starter(lesson, search, &setup), Vec::from_iter(setup.start.sizes()));
            let (mut to_visit, mut seen) = (vec![start], HashSet::new());
            while let Some((mover, heaps)) = to_visit.pop() {
                let is_learner = mover == Seat::Owner;
                if !seen.insert((is_learner, heaps.clone())) {
                    continue;
                }
                let mut options = search.options(&heaps);
                if options.is_empty() {
                    assert_eq!(search.wins(heaps.clone()), is_learner, "{setup:?} {heaps:?}");
                    continue;
                }
                options.retain(|(_, it)| !is_learner || follows(lesson.number, search, &heaps, it));
                assert!(!options.is_empty(), "lesson {} is no help at {heaps:?}", lesson.number);
                to_visit.extend(options.into_iter().map(|(_, after)| (mover.other(), after)));
            }
        }
    }
}
