//! Changing a game, which raises its revision by one.

use super::error::{ActionError, PlayError};
use super::outcome::Outcome;
use super::service::{Play, Player};
use super::start::{UNSAVED, seed};
use crate::game::{Change, Game, IllegalMove, Opponent};
use crate::store::{StoredGame, Updated};
use crate::strategy;

impl Play {
    /// Makes a change that was asked for at `revision`, if the game is still there.
    pub(super) async fn make_change(
        &self,
        player: &Player,
        mut stored: StoredGame,
        revision: Option<i64>,
        change: Change,
    ) -> Result<Outcome, PlayError> {
        let (id, revision) = (stored.id, revision.ok_or(ActionError::NoRevision)?);
        if stored.revision == revision {
            let next = StoredGame {
                game: changed(stored.game, change, seed(id))?,
                revision: revision + 1,
                last_change: Some(change),
                played_at: player.now,
                ..stored
            };
            let is_saved = match revision {
                UNSAVED => self.insert(player, &next).await?,
                _ => self.store.update(&next, player.progress_in(&next)).await? == Updated::Yes,
            };
            if is_saved {
                return Ok(Outcome::Played(id));
            }
            // Another request came first, which may have been the first of a double click.
            stored = self.game(player, id).await?;
        }
        if is_repeat(&stored, revision, change) {
            Ok(Outcome::Played(id))
        } else {
            Err(PlayError::Stale)
        }
    }
}

/// Whether asking for `change` at `revision` is what brought the game to where it is.
pub(super) fn is_repeat(stored: &StoredGame, revision: i64, change: Change) -> bool {
    stored.revision - 1 == revision && stored.last_change == Some(change)
}

/// The game after a change, with the computer's move if one is due.
fn changed(mut game: Game, change: Change, seed: u64) -> Result<Game, ActionError> {
    match change {
        Change::Undo if !game.setup().allows().undo => Err(ActionError::UndoIsOff),
        Change::Undo => {
            let point = game.undo_point().ok_or(ActionError::NothingToUndo)?;
            Ok(game.rewound_to(point))
        }
        Change::Redo => {
            let point = game.redo_point().ok_or(ActionError::NothingToRedo)?;
            Ok(game.rewound_to(point))
        }
        Change::Receive(_) | Change::Resign(_) if game.setup().opponent != Opponent::Message => {
            Err(ActionError::NotByMessage)
        }
        Change::Resign(seat) => {
            game.resign(seat).map_err(|_| ActionError::AlreadyOver)?;
            Ok(game)
        }
        Change::Receive(_) if game.awaits_take() => Err(ActionError::OwnTurn),
        Change::Receive(_) if !game.opponent_can_move() => Err(IllegalMove::GameOver.into()),
        Change::Take(_) if game.winner().is_some() => Err(IllegalMove::GameOver.into()),
        Change::Take(_) if !game.awaits_take() => Err(ActionError::OpponentsTurn),
        Change::Take(mv) | Change::Receive(mv) => {
            game.play(mv)?;
            strategy::play_computer_turn(&mut game, seed);
            Ok(game)
        }
    }
}
