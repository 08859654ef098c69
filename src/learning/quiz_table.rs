//! The questions of each quiz. The tests check every answer against a search.

use super::drawing::Drawing;
use super::named_rules::{LOSE_LAST, NEVER_2, UP_TO_2, WIN_LAST};
use super::quiz::Ask::{Alone, AnyMove, Cover, IsTrap, Leave, Move, Split, Value};
use super::quiz::{Ask, Claim, Question};
use crate::game::{self, Heap, Position};

pub(super) const TRAPS_IN_ROWS: &[Question] = &[
    in_rows(6, IsTrap),
    in_rows(5, IsTrap),
    in_rows(7, IsTrap),
    in_rows(3, IsTrap),
    bare(in_rows(10, Move)),
];

pub(super) const GROUPS: &[Question] = &[
    split(6, &[&[3, 3], &[4, 2], &[2, 2, 2]]),
    split(5, &[&[4, 1], &[3, 2], &[2, 2, 1]]),
    split(7, &[&[4, 3], &[2, 2, 2, 1], &[4, 2, 1]]),
    split(4, &[&[2, 2], &[4], &[3, 1]]),
    split(13, &[&[8, 4, 1], &[4, 4, 4, 1], &[8, 2, 2, 1]]),
];

pub(super) const PARTNERS: &[Question] = &[
    in_groups([1, 4, 4], Alone),
    in_groups([1, 2, 3], Alone),
    in_groups([2, 4, 7], Alone),
    in_groups([2, 3, 3], Alone),
    bare(in_groups([1, 4, 5], Alone)),
];

pub(super) const ONE_ALONE: &[Question] =
    &[in_groups([1, 5, 6], Move), in_groups([3, 3, 4], Move), in_groups([1, 3, 6], Move)];

pub(super) const COVER: &[Question] = &[
    in_groups([1, 2, 4], Cover),
    in_groups([1, 2, 4], Leave(Heap::lettered('C'))),
    in_groups([7, 1, 4], Move),
    in_groups([2, 4, 5], Move),
    bare(in_groups([5, 3, 5], Move)),
];

pub(super) const BACKWARDS: &[Question] = &[
    charted([2], Drawing::Traps, IsTrap),
    charted([4], Drawing::Traps, IsTrap),
    charted([6], Drawing::Traps, IsTrap),
    charted([7], Drawing::Traps, IsTrap),
    charted([9], Drawing::Traps, IsTrap),
    charted([8], Drawing::Traps, Move),
];

pub(super) const NO_WAY_OUT: &[Question] = &[
    in_groups([2, 4, 6], AnyMove),
    in_groups([2, 4, 6], claim("same-groups", AB, 'b', &[take(3, 'C')])),
    in_groups([2, 4, 6], claim("count-changes", ABC, 'c', &[take(4, 'C')])),
];

pub(super) const MENDING: &[Question] = &[
    in_groups([8], claim("bigger", ABC, 'a', &[take(1, 'A')])),
    in_groups([3, 4, 8], Move),
    in_groups([2, 9, 12], Cover),
    in_groups([2, 9, 12], Move),
    in_groups([3, 6, 9], Move),
];

pub(super) const PROOF: &[Question] = &[
    in_groups([1, 2, 3], claim("every-move", ABC, 'c', &[take(2, 'C')])),
    in_groups([1, 2, 1], Move),
    in_groups([1, 0, 1], claim("empty-board", ABC, 'b', &[take(1, 'A'), take(1, 'C')])),
    Question {
        rules: LOSE_LAST,
        ..in_groups([1, 2, 3], claim("one-big-heap", ABC, 'a', &[take(3, 'C')]))
    },
    Question { rules: LOSE_LAST, drawing: Drawing::Stones, ..in_groups([1, 2, 0], Move) },
];

pub(super) const FINDING_VALUES: &[Question] = &[
    charted([1], Drawing::ValueChart, Value),
    charted([2], Drawing::ValueChart, Value),
    charted([4], Drawing::ValueChart, Value),
    charted([5], Drawing::ValueChart, Value),
    charted([7], Drawing::ValueChart, Value),
];

pub(super) const VALUES_AS_HEAPS: &[Question] = &[
    charted([5], Drawing::Values, claim("lower-values", ABC, 'b', &[])),
    charted([5], Drawing::Values, claim("keep-value", AB, 'b', &[])),
    charted([6, 4], Drawing::Values, claim("raise-value", AB, 'a', &[take(1, 'A')])),
    charted([5, 4], Drawing::Values, Move),
];

const AB: &[char] = &['a', 'b'];
const ABC: &[char] = &['a', 'b', 'c'];

const fn in_groups<const N: usize>(heaps: [u8; N], ask: Ask) -> Question {
    let position = Position::of(heaps);
    Question { ask, position, rules: WIN_LAST, drawing: Drawing::Groups, is_bare: false }
}

const fn split(stones: u8, sums: &'static [&'static [u32]]) -> Question {
    bare(in_groups([stones], Split(sums)))
}

const fn bare(question: Question) -> Question {
    Question { is_bare: true, ..question }
}

const fn in_rows(stones: u8, ask: Ask) -> Question {
    Question { rules: UP_TO_2, drawing: Drawing::Rows, ..in_groups([stones], ask) }
}

const fn charted<const N: usize>(heaps: [u8; N], drawing: Drawing, ask: Ask) -> Question {
    Question { rules: NEVER_2, drawing, ..in_groups(heaps, ask) }
}

const fn claim(
    name: &'static str,
    letters: &'static [char],
    right: char,
    shown: &'static [game::Move],
) -> Ask {
    Ask::Claim(Claim { name, letters, right, shown })
}

const fn take(amount: u32, letter: char) -> game::Move {
    game::Move { heap: Heap::lettered(letter), amount }
}
