//! What there is to learn from: lessons, puzzles and worksheets.
//!
//! A link must show the same position in every version, so nothing here that touches the dice
//! may change: not the ranges, the order of the rolls, or which positions are passed over.

mod lesson;
mod level;
mod puzzle;
#[cfg(test)]
mod tests;
mod worksheet;

pub use lesson::Lesson;
pub use level::Level;
pub use puzzle::{Attempt, Puzzle};
pub use worksheet::worksheet;
