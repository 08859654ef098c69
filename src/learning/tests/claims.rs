//! The answer to each step of a proof, found by trying every move.
//!
//! The letters stand for the buttons in `locales/en/quiz.ftl`.

use std::collections::BTreeSet;

use crate::testing::{Search, alone};

pub fn right_letter(claim: &str, heaps: &[u32], search: &mut Search) -> char {
    let afters = Vec::from_iter(search.options(heaps).into_iter().map(|(_, after)| after));
    let yes_or_no = |is_so| if is_so { 'a' } else { 'b' };
    let count = |heaps: &[u32], group| {
        heaps.iter().filter(|&&stones| alone(&[stones]).contains(&group)).count()
    };
    // Each heap that a move changes: its value before and after.
    let value_changes = afters.iter().flat_map(|after| {
        let changed = heaps.iter().zip(after).filter(|(was, is)| was != is);
        changed.map(|(&was, &is)| search.values(&[was, is]))
    });
    let value_changes = Vec::from_iter(value_changes.map(|values| (values[0], values[1])));
    match claim {
        "same-groups" => yes_or_no((0..heaps[2]).any(|left| alone(&[left]) == alone(&[heaps[2]]))),
        "count-changes" => never_sometimes_always(afters.iter().flat_map(|after| {
            let counts = [1, 2, 4, 8].map(|group| (count(heaps, group), count(after, group)));
            counts.into_iter().filter(|(was, is)| was != is).map(|(_, is)| is % 2 == 1)
        })),
        "bigger" if heaps[0] > 4 + 2 + 1 => 'a',
        "every-move" => never_sometimes_always(afters.iter().map(|after| !alone(after).is_empty())),
        "empty-board" => first_to_leave(|heaps| heaps.iter().sum::<u32>() == 0, heaps, search),
        "one-big-heap" => first_to_leave(
            |heaps| heaps.iter().filter(|&&size| size > 1).count() == 1,
            heaps,
            search,
        ),
        "lower-values" => {
            let reached = BTreeSet::from_iter(value_changes.iter().map(|&(_, is)| is));
            match Vec::from_iter(reached)[..] {
                [2] => 'a',
                [0, 1, 2] => 'b',
                [0, 1, 2, 3] => 'c',
                _ => panic!("no button has these values"),
            }
        }
        "keep-value" => yes_or_no(value_changes.iter().any(|(was, is)| is == was)),
        "raise-value" => yes_or_no(value_changes.iter().any(|(was, is)| is > was)),
        _ => panic!("nothing checks the claim {claim}"),
    }
}

fn never_sometimes_always(cases: impl Iterator<Item = bool>) -> char {
    match Vec::from_iter(BTreeSet::from_iter(cases))[..] {
        [false] => 'a',
        [false, true] => 'b',
        [true] => 'c',
        _ => panic!("there is no case"),
    }
}

/// The computer, the learner or either, when the computer starts and the learner plays to win.
fn first_to_leave(is_wanted: fn(&[u32]) -> bool, heaps: &[u32], search: &mut Search) -> char {
    let (mut by_learner, mut open) = (BTreeSet::new(), vec![(heaps.to_vec(), false)]);
    while let Some((heaps, is_learner)) = open.pop() {
        for (_, after) in search.options(&heaps) {
            if is_learner && search.wins(after.clone()) {
                continue;
            }
            if is_wanted(&after) {
                by_learner.insert(is_learner);
            } else {
                open.push((after, !is_learner));
            }
        }
    }
    match Vec::from_iter(by_learner)[..] {
        [false] => 'a',
        [true] => 'b',
        [false, true] => 'c',
        _ => panic!("nobody leaves it"),
    }
}
