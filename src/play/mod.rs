//! What a player can do: start a game, load it, and act on it. No HTTP or wording lives here.

mod action;
mod by_message;
mod change;
mod climbs;
mod correspondent;
mod daily;
mod error;
mod follow_up;
mod front;
mod join;
mod lessons;
mod limiter;
mod load;
mod outcome;
mod overview;
mod progress;
mod puzzles;
mod score;
mod senders;
mod service;
mod start;

pub use action::Action;
pub use correspondent::Correspondent;
pub use daily::FirstTries;
pub use error::{ActionError, Limited, PlayError};
pub use follow_up::{FollowUp, dealt_again};
pub use front::Standing;
pub use join::JoinChoices;
pub use lessons::LessonsPlayed;
pub use load::{GameRef, Unsaved};
pub use outcome::Outcome;
pub use overview::Overview;
pub use puzzles::{Counted, PuzzleAction, Series};
pub use senders::Sender;
pub use service::{Play, Player};
pub use start::{UNSAVED, deal, new_id, seed};
