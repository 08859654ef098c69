//! A player's list of games, and deleting them.

pub mod delete;
pub mod list;
mod summary;
