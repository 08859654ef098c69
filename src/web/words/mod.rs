//! The words for the domain's values, where a template would have to repeat them.

mod faults;

use std::fmt::{Display, from_fn};

pub use faults::{bad_heaps, fault, illegal_move};

use crate::course::{Lesson, Level};
use crate::game::{Ending, Game, Layout, Move, Opponent, Seat, Setup, Status, Strength};

pub const HOW_TO_MOVE: &str =
    "Pick a stone to mark how many to take from its heap, then press Take.";

/// A value's name as players read it.
pub trait Named: Copy {
    fn name(self) -> &'static str;
}

impl Named for Ending {
    fn name(self) -> &'static str {
        match self {
            Self::Normal => "Win last",
            Self::Misere => "Lose last",
        }
    }
}

impl Named for Opponent {
    fn name(self) -> &'static str {
        match self {
            Self::Computer(Strength::Easy) => "Easy computer",
            Self::Computer(Strength::Medium) => "Medium computer",
            Self::Computer(Strength::Optimal) => "Optimal computer",
            Self::Local => "Shared device",
            Self::Message => "By message",
        }
    }
}

impl Named for Layout {
    fn name(self) -> &'static str {
        match self {
            Self::Three => "Three heaps",
            Self::Four => "Four heaps",
            Self::Five => "Five heaps",
            Self::Simple => "Simple",
            Self::Standard => "Standard",
            Self::Complex => "Complex",
        }
    }
}

impl Named for Level {
    fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}

impl Named for Lesson {
    fn name(self) -> &'static str {
        match self {
            Self::OneHeap => "One heap",
            Self::EqualHeaps => "Two equal heaps",
            Self::MakeThemEqual => "Two unequal heaps",
            Self::SingleStones => "Single stones",
            Self::OneTwoThree => "One, two, three",
            Self::Groups => "Groups of 4, 2 and 1",
            Self::BigPositions => "Big positions",
            Self::MisereTwist => "The Lose last twist",
        }
    }
}

pub fn ending_sentence(ending: Ending) -> &'static str {
    match ending {
        Ending::Normal => "Taking the last stone wins.",
        Ending::Misere => "Taking the last stone loses.",
    }
}

/// `1 stone`, `3 stones`. The plural must be a plain `s`.
pub fn count(number: impl Display, noun: &str) -> String {
    let counted = format!("{number} {noun}");
    if counted.starts_with("1 ") { counted } else { counted + "s" }
}

/// `2 from heap B`.
pub fn taking(mv: Move) -> impl Display {
    from_fn(move |f| write!(f, "{} from heap {}", mv.amount, mv.heap))
}

pub fn ago(minutes: i64) -> String {
    let (amount, unit) = match minutes {
        ..1 => return "just now".to_owned(),
        1..60 => (minutes, "minute"),
        60..1440 => (minutes / 60, "hour"),
        _ => (minutes / 1440, "day"),
    };
    format!("{} ago", count(amount, unit))
}

/// What to call the two sides of a game.
#[derive(Clone, Copy)]
pub struct Sides<'a>(pub &'a Setup);

impl<'a> Sides<'a> {
    /// On a shared device nobody is "you".
    pub fn is_you(self, seat: Seat) -> bool {
        seat == Seat::Owner && self.0.opponent != Opponent::Local
    }

    pub fn name(self, seat: Seat) -> &'a str {
        self.0.name(seat).unwrap_or(match (seat, self.0.opponent) {
            (Seat::Owner, Opponent::Local) => "Player A",
            (Seat::Opponent, Opponent::Local) => "Player B",
            (Seat::Owner, _) => "You",
            (Seat::Opponent, Opponent::Computer(_)) => "Computer",
            (Seat::Opponent, Opponent::Message) => "Opponent",
        })
    }

    /// Who is playing whom.
    pub fn matchup(self) -> String {
        match (self.0.opponent, self.0.name(Seat::Opponent)) {
            (Opponent::Local, _) => {
                format!("{} against {}", self.name(Seat::Owner), self.name(Seat::Opponent))
            }
            (Opponent::Message, Some(name)) => format!("{name}, by message"),
            (opponent, _) => opponent.name().to_owned(),
        }
    }
}

/// Whose turn it is, or who won.
pub fn status(game: &Game) -> String {
    let sides = Sides(game.setup());
    match game.status() {
        Status::ToMove(seat) if sides.is_you(seat) => "Your turn".to_owned(),
        Status::ToMove(seat) if game.awaits_take() => format!("{}’s turn", sides.name(seat)),
        Status::ToMove(seat) => {
            format!("Waiting for {}", game.setup().name(seat).unwrap_or("an answer"))
        }
        Status::Won(seat) if sides.is_you(seat) => "You win!".to_owned(),
        Status::Won(seat) => format!("{} wins", sides.name(seat)),
    }
}

/// Why a finished game ended as it did.
pub fn verdict(game: &Game) -> Option<String> {
    let (winner, sides) = (game.winner()?, Sides(game.setup()));
    Some(match (game.setup().rules.ending, game.position().total()) {
        (Ending::Normal, _) => format!("{} took the last stone.", sides.name(winner)),
        (Ending::Misere, 0) => {
            format!("{} took the last stone, and lost.", sides.name(winner.other()))
        }
        (Ending::Misere, _) => format!("{} must take the last stone.", sides.name(winner.other())),
    })
}

/// The CSS class that carries a seat's colour and shape.
pub fn seat_class(seat: Seat) -> &'static str {
    match seat {
        Seat::Owner => "own",
        Seat::Opponent => "opp",
    }
}
