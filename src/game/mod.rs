//! The rules of Nim as plain values. No I/O, clock or wording lives here.

mod change;
mod dice;
mod game;
mod kind;
mod moves;
mod name;
mod position;
mod race;
mod rules;
mod setup;
mod starting_heaps;
mod takes;
pub mod typed;

pub use change::Change;
pub use dice::Dice;
pub use game::{Game, Status, Turn};
pub use kind::{Help, Kind, Listed};
pub use moves::{Heap, Move};
pub use name::{Name, visible_line};
pub use position::{BadHeaps, Position};
pub use race::{Direction, NotARace, Race};
pub use rules::{Ending, IllegalMove, Rules, Unplayable};
pub use setup::{Keyword, Opponent, Seat, Seating, Setup, Strength};
pub use starting_heaps::{OneHeapGame, StartingHeaps, deal};
pub use takes::{BadTakes, TakeLimit, TakeSet, Takes, runs};
