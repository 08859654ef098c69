//! Games by message: what an answer comes to, and who it is played with.

use uuid::Uuid;

use super::change::is_repeat;
use super::error::{ActionError, PlayError};
use super::outcome::Outcome;
use super::service::{Play, Player};
use crate::game::{Change, Game, Name, Opponent};
use crate::message::{self, Paste, Received};
use crate::store::{GameFilter, StoredGame};

impl Play {
    pub(super) async fn read(
        &self,
        player: &Player,
        stored: StoredGame,
        revision: Option<i64>,
        text: &str,
    ) -> Result<Outcome, PlayError> {
        match received(&stored.game, text)? {
            // Once the game is over, the last stone can change nothing.
            Received::Unconfirmed(mv) if stored.game.awaits_answer() => {
                let is_current = revision.ok_or(ActionError::NoRevision)? == stored.revision;
                if is_current { Ok(Outcome::Proposed(mv)) } else { Err(PlayError::Stale) }
            }
            received => self.accept(player, stored, revision, received).await,
        }
    }

    pub(super) async fn receive(
        &self,
        player: &Player,
        stored: StoredGame,
        revision: Option<i64>,
        text: &str,
    ) -> Result<Outcome, PlayError> {
        let received = received(&stored.game, text)?;
        self.accept(player, stored, revision, received).await
    }

    async fn accept(
        &self,
        player: &Player,
        stored: StoredGame,
        revision: Option<i64>,
        received: Received,
    ) -> Result<Outcome, PlayError> {
        let mv = match received {
            Received::Move(mv) => mv,
            Received::Unconfirmed(mv) => mv.value,
            Received::Known(moves) if is_double_paste(&stored, revision, moves) => {
                return Ok(Outcome::Played(stored.id));
            }
            Received::Known(moves) => return Ok(Outcome::AlreadyKnown(moves)),
        };
        self.make_change(player, stored, revision, Change::Receive(mv)).await
    }

    /// A game by message of the player's own.
    pub async fn game_by_message(
        &self,
        player: &Player,
        id: Uuid,
    ) -> Result<StoredGame, PlayError> {
        let stored = self.game(player, id).await?;
        match stored.game.setup().opponent {
            Opponent::Message => Ok(stored),
            _ => Err(ActionError::NotByMessage.into()),
        }
    }

    pub async fn name_opponent(
        &self,
        stored: &StoredGame,
        name: Option<Name>,
    ) -> Result<(), PlayError> {
        Ok(self.store.name_opponent(stored, name.as_ref().map_or("", Name::as_str)).await?)
    }

    /// From one game by message, another in which it is the player's turn.
    pub async fn next_awaiting(&self, from: &StoredGame) -> Result<Option<Uuid>, PlayError> {
        if from.game.setup().opponent != Opponent::Message {
            return Ok(None);
        }
        let awaiting = self.store.list(from.player, GameFilter::Awaiting, None, 2).await?;
        Ok(awaiting.iter().flatten().map(|stored| stored.id).find(|&id| id != from.id))
    }
}

fn received(game: &Game, text: &str) -> Result<Received, ActionError> {
    if game.setup().opponent != Opponent::Message {
        return Err(ActionError::NotByMessage);
    }
    let paste = Paste::new(text);
    message::receive(game, &paste).map_err(|fault| ActionError::from(fault).quoting(&paste))
}

/// Whether a message that shows the game after `moves` moves is the one that was just played.
fn is_double_paste(stored: &StoredGame, revision: Option<i64>, moves: usize) -> bool {
    let turns = stored.game.turns();
    let (Some(last), Some(revision)) = (turns.last(), revision) else { return false };
    moves == turns.len() && is_repeat(stored, revision, Change::Receive(last.mv))
}
