//! A game as a link offers it.

use crate::game::{Keyword, Seat, Setup};

/// The field `starter`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Starter {
    Seat(Seat),
    /// The player sees the board, and then says.
    Choose,
}

impl Keyword for Starter {
    const ALL: &[Self] = &[Self::Seat(Seat::Owner), Self::Seat(Seat::Opponent), Self::Choose];

    fn keyword(self) -> &'static str {
        match self {
            Self::Seat(seat) => seat.keyword(),
            Self::Choose => "choose",
        }
    }
}

/// A setup in which it may still be open who starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub setup: Setup,
    pub player_chooses: bool,
}

impl Offer {
    pub fn new(setup: Setup, starter: Starter) -> Self {
        match starter {
            Starter::Seat(starter) => {
                Self { setup: Setup { starter, ..setup }, player_chooses: false }
            }
            Starter::Choose => Self { setup, player_chooses: true },
        }
    }

    pub fn starter(&self) -> Starter {
        if self.player_chooses { Starter::Choose } else { Starter::Seat(self.setup.starter) }
    }
}
