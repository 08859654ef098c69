//! The play-by-email format: writing it, and reading what people really paste.
//!
//! Reading runs in stages, each linear in its input:
//! bytes → text (`decode`) → tokens of a line (`tokens`) → facts (`scan`, with `piles`, `takes`,
//! `endings`, `limits` and `chat`) → messages (`draft`, with `block`, `terms` and `replay`) → a
//! [`Thread`], which sets the history aside. A thread is then either taken alone ([`Reading`]) or
//! checked against a game ([`receive`]).

mod block;
mod chat;
mod decode;
mod draft;
mod endings;
mod facts;
mod fault;
mod limits;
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
