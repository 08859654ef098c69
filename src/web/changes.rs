//! The changes that a form can make to a game, each as one compare-and-swap on its revision.

use std::fmt;

use super::extract::Visit;
use super::problem::Problem;
use super::start::{UNSAVED, seed};
use crate::game::{Game, IllegalMove, Move};
use crate::store::Stored;
use crate::strategy;

#[derive(Clone, Copy)]
pub enum Change {
    Take(Move),
    Receive(Move),
    Undo,
    Redo,
}

/// As stored in `last_change`.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(mv) => write!(f, "take {mv}"),
            Self::Receive(mv) => write!(f, "receive {mv}"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl Change {
    pub fn was_last_in(self, stored: &Stored) -> bool {
        stored.last_change == self.to_string()
    }

    /// Whether asking for this at `revision` is what brought the game to where it is.
    pub fn is_repeat(self, stored: &Stored, revision: i64) -> bool {
        stored.revision - 1 == revision && self.was_last_in(stored)
    }

    /// The game after this change, with the computer's reply if one is due.
    fn applied_to(self, mut game: Game, seed: u64) -> Result<Game, Problem> {
        let (point, otherwise) = match self {
            Self::Undo => (game.undo_point(), "There is no move to undo."),
            Self::Redo => (game.redo_point(), "There is no move to redo."),
            Self::Take(_) if game.winner().is_some() => return Err(IllegalMove::GameOver.into()),
            Self::Take(_) if !game.awaits_take() => {
                return Err(Problem::refused(
                    "It is your opponent's turn. Paste their answer to go on.",
                ));
            }
            Self::Take(mv) | Self::Receive(mv) => {
                game.play(mv)?;
                strategy::play_computer_turn(&mut game, seed);
                return Ok(game);
            }
        };
        Ok(game.rewound_to(point.ok_or_else(|| Problem::refused(otherwise))?))
    }
}

impl Visit {
    /// Makes a change that was asked for at `revision`. Asking twice succeeds, and changes nothing
    /// more. If another request wins the race, `stored` is brought up to date.
    pub async fn change(
        &self,
        stored: &mut Stored,
        revision: i64,
        change: Change,
    ) -> Result<(), Problem> {
        if stored.revision == revision {
            let next = Stored {
                game: change.applied_to(stored.game.clone(), seed(stored.id))?,
                revision: revision + 1,
                last_change: change.to_string(),
                played_at: self.now,
                ..*stored
            };
            let is_saved = match revision {
                UNSAVED => self.insert(&next).await?,
                _ => self.app.store.swap(&next).await?,
            };
            if is_saved {
                return Ok(());
            }
            *stored = self.game(stored.id).await?;
        }
        if change.is_repeat(stored, revision) { Ok(()) } else { Err(Problem::Stale) }
    }
}
