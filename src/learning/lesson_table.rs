//! Every lesson, in the order of its course. Its words are in `locales/*/lessons.ftl`.

use super::drawing::Drawing::{self, Groups, Rows, Stones, Traps, ValueChart, Values};
use super::lesson::Course::{Count, Why, Win};
use super::lesson::Start::{ComputerFirst, LearnerChooses, LearnerFirst, Test, TestWithSet};
use super::lesson::{Course, Lesson, Start, Task};
use super::named_rules::{LOSE_LAST, NEVER_2, UP_TO_2, UP_TO_2_LOSE_LAST, UP_TO_3, WIN_LAST};
use super::quiz::Question;
use super::quiz_table as quizzes;
use crate::game::{Ending, Position, Rules, Setup, Takes};

const LESSONS: &[Lesson] = &[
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

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LESSONS.iter().copied()
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|lesson| lesson.number == number)
    }

    pub fn of(setup: &Setup) -> Option<Self> {
        Self::numbered(setup.kind.lesson()?)
    }

    /// The one that teaches how to win a game like this. Some rules under Lose last have none.
    pub fn that_teaches(rules: Rules, start: &Position) -> Option<Self> {
        Self::numbered(match (rules.takes, rules.ending, start.heap_count()) {
            (Takes::Any, Ending::Normal, ..=2) => 3,
            (Takes::Any, Ending::Normal, _) if start.tallest() < 8 => 6,
            (Takes::Any, Ending::Normal, _) => 7,
            (Takes::Any, Ending::Misere, _) => 8,
            (Takes::UpTo(_), Ending::Normal, 1) => 11,
            (Takes::UpTo(_), Ending::Misere, 1) => 19,
            (Takes::UpTo(_), Ending::Normal, _) => 28,
            (Takes::Only(_), Ending::Normal, 1) => 24,
            (Takes::Only(_), Ending::Normal, _) => 31,
            (Takes::UpTo(_) | Takes::Only(_), Ending::Misere, _) => return None,
        })
    }

    /// Its place in its course, counted from one.
    pub fn step(self) -> usize {
        1 + self.course.lessons().take_while(|lesson| lesson.number != self.number).count()
    }
}

impl Course {
    /// In the order that they are taken.
    pub fn lessons(self) -> impl Iterator<Item = Lesson> + Clone {
        Lesson::all().filter(move |lesson| lesson.course == self)
    }
}

const fn game(number: u8, course: Course, start: Start, rules: Rules, drawing: Drawing) -> Lesson {
    Lesson { number, course, task: Task::Game(start, rules, drawing) }
}

const fn quiz(number: u8, course: Course, questions: &'static [Question]) -> Lesson {
    Lesson { number, course, task: Task::Quiz(questions) }
}
