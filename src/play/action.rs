//! Acting on a game: load it, apply the action, and have the store keep the result.

use uuid::Uuid;

use super::change::Change;
use super::error::{PlayError, Refusal};
use super::follow_up::FollowUp;
use super::load::GameRef;
use super::service::{Play, Player};
use super::start::{UNSAVED, seed};
use crate::game::{Move, Opponent};
use crate::message::{self, Received};
use crate::store::StoredGame;

#[derive(Clone, Copy)]
pub enum Action<'a> {
    Take(Move),
    Undo,
    Redo,
    /// A correspondent's message, as it was pasted.
    Receive(&'a str),
    /// Makes another game, which asks for this id.
    FollowUp(FollowUp, Uuid),
    Delete,
}

pub enum Outcome {
    /// Done and on disk. This is the game to show.
    Played(Uuid),
    /// The message showed the game as it was after this many moves, so nothing changed.
    AlreadyKnown(usize),
    Deleted,
}

impl Play {
    /// Asking for the same action twice succeeds, and does nothing more.
    pub async fn act(
        &self,
        player: &Player,
        game: GameRef,
        action: Action<'_>,
    ) -> Result<Outcome, PlayError> {
        let load = || self.load(player, game);
        let make =
            async |change| self.make_change(player, load().await?, game.revision, change).await;
        match action {
            Action::Take(mv) => make(Change::Take(mv)).await,
            Action::Undo => make(Change::Undo).await,
            Action::Redo => make(Change::Redo).await,
            Action::Receive(text) => self.receive(player, load().await?, game.revision, text).await,
            Action::FollowUp(follow_up, id) => {
                let new = follow_up.game(&load().await?, game.revision, id)?;
                self.start(player, id, new).await.map(Outcome::Played)
            }
            Action::Delete => self.delete(player, game.id).await,
        }
    }

    /// Makes a change that was asked for at `revision`, if the game is still there.
    async fn make_change(
        &self,
        player: &Player,
        mut stored: StoredGame,
        revision: Option<i64>,
        change: Change,
    ) -> Result<Outcome, PlayError> {
        let (id, revision) = (stored.id, revision.ok_or(Refusal::NoRevision)?);
        if stored.revision == revision {
            let next = StoredGame {
                game: change.applied_to(stored.game, seed(id))?,
                revision: revision + 1,
                last_change: change.to_string(),
                played_at: player.now,
                ..stored
            };
            let is_saved = match revision {
                UNSAVED => self.insert(player, &next).await?,
                _ => self.store.update(&next).await?,
            };
            if is_saved {
                return Ok(Outcome::Played(id));
            }
            // It may be stored all the same, by this request or by the first of a double click.
            stored = self.game(player, id).await?;
        }
        if change.is_repeat(&stored, revision) {
            Ok(Outcome::Played(id))
        } else {
            Err(PlayError::Stale)
        }
    }

    async fn receive(
        &self,
        player: &Player,
        stored: StoredGame,
        revision: Option<i64>,
        text: &str,
    ) -> Result<Outcome, PlayError> {
        if stored.game.setup().opponent != Opponent::Message {
            return Err(Refusal::NotByMessage.into());
        }
        match message::receive(&stored.game, text).map_err(Refusal::BadMessage)? {
            Received::Move(mv) => {
                self.make_change(player, stored, revision, Change::Receive(mv)).await
            }
            Received::Known(moves) if is_double_paste(&stored, revision, moves) => {
                Ok(Outcome::Played(stored.id))
            }
            Received::Known(moves) => Ok(Outcome::AlreadyKnown(moves)),
        }
    }

    async fn delete(&self, player: &Player, id: Uuid) -> Result<Outcome, PlayError> {
        match self.find(player, id).await {
            Ok(Some(_)) | Err(PlayError::Damaged(_)) => self.store.delete(player.id, id).await?,
            // A double click.
            Ok(None) => {}
            Err(error) => return Err(error),
        }
        Ok(Outcome::Deleted)
    }

    pub async fn delete_all(&self, player: &Player) -> Result<(), PlayError> {
        Ok(self.store.delete_all(player.id).await?)
    }
}

/// Whether a message that shows the game after `moves` moves is the one that was just played.
fn is_double_paste(stored: &StoredGame, revision: Option<i64>, moves: usize) -> bool {
    let turns = stored.game.turns();
    let (Some(last), Some(revision)) = (turns.last(), revision) else { return false };
    moves == turns.len() && Change::Receive(last.mv).is_repeat(stored, revision)
}
