//! The changes that can be made to a game. Each raises its revision by one.

use std::fmt;

use super::error::Refusal;
use crate::game::{Game, IllegalMove, Keyword, Move, Opponent, Seat};
use crate::store::StoredGame;
use crate::strategy;

#[derive(Clone, Copy)]
pub enum Change {
    Take(Move),
    /// The correspondent's move.
    Receive(Move),
    Resign(Seat),
    Undo,
    Redo,
}

/// As stored in `last_change`.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(mv) => write!(f, "take {mv}"),
            Self::Receive(mv) => write!(f, "receive {mv}"),
            Self::Resign(seat) => write!(f, "resign {}", seat.keyword()),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl Change {
    pub fn was_last_in(self, stored: &StoredGame) -> bool {
        stored.last_change == self.to_string()
    }

    /// Whether asking for this at `revision` is what brought the game to where it is.
    pub(super) fn is_repeat(self, stored: &StoredGame, revision: i64) -> bool {
        stored.revision - 1 == revision && self.was_last_in(stored)
    }

    /// The game after this change, with the computer's move if one is due.
    pub(super) fn applied_to(self, mut game: Game, seed: u64) -> Result<Game, Refusal> {
        match self {
            Self::Undo if game.setup().is_trial() => Err(Refusal::NoUndoInTrial),
            Self::Undo => {
                let point = game.undo_point().ok_or(Refusal::NothingToUndo)?;
                Ok(game.rewound_to(point))
            }
            Self::Redo => {
                let point = game.redo_point().ok_or(Refusal::NothingToRedo)?;
                Ok(game.rewound_to(point))
            }
            Self::Receive(_) | Self::Resign(_) if game.setup().opponent != Opponent::Message => {
                Err(Refusal::NotByMessage)
            }
            Self::Resign(seat) => {
                game.resign(seat).map_err(|_| Refusal::AlreadyOver)?;
                Ok(game)
            }
            Self::Receive(_) if game.awaits_take() => Err(Refusal::OwnTurn),
            Self::Receive(_) if !game.opponent_can_move() => Err(IllegalMove::GameOver.into()),
            Self::Take(_) if game.winner().is_some() => Err(IllegalMove::GameOver.into()),
            Self::Take(_) if !game.awaits_take() => Err(Refusal::OpponentsTurn),
            Self::Take(mv) | Self::Receive(mv) => {
                game.play(mv)?;
                strategy::play_computer_turn(&mut game, seed);
                Ok(game)
            }
        }
    }
}
