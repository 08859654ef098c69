//! Every lesson, in the order of its course. Its words are in `locales/*/lessons.ftl`.

use super::lesson::Course::{Main, OneHeap};
use super::lesson::Start::{ComputerFirst, LearnerChooses, LearnerFirst, Test};
use super::lesson::TaughtBy::{Groups, Idea};
use super::lesson::{Course, Lesson, Start, TaughtBy};
use crate::game::{Ending, Position, Rules, Takes};

const WIN_LAST: Rules = Rules::plain(Ending::Normal);
const LOSE_LAST: Rules = Rules::plain(Ending::Misere);

pub(super) const LESSONS: &[Lesson] = &[
    lesson(1, Main, LearnerFirst(Position::of([5])), WIN_LAST, Idea),
    lesson(2, Main, ComputerFirst(Position::of([4, 4])), WIN_LAST, Idea),
    lesson(3, Main, LearnerFirst(Position::of([3, 7])), WIN_LAST, Idea),
    lesson(4, Main, LearnerFirst(Position::of([1, 1, 1, 4])), WIN_LAST, Idea),
    lesson(5, Main, LearnerFirst(Position::of([1, 2, 6])), WIN_LAST, Idea),
    lesson(6, Main, LearnerFirst(Position::of([3, 5, 7])), WIN_LAST, Groups),
    lesson(7, Main, LearnerFirst(Position::of([3, 6, 9, 11, 13])), WIN_LAST, Groups),
    lesson(8, Main, LearnerFirst(Position::of([3, 4, 5])), LOSE_LAST, Groups),
    lesson(13, Main, Test, WIN_LAST, Groups),
    lesson(14, Main, Test, LOSE_LAST, Groups),
    lesson(9, OneHeap, LearnerFirst(Position::of([7])), taking([1, 2]), Idea),
    lesson(10, OneHeap, LearnerFirst(Position::of([21])), taking([1, 2, 3]), Idea),
    lesson(11, OneHeap, LearnerChooses(Position::of([16])), taking([1, 2, 3]), Idea),
    lesson(12, OneHeap, LearnerFirst(Position::of([12])), taking([1, 3, 4]), Idea),
];

const fn lesson(
    number: u8,
    course: Course,
    start: Start,
    rules: Rules,
    taught_by: TaughtBy,
) -> Lesson {
    Lesson { number, course, start, rules, taught_by }
}

const fn taking<const N: usize>(amounts: [u32; N]) -> Rules {
    Rules { takes: Takes::listed(amounts), ..WIN_LAST }
}
