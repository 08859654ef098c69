//! Games by message: what to send, what an answer comes to, and which game it belongs to.

use std::cmp::Reverse;

use uuid::Uuid;

use super::change::is_repeat;
use super::error::{ActionError, PlayError};
use super::outcome::Outcome;
use super::service::{Play, Player};
use crate::game::{Change, Game, Name, Opponent};
use crate::message::{self, Clues, Fit, Reading, Received};
use crate::store::{GameFilter, StoredGame};

/// How many of the latest games an answer is looked for in.
const GAMES_SEARCHED: u32 = 200;
const GAMES_OFFERED: usize = 10;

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

    /// The few games that a text may be for, the likeliest first.
    pub async fn games_fitting(
        &self,
        player: &Player,
        text: &str,
        reading: Option<&Reading>,
    ) -> Result<Vec<StoredGame>, PlayError> {
        let games = self.store.recent_by_message(player.id, GAMES_SEARCHED).await?;
        if games.is_empty() {
            return Ok(Vec::new());
        }
        let clues = Clues::of(text, reading);
        let fitting = |stored: StoredGame| Some((clues.fit(&stored.game)?, stored));
        let mut games = Vec::from_iter(games.into_iter().flatten().filter_map(fitting));
        games.sort_by_key(|(fit, stored)| Reverse((*fit, stored.played_at)));
        // Every game that the text shows is offered. A guess is offered only if none is better.
        let least = games.first().map(|(best, _)| Fit::Earlier.min(*best));
        games.retain(|(fit, _)| Some(*fit) >= least);
        Ok(games.into_iter().take(GAMES_OFFERED).map(|(_, stored)| stored).collect())
    }
}

fn received(game: &Game, text: &str) -> Result<Received, ActionError> {
    if game.setup().opponent != Opponent::Message {
        return Err(ActionError::NotByMessage);
    }
    message::receive(game, text).map_err(|fault| ActionError::from(fault).quoting(text))
}

/// Whether a message that shows the game after `moves` moves is the one that was just played.
fn is_double_paste(stored: &StoredGame, revision: Option<i64>, moves: usize) -> bool {
    let turns = stored.game.turns();
    let (Some(last), Some(revision)) = (turns.last(), revision) else { return false };
    moves == turns.len() && is_repeat(stored, revision, Change::Receive(last.mv))
}
