//! The daily game.

mod calendar;
pub mod page;
