//! Puzzles: find the winning move.

pub mod index;
pub mod puzzle;
