//! Everything that knows who is winning. All of it asks the one solver.

mod computer;
mod hint;
mod lesson;
mod puzzle;
mod reason;
mod review;
mod solver;
#[cfg(test)]
mod tests;

pub use computer::{answer, choose};
pub use hint::Hint;
pub use lesson::Lesson;
pub use puzzle::{Level, Puzzle, worksheet};
pub use reason::{Groups, Reason};
pub use review::{Mark, Review, Reviewed, Story};
pub use solver::{mover_wins, winning_moves};
