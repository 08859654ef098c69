//! The changes that can be made to a game.

use std::fmt;

use super::{Keyword, Move, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Take(Move),
    /// The correspondent's move.
    Receive(Move),
    Resign(Seat),
    Undo,
    Redo,
}

impl Change {
    /// Reads one as it is displayed, such as `take B2`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("take", mv) => Move::parse(mv).map(Self::Take),
            ("receive", mv) => Move::parse(mv).map(Self::Receive),
            ("resign", seat) => Seat::from_keyword(seat).map(Self::Resign),
            ("undo", "") => Some(Self::Undo),
            ("redo", "") => Some(Self::Redo),
            _ => None,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(mv) => write!(f, "take {mv}"),
            Self::Receive(mv) => write!(f, "receive {mv}"),
            Self::Resign(seat) => write!(f, "resign {}", seat.keyword()),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}
