//! Games that the learner can win against Optimal, each needing one new idea.

use super::lesson_table::LESSONS;
use super::level::Level;
use crate::game::{Dice, Kind, Opponent, Position, Rules, Seat, Setup};
use crate::strategy::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// It is in links, in stored games and in the catalogues, so it keeps its meaning for good.
    pub number: u8,
    pub course: Course,
    pub start: Start,
    pub rules: Rules,
    pub taught_by: TaughtBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    LearnerFirst(Position),
    ComputerFirst(Position),
    /// The learner sees the board, and then says who starts.
    LearnerChooses(Position),
    /// The same on a board that is dealt, and with no help.
    Test,
}

/// What a hint and the review give as the reason for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaughtBy {
    /// The lesson's own idea, for a learner who has not met the groups.
    Idea,
    /// The groups, which are on the board from the start wherever there is help.
    Groups,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Main,
    /// For younger players.
    OneHeap,
}

impl Course {
    /// In the order that they are taken.
    pub fn lessons(self) -> impl Iterator<Item = Lesson> {
        Lesson::all().filter(move |lesson| lesson.course == self)
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        LESSONS.iter().copied()
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|lesson| lesson.number == number)
    }

    pub fn of(setup: &Setup) -> Option<Self> {
        Self::numbered(setup.kind.lesson()?)
    }

    /// Its place in its course, counted from one.
    pub fn step(self) -> usize {
        1 + self.course.lessons().take_while(|&lesson| lesson != self).count()
    }

    pub fn next(self) -> Option<Self> {
        self.course.lessons().nth(self.step())
    }

    pub fn is_test(self) -> bool {
        self.start == Start::Test
    }

    pub fn asks_starter(self) -> bool {
        matches!(self.start, Start::LearnerChooses(_) | Start::Test)
    }

    pub fn uses_groups(self) -> bool {
        self.taught_by == TaughtBy::Groups
    }

    pub fn kind(self) -> Kind {
        if self.is_test() { Kind::Test(self.number) } else { Kind::Lesson(self.number) }
    }

    /// Only a test depends on the seed.
    pub fn setup(self, seed: u64) -> Setup {
        let (start, starter) = match self.start {
            Start::LearnerFirst(heaps) | Start::LearnerChooses(heaps) => (heaps, Seat::Owner),
            Start::ComputerFirst(heaps) => (heaps, Seat::Opponent),
            Start::Test => (test_board(self.rules, seed), Seat::Owner),
        };
        Setup {
            start,
            rules: self.rules,
            opponent: Opponent::OPTIMAL,
            starter,
            kind: self.kind(),
            has_hints: !self.is_test(),
            ..Setup::default()
        }
    }
}

/// Heaps that need the groups, and are won as often by going second as by going first.
fn test_board(rules: Rules, seed: u64) -> Position {
    let (dice, solver) = (&mut Dice::new(seed), Solver::new(rules));
    let starter_wins = dice.roll(0..=1) == 1;
    Level::Medium.deal(dice, |start| solver.mover_wins(start) == starter_wins)
}
