//! A game looked back on.

pub mod page;
mod play_again;
mod story;
mod who_was_winning;
