//! What a teacher can hand to a class by a link.

use std::num::NonZeroU32;

use super::offer::{Offer, Starter};
use crate::game::{Kind, Seat, Setup};
use crate::learning::{Course, Lesson, MachineGame};

#[derive(Clone, Debug, PartialEq)]
pub enum Assignment {
    Game(Offer),
    Lesson(Lesson),
    Course(Course),
    Climb(Course),
    Machine(MachineGame),
    Puzzle(NonZeroU32),
}

impl Assignment {
    /// The same game for everyone, with no names. Random heaps are not dealt again, and a computer
    /// that may start gets a seed, so that it always opens the same way. A pupil did not choose it,
    /// so their New game will not remember it.
    pub fn game(mut offer: Offer) -> Self {
        let may_start = offer.starter() != Starter::Seat(Seat::Owner);
        if may_start && offer.setup.is_computer(Seat::Opponent) {
            offer.setup.seed.get_or_insert(1);
        }
        let setup =
            Setup { kind: Kind::Plain, owner_name: None, opponent_name: None, ..offer.setup };
        Self::Game(Offer { setup, ..offer })
    }
}
