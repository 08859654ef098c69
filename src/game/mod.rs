//! The rules of Nim as plain values. No I/O, clock or wording lives here.

mod dice;
mod history;
mod layout;
mod moves;
mod name;
mod position;
mod rules;
mod setup;

pub use dice::Dice;
pub use history::{Game, Status, Turn};
pub use layout::Layout;
pub use moves::{Heap, Move};
pub use name::Name;
pub use position::{BadHeaps, Position};
pub use rules::{Ending, IllegalMove, Rules, TakeLimit};
pub use setup::{Keyword, Opponent, Origin, Seat, Setup, Strength};
