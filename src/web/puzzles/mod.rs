//! Find the winning move: in a course's climb, or in a numbered puzzle.

pub mod climb;
pub mod index;
pub mod puzzle;
