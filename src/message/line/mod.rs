//! The first stage: the facts in one line.
//!
//! `scan` walks a `cursor` along the line's `tokens`, trying the grammars in `piles`, `takes`,
//! `endings` and `limits`. `chat` says whether the sender means what they find.

mod amounts;
mod chat;
mod cursor;
mod endings;
mod facts;
mod limits;
mod piles;
mod scan;
mod takes;
mod tokens;

pub use facts::{Fact, Firmness, First};
pub use scan::facts;
