//! Everything that knows who is winning. All of it asks the one solver.

mod chart;
mod computer;
mod hint;
mod pairing;
mod reason;
mod review;
mod solver;
mod tables;
#[cfg(test)]
mod tests;

pub use chart::{Chart, Repeat};
pub use computer::{choose, play_computer_turn, starter_to_win};
pub use hint::Hint;
pub use pairing::Pairing;
pub use reason::{Groups, NimReason, Reason};
pub use review::{Mark, Review, Reviewed, Story};
pub use solver::Solver;
