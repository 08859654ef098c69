//! The second stage: from facts to messages.
//!
//! A `draft` gathers one message: its `listings` of piles, its `mentions` of moves and its
//! `terms`. From the shape of its `lines`, `history` tells the sender's own messages from the rest.

mod block;
mod draft;
mod history;
mod lines;
mod listings;
mod mentions;
mod terms;

pub use block::Block;
pub use draft::{GameTextFacts, Message};
pub use history::{MAX_LINES, MAX_MESSAGES, Parsed, Thread};
pub use terms::{Term, Terms};
