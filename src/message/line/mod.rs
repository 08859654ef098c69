//! The first stage: the facts in one line.
//!
//! `scan` walks a `cursor` along the line's `tokens`, trying the grammars in `piles`, `moves`,
//! `endings` and `limits`. `chat` and `sentence` say if the sender means what they find, and
//! `unread` if what they leave may matter.

mod chat;
mod cursor;
mod endings;
mod facts;
mod limits;
mod moves;
mod piles;
mod scan;
mod sentence;
mod tokens;
mod undecoded;
mod unread;

pub use facts::{Fact, Firmness, First, Rank};
pub use scan::{facts, signs_of_a_move};
