//! What the unit tests of several modules share.

mod brute_force;
mod generators;

pub use brute_force::{Search, Searches, alone};
pub use generators::{games, seeded, setups};
