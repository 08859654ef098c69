//! Small drawings. Each stands beside words that say the same, and is hidden from screen readers.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Ending, Opponent, Seat, Strength};
use crate::learning::Course;

#[derive(Clone, Copy, Template)]
#[template(path = "ui/picture.html")]
pub enum Picture {
    /// The last stone wears a crown, or has a lit fuse.
    Ending(Ending),
    Computer(Strength, Mood),
    Course(Course),
    TwoPeople,
    Envelope,
    Die,
    Pencil,
    Sun,
    Rain,
    Trophy,
    Stairs,
    /// With a tick, once the day's game is won.
    Calendar {
        is_won: bool,
    },
    Machine,
    Cup,
    Cage,
    Heart,
    Flag,
    Take,
    Undo,
    Redo,
    Again,
    Swap,
    Plus,
    Next,
    Bulb,
    Groups,
    Rows,
    List,
    Magnifier,
    Wand,
    QrCode,
    Printer,
    Screen,
}

impl HtmlSafe for Picture {}

/// The computer is calm until the game is over, so that its face never tells who stands to win.
#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Glad,
    Beaten,
}

impl Picture {
    pub fn of_opponent(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Computer(strength) => Self::Computer(strength, Mood::Calm),
            Opponent::Local => Self::TwoPeople,
            Opponent::Message => Self::Envelope,
        }
    }

    /// `None` if the opponent is a person.
    pub fn face(opponent: Opponent, winner: Option<Seat>) -> Option<Self> {
        let mood = match winner {
            None => Mood::Calm,
            Some(Seat::Opponent) => Mood::Glad,
            Some(Seat::Owner) => Mood::Beaten,
        };
        Some(Self::Computer(opponent.strength()?, mood))
    }
}
