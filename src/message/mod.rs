//! The play-by-email format: writing it, and reading what people really paste.
//!
//! Reading runs in stages, each linear in its input:
//!
//! 1. `line` finds the facts in one line.
//! 2. `thread` gathers facts into messages, and sets the quoted history aside.
//! 3. `referee` takes the latest message alone ([`Reading`]), checks it against a game
//!    ([`receive`]), or says how well it fits one ([`Clues`]).

mod error;
mod line;
mod referee;
mod replay;
#[cfg(test)]
mod tests;
mod text;
mod thread;
pub mod write;

pub use error::{ErrorKind, MessageError, Stated};
pub use referee::{Clues, Fit, Next, Reading, Received, receive};
pub use text::{UNDECODED, decode, quote};
pub use thread::{MAX_MESSAGES, Terms};
