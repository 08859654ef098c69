//! How each climb gets harder. Whatever is new comes first on a small board, or with its picture.
//!
//! Every board must fit a phone with the picture of its reason: in 9 rows under a limit, and
//! otherwise with at most 20 stones in a heap.

use std::ops::RangeInclusive;

use super::climb::ClimbBoard;
use super::drawing::Drawing::{self, Groups, Rows, Stones, ValueChart, Values};
use super::lesson::Course;
use super::named_rules::{UP_TO_2, UP_TO_3, WIN_LAST};
use super::recipe::{LIMITS, Recipe, SETS};
use crate::game::{Ending, Position, Takes};

pub(super) struct Stage {
    /// The height at which it begins.
    from: u32,
    pub recipe: Recipe,
    pub endings: &'static [Ending],
    pub drawing: Drawing,
}

const WINS: &[Ending] = &[Ending::Normal];
const LOSES: &[Ending] = &[Ending::Misere];
const BOTH: &[Ending] = &[Ending::Normal, Ending::Misere];

const ANY: &[Takes] = &[Takes::Any];
const MOST_2: &[Takes] = &[LIMITS[0]];
const MOST_3: &[Takes] = &[LIMITS[1]];
const MOST_2_OR_3: &[Takes] = &[LIMITS[0], LIMITS[1]];
const MOST_4_OR_5: &[Takes] = &[LIMITS[2], LIMITS[3]];
const MOST_3_TO_5: &[Takes] = &[LIMITS[1], LIMITS[2], LIMITS[3]];
const MOST_4_TO_6: &[Takes] = &[LIMITS[2], LIMITS[3], LIMITS[4]];
const NEVER_2: &[Takes] = &[SETS[0]];

const COUNT: &[Stage] = &[
    stage(0, 1..=1, 4..=9, MOST_2, WINS, Rows),
    stage(3, 1..=1, 5..=13, MOST_3, WINS, Rows),
    stage(5, 1..=1, 10..=21, MOST_2_OR_3, WINS, Rows),
    stage(8, 1..=1, 5..=14, MOST_2, WINS, Stones),
    stage(11, 1..=1, 9..=21, MOST_2_OR_3, WINS, Stones),
    stage(15, 1..=1, 7..=17, MOST_2_OR_3, LOSES, Rows),
    stage(18, 1..=1, 12..=26, MOST_4_OR_5, BOTH, Rows),
    stage(21, 1..=1, 12..=24, MOST_2_OR_3, BOTH, Stones),
    stage(25, 1..=1, 17..=32, MOST_3_TO_5, BOTH, Stones),
    stage(30, 1..=1, 25..=40, MOST_4_TO_6, BOTH, Stones),
];

const WIN: &[Stage] = &[
    stage(0, 2..=2, 2..=6, ANY, WINS, Stones),
    stage(3, 2..=2, 4..=9, ANY, WINS, Stones),
    stage(5, 3..=3, 1..=5, ANY, WINS, Groups),
    stage(8, 3..=3, 1..=7, ANY, WINS, Groups).with_a_heap_of(6),
    stage(11, 3..=4, 1..=7, ANY, WINS, Stones).with_a_heap_of(5),
    stage(15, 3..=4, 1..=3, ANY, LOSES, Stones),
    stage(18, 3..=4, 1..=13, ANY, WINS, Groups).with_a_heap_of(8),
    stage(21, 3..=4, 1..=15, ANY, BOTH, Stones).with_a_heap_of(8),
    stage(25, 4..=5, 2..=15, ANY, BOTH, Stones).with_a_heap_of(9),
    stage(28, 4..=4, 2..=20, ANY, BOTH, Groups).with_a_heap_of(16),
    stage(30, 5..=5, 3..=20, ANY, BOTH, Stones).with_a_heap_of(16),
];

const WHY: &[Stage] = &[
    stage(0, 2..=2, 4..=11, MOST_3, WINS, Rows),
    stage(3, 3..=3, 4..=11, MOST_2_OR_3, WINS, Rows),
    stage(6, 3..=3, 4..=14, MOST_2_OR_3, WINS, Stones),
    stage(10, 1..=1, 5..=14, NEVER_2, WINS, ValueChart),
    stage(12, 1..=1, 6..=14, &SETS, WINS, ValueChart),
    stage(15, 2..=2, 4..=9, &SETS, WINS, Values),
    stage(18, 3..=3, 4..=9, &SETS, WINS, Values),
    stage(21, 3..=3, 4..=12, &SETS, WINS, ValueChart),
    stage(26, 2..=2, 4..=9, &SETS, WINS, Stones),
    stage(30, 3..=3, 4..=12, &SETS, WINS, Stones),
];

pub(super) fn first_board(course: Course) -> ClimbBoard {
    let (rules, position) = match course {
        Course::Count => (UP_TO_2, const { Position::of([7]) }),
        Course::Win => (WIN_LAST, const { Position::of([3, 5]) }),
        Course::Why => (UP_TO_3, const { Position::of([5, 7]) }),
    };
    ClimbBoard { rules, position }
}

impl Stage {
    pub fn at(course: Course, height: u32) -> &'static Self {
        let stages = match course {
            Course::Count => COUNT,
            Course::Win => WIN,
            Course::Why => WHY,
        };
        stages.iter().rfind(|stage| stage.from <= height).unwrap_or(&stages[0])
    }

    /// Of at least this many.
    const fn with_a_heap_of(mut self, stones: u32) -> Self {
        self.recipe.tallest = stones;
        self
    }
}

const fn stage(
    from: u32,
    heaps: RangeInclusive<u32>,
    stones: RangeInclusive<u32>,
    takes: &'static [Takes],
    endings: &'static [Ending],
    drawing: Drawing,
) -> Stage {
    Stage { from, recipe: Recipe { heaps, stones, tallest: 0, takes }, endings, drawing }
}
