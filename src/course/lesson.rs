//! Games that the learner can win against Optimal, each needing one new idea.

use super::level::Level;
use crate::game::{Dice, Ending, Opponent, Origin, Position, Rules, Seat, Setup, Takes};
use crate::strategy::Solver;

/// A lesson's number is in its link and in stored games, so new lessons go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    OneHeap = 1,
    EqualHeaps,
    MakeThemEqual,
    SingleStones,
    OneTwoThree,
    Groups,
    BigPositions,
    MisereTwist,
    OneOrTwo,
    TwentyOne,
    FirstOrSecond,
    TakeSet,
    NormalTest,
    MisereTest,
}

/// Lessons in the order that they are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Main,
    /// For younger players.
    OneHeap,
}

impl Course {
    pub const ALL: [Self; 2] = [Self::Main, Self::OneHeap];

    pub fn lessons(self) -> &'static [Lesson] {
        use Lesson::*;
        match self {
            Self::Main => &[
                OneHeap,
                EqualHeaps,
                MakeThemEqual,
                SingleStones,
                OneTwoThree,
                Groups,
                BigPositions,
                MisereTwist,
                NormalTest,
                MisereTest,
            ],
            Self::OneHeap => &[OneOrTwo, TwentyOne, FirstOrSecond, TakeSet],
        }
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        Course::ALL.into_iter().flat_map(Course::lessons).copied()
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|lesson| lesson.number() == number)
    }

    pub fn of(setup: &Setup) -> Option<Self> {
        Self::numbered(setup.lesson()?)
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn course(self) -> Course {
        if Course::Main.lessons().contains(&self) { Course::Main } else { Course::OneHeap }
    }

    /// Its place in its course, counted from one.
    pub fn step(self) -> usize {
        1 + self.course().lessons().iter().take_while(|&&lesson| lesson != self).count()
    }

    pub fn next(self) -> Option<Self> {
        self.course().lessons().get(self.step()).copied()
    }

    pub fn is_test(self) -> bool {
        matches!(self, Self::NormalTest | Self::MisereTest)
    }

    /// Whether the learner sees the board, and then says who starts.
    pub fn leaves_starter_open(self) -> bool {
        self == Self::FirstOrSecond || self.is_test()
    }

    pub fn teaches_groups(self) -> bool {
        matches!(self, Self::Groups | Self::BigPositions | Self::MisereTwist)
    }

    /// Whether its own idea is all the reason that its learner can follow.
    pub fn comes_before_groups(self) -> bool {
        !self.teaches_groups() && !self.is_test()
    }

    /// Only a test depends on the seed.
    pub fn setup(self, seed: u64) -> Setup {
        let rules = self.rules();
        let start = match self {
            Self::OneHeap => const { Position::of([5]) },
            Self::EqualHeaps => const { Position::of([4, 4]) },
            Self::MakeThemEqual => const { Position::of([3, 7]) },
            Self::SingleStones => const { Position::of([1, 1, 1, 4]) },
            Self::OneTwoThree => const { Position::of([1, 2, 6]) },
            Self::Groups => const { Position::of([3, 5, 7]) },
            Self::BigPositions => const { Position::of([3, 6, 9, 11, 13]) },
            Self::MisereTwist => const { Position::of([3, 4, 5]) },
            Self::OneOrTwo => const { Position::of([7]) },
            Self::TwentyOne => const { Position::of([21]) },
            Self::FirstOrSecond => const { Position::of([16]) },
            Self::TakeSet => const { Position::of([12]) },
            Self::NormalTest | Self::MisereTest => test_board(rules, seed),
        };
        Setup {
            start,
            rules,
            opponent: Opponent::OPTIMAL,
            starter: if self == Self::EqualHeaps { Seat::Opponent } else { Seat::Owner },
            origin: Origin::Lesson(self.number()),
            has_hints: !self.is_test(),
            ..Setup::default()
        }
    }

    pub fn rules(self) -> Rules {
        let winning_last = |takes| Rules { ending: Ending::Normal, takes };
        match self {
            Self::MisereTwist | Self::MisereTest => Rules::plain(Ending::Misere),
            Self::OneOrTwo => winning_last(const { Takes::listed([1, 2]) }),
            Self::TwentyOne | Self::FirstOrSecond => {
                winning_last(const { Takes::listed([1, 2, 3]) })
            }
            Self::TakeSet => winning_last(const { Takes::listed([1, 3, 4]) }),
            _ => Rules::plain(Ending::Normal),
        }
    }
}

/// Heaps that need the groups, and are won as often by going second as by going first.
fn test_board(rules: Rules, seed: u64) -> Position {
    let (dice, solver) = (&mut Dice::new(seed), Solver::new(rules));
    let starter_wins = dice.roll(0..=1) == 1;
    Level::Medium.deal(dice, |start| solver.mover_wins(start) == starter_wins)
}
