//! A game as a link offers it.

use crate::game::{Keyword, Kind, Seat, Setup};

/// The field `starter`.
#[derive(Clone, Copy, PartialEq)]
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
pub struct Offer {
    pub setup: Setup,
    pub player_chooses: bool,
}

impl Offer {
    /// The same for a whole class. Random heaps are not dealt again, and a computer that may start
    /// gets a seed, so that it opens the same way for everyone.
    pub fn for_a_class(mut self) -> Self {
        self.setup.kind = Kind::Plain;
        let may_start = self.starter() != Starter::Seat(Seat::Owner);
        if may_start && self.setup.is_computer(Seat::Opponent) {
            self.setup.seed.get_or_insert(1);
        }
        self
    }

    pub fn starter(&self) -> Starter {
        if self.player_chooses { Starter::Choose } else { Starter::Seat(self.setup.starter) }
    }
}
