//! What came of an action.

use uuid::Uuid;

use crate::game::Move;
use crate::message::Stated;

pub enum Outcome {
    /// Done and on disk. This is the game to show.
    Played(Uuid),
    /// The message showed the game as it was after this many moves, so nothing changed.
    AlreadyKnown(usize),
    /// Nothing changed. The message seems to make this move.
    Proposed(Stated<Move>),
    Deleted,
}
