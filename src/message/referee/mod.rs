//! The last stage: what a thread comes to, alone or in a game.

mod reading;
mod receive;

pub use reading::{Next, Reading};
pub use receive::{Received, receive};
