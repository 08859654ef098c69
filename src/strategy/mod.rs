//! Everything that knows who is winning. All of it asks the one solver.

mod chart;
mod computer;
mod groups;
mod hint;
mod reason;
mod review;
mod solver;
mod tables;
#[cfg(test)]
mod tests;
mod tries;

pub use chart::{Chart, Repeat};
pub use computer::{choose, play_computer_turn, starter_to_win};
pub use groups::{BadPart, Groups, check_part, check_split, groups_alone, groups_of, groups_up_to};
pub use hint::Hint;
pub use reason::{Counting, Pattern, Reason, Win, one_move_from};
pub use review::{Mark, Review, Reviewed, Story};
pub use solver::Solver;
