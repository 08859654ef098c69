//! Everything that knows who is winning. All of it asks the one solver.

mod computer;
mod hint;
mod reason;
mod review;
mod solver;
#[cfg(test)]
mod tests;

pub use computer::{choose, play_computer_turn};
pub use hint::Hint;
pub use reason::{Groups, Reason};
pub use review::{Mark, Review, Reviewed, Story};
pub use solver::{mover_wins, winning_moves};
