//! A race: a game of one heap that is told by how many stones have gone, and not by those left.
//!
//! The rules, the solver and a game's moves know nothing of it.

use super::{Heap, Keyword, Move, Opponent, Position, Rules, Setup, Takes};

/// Which way a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
}

impl Keyword for Direction {
    const ALL: &[Self] = &[Self::Down, Self::Up];

    fn keyword(self) -> &'static str {
        match self {
            Self::Down => "down",
            Self::Up => "up",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub rules: Rules,
    /// The heap, whose size is the number to reach.
    pub start: Position,
}

/// Why a game cannot count up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotARace {
    SeveralHeaps,
    /// The first move could go all the way.
    NoLimit,
    /// A message has only piles.
    ByMessage,
}

impl Race {
    pub fn new(rules: Rules, start: Position) -> Result<Self, NotARace> {
        match (start.heap_count(), rules.takes) {
            (2.., _) => Err(NotARace::SeveralHeaps),
            (_, Takes::Any) => Err(NotARace::NoLimit),
            _ => Ok(Self { rules, start }),
        }
    }

    pub fn target(self) -> u32 {
        self.start.total()
    }

    /// The number that has been reached.
    pub fn number(self, position: &Position) -> u32 {
        self.target().saturating_sub(position.total())
    }

    pub fn number_after(self, position: &Position, mv: Move) -> u32 {
        self.number(position) + mv.amount
    }

    /// `None` past the target.
    pub fn position(self, number: u32) -> Option<Position> {
        self.start.with(Heap::FIRST, self.target().checked_sub(number)?)
    }
}

impl Setup {
    /// `None` for a game that counts down.
    pub fn race(&self) -> Option<Race> {
        Race::new(self.rules, self.start).ok().filter(|_| self.counting == Direction::Up)
    }

    /// Whether it can count the way that it says.
    pub fn check_counting(&self) -> Result<(), NotARace> {
        match (self.counting, self.opponent) {
            (Direction::Down, _) => Ok(()),
            (Direction::Up, Opponent::Message) => Err(NotARace::ByMessage),
            (Direction::Up, _) => Race::new(self.rules, self.start).map(|_| ()),
        }
    }
}
