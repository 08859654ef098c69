//! Every lesson, in the order of its course. Its words are in `locales/*/lessons.ftl`.

use super::lesson::Course::{Count, Why, Win};
use super::lesson::Drawing::{Groups, Rows, Stones, Traps, ValueChart, Values};
use super::lesson::Start::{ComputerFirst, LearnerChooses, LearnerFirst, Test, TestWithSet};
use super::lesson::{Course, Drawing, Lesson, Start, Task};
use super::quiz::Question;
use super::quiz_table as quizzes;
use crate::game::{Ending, Position, Rules, Takes};

pub const WIN_LAST: Rules = Rules::plain(Ending::Normal);
pub(super) const LOSE_LAST: Rules = Rules::plain(Ending::Misere);
pub(super) const UP_TO_2: Rules = Rules { takes: Takes::listed([1, 2]), ..WIN_LAST };
const UP_TO_2_LOSE_LAST: Rules = Rules { ending: Ending::Misere, ..UP_TO_2 };
pub(super) const UP_TO_3: Rules = Rules { takes: Takes::listed([1, 2, 3]), ..WIN_LAST };
pub const NEVER_2: Rules = Rules { takes: Takes::listed([1, 3, 4]), ..WIN_LAST };

pub(super) const LESSONS: &[Lesson] = &[
    // Count to win.
    game(15, Count, LearnerFirst(Position::of([4])), UP_TO_2, Rows),
    game(9, Count, LearnerFirst(Position::of([7])), UP_TO_2, Rows),
    game(16, Count, LearnerFirst(Position::of([11])), UP_TO_2, Rows),
    quiz(17, Count, quizzes::TRAPS_IN_ROWS),
    game(18, Count, LearnerFirst(Position::of([10])), UP_TO_3, Rows),
    game(10, Count, LearnerFirst(Position::of([21])), UP_TO_3, Rows),
    game(11, Count, LearnerChooses(Position::of([16])), UP_TO_3, Rows),
    game(19, Count, LearnerFirst(Position::of([9])), UP_TO_2_LOSE_LAST, Rows),
    // Win at Nim.
    game(1, Win, LearnerFirst(Position::of([5])), WIN_LAST, Stones),
    game(2, Win, ComputerFirst(Position::of([4, 4])), WIN_LAST, Stones),
    game(3, Win, LearnerFirst(Position::of([3, 7])), WIN_LAST, Stones),
    game(4, Win, LearnerFirst(Position::of([1, 1, 1, 4])), WIN_LAST, Stones),
    game(5, Win, LearnerFirst(Position::of([1, 2, 6])), WIN_LAST, Stones),
    quiz(20, Win, quizzes::GROUPS),
    quiz(21, Win, quizzes::PARTNERS),
    quiz(22, Win, quizzes::ONE_ALONE),
    quiz(23, Win, quizzes::COVER),
    game(6, Win, LearnerFirst(Position::of([3, 5, 7])), WIN_LAST, Groups),
    game(7, Win, LearnerFirst(Position::of([3, 6, 9, 11, 13])), WIN_LAST, Groups),
    game(8, Win, LearnerFirst(Position::of([3, 4, 5])), LOSE_LAST, Groups),
    game(13, Win, Test, WIN_LAST, Stones),
    game(14, Win, Test, LOSE_LAST, Stones),
    // Why it works.
    quiz(24, Why, quizzes::BACKWARDS),
    game(12, Why, LearnerFirst(Position::of([12])), NEVER_2, Traps),
    quiz(25, Why, quizzes::NO_WAY_OUT),
    quiz(26, Why, quizzes::MENDING),
    quiz(27, Why, quizzes::PROOF),
    game(28, Why, LearnerFirst(Position::of([5, 6, 8])), UP_TO_3, Rows),
    quiz(29, Why, quizzes::FINDING_VALUES),
    quiz(30, Why, quizzes::VALUES_AS_HEAPS),
    game(31, Why, LearnerFirst(Position::of([5, 6, 9])), NEVER_2, Values),
    game(32, Why, TestWithSet, WIN_LAST, ValueChart),
];

/// Release 0.2.0 had the lessons up to this one, in two courses.
pub const LAST_OLD_LESSON: u8 = 14;

impl Course {
    /// The course of release 0.2.0 that this one grew out of.
    pub fn old_lessons(self) -> Option<&'static [u8]> {
        match self {
            Count => Some(&[9, 10, 11, 12]),
            Win => Some(&[1, 2, 3, 4, 5, 6, 7, 8, 13, 14]),
            Why => None,
        }
    }
}

const fn game(number: u8, course: Course, start: Start, rules: Rules, drawing: Drawing) -> Lesson {
    Lesson { number, course, task: Task::Game(start, rules, drawing) }
}

const fn quiz(number: u8, course: Course, questions: &'static [Question]) -> Lesson {
    Lesson { number, course, task: Task::Quiz(questions) }
}
