//! Games that the learner can win against Optimal, each needing one new idea.

use crate::game::{Ending, Opponent, Origin, Position, Rules, Setup};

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
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::OneHeap,
        Self::EqualHeaps,
        Self::MakeThemEqual,
        Self::SingleStones,
        Self::OneTwoThree,
        Self::Groups,
        Self::BigPositions,
        Self::MisereTwist,
    ];

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.number() == number)
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    pub fn setup(self) -> Setup {
        use crate::game::Seat::{Opponent as Computer, Owner as Learner};
        use Ending::{Misere, Normal};
        let (start, ending, starter) = match self {
            Self::OneHeap => (const { Position::of([5]) }, Normal, Learner),
            Self::EqualHeaps => (const { Position::of([4, 4]) }, Normal, Computer),
            Self::MakeThemEqual => (const { Position::of([3, 7]) }, Normal, Learner),
            Self::SingleStones => (const { Position::of([1, 1, 1, 4]) }, Normal, Learner),
            Self::OneTwoThree => (const { Position::of([1, 2, 6]) }, Normal, Learner),
            Self::Groups => (const { Position::of([3, 5, 7]) }, Normal, Learner),
            Self::BigPositions => (const { Position::of([3, 6, 9, 11, 13]) }, Normal, Learner),
            Self::MisereTwist => (const { Position::of([3, 4, 5]) }, Misere, Learner),
        };
        Setup {
            start,
            rules: Rules::plain(ending),
            opponent: Opponent::OPTIMAL,
            starter,
            origin: Origin::Lesson(self.number()),
            ..Setup::default()
        }
    }
}
