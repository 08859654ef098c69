//! Every number that a reason carries, and every promise that its words make.

use super::{positions, rule_sets};
use crate::game::{Ending, Keyword, Position, Rules, Takes};
use crate::strategy::{Counting, Groups, Hint, Pattern, Reason};
use crate::testing::{Search, alone};

#[test]
fn every_reason_is_true_of_its_position_under_every_kind_of_rule() {
    let sets = ["1,3,4", "2,3", "1,4", "2,5,7"].map(|set| set.parse::<Takes>().unwrap());
    let with_sets = |&ending| sets.map(|takes| Rules { ending, takes });
    let with_sets = Ending::ALL.iter().flat_map(with_sets);
    for rules in rule_sets(&[0, 1, 2, 3, 4, 5]).into_iter().chain(with_sets) {
        let mut search = Search::new(rules);
        let small = positions(4, 6).chain(positions(3, 12)).chain(positions(1, 40));
        for position in small.filter(|position| rules.check_start(position).is_ok()) {
            check(rules, &mut search, &position);
        }
    }
}

fn check(rules: Rules, search: &mut Search, position: &Position) {
    let (heaps, reason) = (Vec::from_iter(position.sizes()), Reason::of(rules, position));
    let (winning, context) = (search.winning_moves(heaps.clone()), (&heaps, rules, &reason));
    let is_trap = winning.is_empty();

    // A heap's stones, its extra stones and its value are all its Grundy value under Win last.
    let has_worths = reason.pattern != Pattern::WorkedBackwards;
    assert!(!has_worths || reason.worths == search.values(&heaps), "{context:?}");
    assert!(reason.counting != Counting::Stones || reason.worths == heaps, "{context:?}");
    if reason.counting == Counting::ExtraStones {
        let extras = Vec::from_iter(heaps.iter().map(|size| size % (rules.takes.most() + 1)));
        assert!(reason.worths == extras && extras != heaps, "{context:?}");
    }

    assert_eq!(reason.win.is_none(), is_trap, "{context:?}");
    let mut worths_after = reason.worths.clone();
    if let Some(win) = reason.win {
        let after = Vec::from_iter(win.after.sizes());
        assert!(winning.contains(&win.mv), "{context:?}");
        assert_eq!(Hint::at(rules, position).unwrap().mv, win.mv, "{context:?}");
        assert!(search.options(&heaps).contains(&(win.mv, after.clone())), "{context:?}");
        assert_eq!(win.left, after[win.mv.heap.index()], "{context:?}");
        worths_after = search.values(&after);
        let numbers = (worths_after[win.mv.heap.index()], count(&worths_after, 1));
        assert!(!has_worths || (win.worth_left, win.singles_left) == numbers, "{context:?}");
    }
    assert!(pattern_holds(rules, search, &heaps, &reason, &worths_after), "{context:?}");

    // The table shows a nim-sum only where making it 0 is exactly what wins.
    if let Some(sum) = Groups::of(rules, position).nim_sum.filter(|_| has_worths) {
        assert_eq!((sum == 0, sum), (is_trap, alone(&reason.worths).iter().sum()), "{context:?}");
    }
}

fn count(worths: &[u32], worth: u32) -> u32 {
    worths.iter().filter(|&&other| other == worth).count() as u32
}

fn big(worths: &[u32]) -> usize {
    worths.iter().filter(|&&worth| worth > 1).count()
}

fn pattern_holds(
    rules: Rules,
    search: &mut Search,
    heaps: &[u32],
    reason: &Reason,
    worths_after: &[u32],
) -> bool {
    let (worths, last) = (&reason.worths, u32::from(rules.ending == Ending::Misere));
    let is_trap_of_singles = |worths: &[u32]| big(worths) == 0 && count(worths, 1) % 2 == last;
    let filled = |heaps: &[u32]| {
        let mut filled = Vec::from_iter(heaps.iter().copied().filter(|&size| size > 0));
        filled.sort_unstable();
        filled
    };
    match (reason.pattern, reason.win) {
        (Pattern::OnlyHeap, Some(win)) => filled(heaps).len() == 1 && win.left == last,
        (Pattern::OneHeapInRows { count, extra }, win) => {
            filled(heaps) == [count + last]
                && extra == count % (rules.takes.most() + 1)
                && extra == win.map_or(0, |win| win.mv.amount)
        }
        (Pattern::FullRows, None) => filled(worths).is_empty() && last == 0,
        (Pattern::Singles(singles), _) => {
            big(worths) == 0 && count(worths, 1) == singles && is_trap_of_singles(worths_after)
        }
        (Pattern::OneBigHeap(heap), Some(_)) => {
            big(worths) == 1 && worths[heap.index()] > 1 && is_trap_of_singles(worths_after)
        }
        (Pattern::Twins, None) => {
            // Copying is promised until one big heap is left, so some move must leave two.
            let can_copy = search.options(heaps).iter().any(|(_, taken)| big(taken) > 1);
            filled(worths).iter().all(|&it| count(worths, it).is_multiple_of(2))
                && (last == 0 || can_copy)
        }
        (Pattern::TwoTwos, None) => {
            (filled(heaps), last) == (vec![2, 2], 1)
                && search.options(heaps).into_iter().all(|(_, taken)| {
                    search.options(&taken).into_iter().any(|(_, left)| filled(&left) == [1])
                })
        }
        (Pattern::OneTwoThree, None) => {
            let is_promised = |left: Vec<u32>| match (&left[..], last) {
                ([first, second], 0) => first == second,
                (_, 0) => false,
                _ => left == [2, 2] || is_trap_of_singles(&left),
            };
            filled(heaps) == [1, 2, 3]
                && search.options(heaps).into_iter().all(|(_, taken)| {
                    search.options(&taken).into_iter().any(|(_, left)| is_promised(filled(&left)))
                })
        }
        (Pattern::Groups { nim_sum: 0 }, None) => {
            let options = search.options(heaps);
            alone(worths).is_empty()
                && options.iter().all(|(_, after)| !alone(&search.values(after)).is_empty())
        }
        (Pattern::Groups { nim_sum }, Some(win)) => {
            let (index, mut covered) = (win.mv.heap.index(), worths.clone());
            covered[index] = 0;
            // Where one group is alone, the words say that the heap has it, and to take just that.
            let takes_the_group = alone(&[worths[index]]).contains(&win.mv.amount);
            let is_one_group = alone(worths).len() == 1 && reason.counting != Counting::Values;
            alone(worths).iter().sum::<u32>() == nim_sum
                && alone(&covered).iter().sum::<u32>() == win.worth_left
                && alone(worths_after).is_empty()
                && alone(&[worths[index]]).contains(&alone(worths)[0])
                && (!is_one_group || takes_the_group && win.mv.amount == nim_sum)
        }
        (Pattern::WorkedBackwards, _) => rules.takes.set().is_some(),
        _ => false,
    }
}
