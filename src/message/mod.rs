//! The play-by-email format: writing it, and reading what people really paste.
//!
//! A [`Paste`] is read in stages, each linear in its input:
//!
//! 1. `line` finds the facts in one line.
//! 2. `thread` gathers facts into messages, and sets the quoted history aside.
//! 3. `referee` takes the latest message alone ([`Reading`]), or checks it against a game
//!    ([`receive`]).

mod error;
mod line;
mod paste;
mod referee;
mod replay;
#[cfg(test)]
mod tests;
mod text;
mod thread;
pub mod write;

pub use error::{ErrorKind, MessageError, Stated};
pub use paste::Paste;
pub use referee::{Next, Reading, Received, receive};
pub use text::{UNDECODED, decode};
pub use thread::{MAX_LINES, MAX_MESSAGES, Terms};
