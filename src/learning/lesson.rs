//! The three courses. A lesson is a game that the learner can win against Optimal, or a quiz.

use super::deal;
use super::drawing::Drawing;
use super::quiz::Question;
use crate::game::{Keyword, Kind, Opponent, Position, Rules, Seat, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// It is in links, in stored games and in the catalogues, so it keeps its meaning for good.
    pub number: u8,
    pub course: Course,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Game(Start, Rules, Drawing),
    Quiz(&'static [Question]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    LearnerFirst(Position),
    ComputerFirst(Position),
    /// The learner sees the board, and then says who starts.
    LearnerChooses(Position),
    /// The learner says who starts, on a board that is dealt, and gets no help.
    Test,
    /// A test whose take set is dealt too.
    TestWithSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Count,
    Win,
    Why,
}

impl Keyword for Course {
    const ALL: &[Self] = &[Self::Count, Self::Win, Self::Why];

    fn keyword(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Win => "win",
            Self::Why => "why",
        }
    }
}

impl Course {
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// About how old a child should be.
    pub fn age(self) -> u8 {
        match self {
            Self::Count => 6,
            Self::Win => 9,
            Self::Why => 12,
        }
    }

    /// Whether its learner is just learning to read, so that a board says each thing only once.
    pub fn has_few_words(self) -> bool {
        self == Self::Count
    }
}

impl Lesson {
    /// `None` for a game.
    pub fn questions(self) -> Option<&'static [Question]> {
        match self.task {
            Task::Quiz(questions) => Some(questions),
            Task::Game(..) => None,
        }
    }

    /// A quiz has one for each question.
    pub fn drawing(self) -> Drawing {
        match self.task {
            Task::Game(.., drawing) => drawing,
            Task::Quiz(_) => Drawing::Stones,
        }
    }

    pub fn is_test(self) -> bool {
        matches!(self.task, Task::Game(Start::Test | Start::TestWithSet, ..))
    }

    pub fn asks_starter(self) -> bool {
        self.is_test() || matches!(self.task, Task::Game(Start::LearnerChooses(_), ..))
    }

    /// Whether a hint and the review give its idea as their reason, since the usual one would speak
    /// of what the learner has yet to meet.
    pub fn explains_by_its_idea(self) -> bool {
        self.course == Course::Count || self.drawing() == Drawing::Stones && !self.is_test()
    }

    /// The first two courses each bring in the word "trap" with the idea of their third lesson.
    pub fn comes_before_traps(self) -> bool {
        self.course != Course::Why && self.step() <= 3
    }

    pub fn has_few_words(self) -> bool {
        self.course.has_few_words()
    }

    pub fn kind(self) -> Kind {
        if self.is_test() { Kind::Test(self.number) } else { Kind::Lesson(self.number) }
    }

    /// `None` for a quiz. Only a test depends on the seed.
    pub fn setup(self, seed: u64) -> Option<Setup> {
        let Task::Game(start, rules, _) = self.task else { return None };
        let ((rules, start), starter) = match start {
            Start::LearnerFirst(at) | Start::LearnerChooses(at) => ((rules, at), Seat::Owner),
            Start::ComputerFirst(at) => ((rules, at), Seat::Opponent),
            Start::Test => ((rules, deal::test(rules, seed)), Seat::Owner),
            Start::TestWithSet => (deal::test_with_set(rules.ending, seed), Seat::Owner),
        };
        Some(Setup {
            start,
            rules,
            opponent: Opponent::OPTIMAL,
            starter,
            kind: self.kind(),
            has_hints: !self.is_test(),
            ..Setup::default()
        })
    }
}
