//! Acting on a game: load it, apply the action, and have the store keep the result.

use uuid::Uuid;

use super::change::Change;
use super::error::{PlayError, Refusal};
use super::follow_up::FollowUp;
use super::load::GameRef;
use super::service::{Play, Player};
use super::start::{UNSAVED, seed};
use crate::game::Move;
use crate::message::Stated;
use crate::store::StoredGame;

#[derive(Clone, Copy)]
pub enum Action<'a> {
    Change(Change),
    /// A correspondent's message, as it was pasted. A move that no state confirms is previewed.
    Read(&'a str),
    /// The same, but any move is played.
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
    /// Nothing changed. The message seems to make this move.
    Proposed(Stated<Move>),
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
        match action {
            Action::Change(change) => {
                self.make_change(player, load().await?, game.revision, change).await
            }
            Action::Read(text) => self.read(player, load().await?, game.revision, text).await,
            Action::Receive(text) => self.receive(player, load().await?, game.revision, text).await,
            Action::FollowUp(follow_up, id) => {
                let new = follow_up.game(&load().await?, game.revision, id)?;
                self.start(player, id, new).await.map(Outcome::Played)
            }
            Action::Delete => self.delete(player, game.id).await,
        }
    }

    /// Makes a change that was asked for at `revision`, if the game is still there.
    pub(super) async fn make_change(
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
