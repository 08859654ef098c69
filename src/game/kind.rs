//! The kinds of game, and what each allows. Nothing else decides that.

use std::num::NonZeroU32;

use super::{Opponent, Setup};

/// Decided when a game is made, and stored with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Set up on New game, where the heaps may be left to chance and the starter left open.
    Chosen {
        is_dealt: bool,
        asks_starter: bool,
    },
    /// From somebody's message, so there is no challenge to send them.
    Joined,
    /// Any other ordinary game, such as a first visit's or a rematch.
    Plain,
    Lesson(u8),
    /// A final test, by its number among the lessons.
    Test(u8),
    /// The one try that counts, at the daily game of this many days since 1970.
    FirstTry(u32),
    /// Any other try at a daily game.
    Practice(u32),
    /// A puzzle that is being played out.
    Puzzle(NonZeroU32),
}

pub struct Allows {
    pub help: Help,
    /// Undo, and the review's offer to play a move again.
    pub undo: bool,
    pub is_scored: bool,
    pub listed: Listed,
    /// Whether New game opens with this game's settings.
    pub sets_defaults: bool,
}

/// Hints, the groups and the review. Every game has them once it is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    On,
    /// The page does not lead to Analysis either.
    Off,
    /// Advice would be cheating a correspondent.
    NotByMessage,
}

/// When a game appears under Games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listed {
    Never,
    OnceMovedIn,
    Always,
}

impl Setup {
    pub fn allows(&self) -> Allows {
        let (help, listed) = match self.opponent {
            // A challenge may be in the post before anyone has moved.
            Opponent::Message => (Help::NotByMessage, Listed::Always),
            Opponent::Computer(_) | Opponent::Local => (Help::On, Listed::OnceMovedIn),
        };
        let help = if self.has_hints { help } else { Help::Off };
        let ordinary = Allows { help, undo: true, is_scored: true, listed, sets_defaults: false };
        let unaided = Allows { help: Help::Off, undo: false, ..ordinary };
        match self.kind {
            Kind::Chosen { .. } => Allows { sets_defaults: true, ..ordinary },
            Kind::Joined | Kind::Plain => ordinary,
            Kind::Lesson(_) => Allows { is_scored: false, listed: Listed::Never, ..ordinary },
            Kind::Test(_) => Allows { is_scored: false, listed: Listed::Never, ..unaided },
            Kind::FirstTry(_) => Allows { listed: Listed::Always, ..unaided },
            Kind::Practice(_) => Allows { is_scored: false, ..unaided },
            Kind::Puzzle(_) => Allows { is_scored: false, ..ordinary },
        }
    }
}

impl Kind {
    pub fn is_dealt(self) -> bool {
        matches!(self, Self::Chosen { is_dealt: true, .. })
    }

    pub fn asks_starter(self) -> bool {
        matches!(self, Self::Chosen { asks_starter: true, .. })
    }

    pub fn lesson(self) -> Option<u8> {
        match self {
            Self::Lesson(number) | Self::Test(number) => Some(number),
            _ => None,
        }
    }

    pub fn day(self) -> Option<u32> {
        match self {
            Self::FirstTry(day) | Self::Practice(day) => Some(day),
            _ => None,
        }
    }

    pub fn puzzle(self) -> Option<NonZeroU32> {
        match self {
            Self::Puzzle(number) => Some(number),
            _ => None,
        }
    }
}
