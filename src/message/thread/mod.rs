//! The second stage: from facts to messages.
//!
//! A `draft` gathers one message: its `listings` of piles, its `mentions` of moves and its
//! `terms`. `history` tells the sender's own messages from those that came along with them.

mod block;
mod draft;
mod history;
mod listings;
mod mentions;
mod terms;

pub use block::Block;
pub use draft::Message;
pub use history::{MAX_MESSAGES, Thread};
