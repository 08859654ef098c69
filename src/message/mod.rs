//! The play-by-email format: writing it, and reading what people really paste.
//!
//! Reading runs in stages, each linear in its input:
//!
//! 1. `decode` makes text of bytes, and `tokens` makes tokens of a line.
//! 2. `scan` finds a line's `facts`, by the grammars in `piles`, `takes`, `endings` and `limits`.
//!    `chat` says whether the sender means them.
//! 3. `draft` gathers facts into a message: its `listings`, `mentions` and `terms`.
//! 4. A [`Thread`] sets the history aside. It is then either taken alone ([`Reading`]) or checked
//!    against a game ([`receive`]).

mod block;
mod chat;
mod decode;
mod draft;
mod endings;
mod facts;
mod fault;
mod limits;
mod listings;
mod mentions;
mod piles;
mod reading;
mod receive;
mod replay;
mod scan;
mod takes;
mod terms;
#[cfg(test)]
mod tests;
mod thread;
mod tokens;
pub mod write;

pub use decode::decode;
pub use fault::{Cause, Fault};
pub use reading::{Next, Reading};
pub use receive::{Received, receive};
use thread::Thread;
