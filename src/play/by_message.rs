//! Games by message: what to send, what an answer comes to, and which game it belongs to.

use std::cmp::Reverse;

use uuid::Uuid;

use super::action::Outcome;
use super::change::is_repeat;
use super::error::{PlayError, Refusal};
use super::service::{Play, Player};
use crate::game::{Change, Game, Kind, Name, Opponent};
use crate::message::{self, Reading, Received, write};
use crate::store::{GameFilter, StoredGame};

/// How many of the latest games an answer is looked for in.
const GAMES_SEARCHED: u32 = 200;
const GAMES_OFFERED: usize = 10;

/// Whether the player has set up a game by message, and has yet to make its first move.
pub fn is_invitation(stored: &StoredGame) -> bool {
    let (game, setup) = (&stored.game, stored.game.setup());
    let is_untouched = game.turns().is_empty() && stored.last_change.is_none();
    let is_own = setup.opponent == Opponent::Message && setup.kind != Kind::Joined;
    is_own && is_untouched && game.awaits_take()
}

pub fn message_to_send(link: &str, stored: &StoredGame) -> Option<String> {
    let invitation = || is_invitation(stored).then(|| write::challenge(link, stored.game.setup()));
    write::outgoing(link, &stored.game).or_else(invitation)
}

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
                let is_current = revision.ok_or(Refusal::NoRevision)? == stored.revision;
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
            _ => Err(Refusal::NotByMessage.into()),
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

    /// The few games that a message may belong to, the likeliest first.
    pub async fn games_fitting(
        &self,
        player: &Player,
        reading: &Reading,
    ) -> Result<Vec<StoredGame>, PlayError> {
        let games = self.store.recent_by_message(player.id, GAMES_SEARCHED).await?;
        let mut games = Vec::from_iter(games.into_iter().flatten());
        games.retain(|stored| fits(reading, &stored.game));
        games.sort_by_key(|stored| Reverse((stored.game.awaits_answer(), stored.played_at)));
        games.truncate(GAMES_OFFERED);
        Ok(games)
    }
}

fn received(game: &Game, text: &str) -> Result<Received, Refusal> {
    if game.setup().opponent != Opponent::Message {
        return Err(Refusal::NotByMessage);
    }
    message::receive(game, text).map_err(|fault| Refusal::from(fault).quoting(text))
}

/// Whether a message that shows the game after `moves` moves is the one that was just played.
fn is_double_paste(stored: &StoredGame, revision: Option<i64>, moves: usize) -> bool {
    let turns = stored.game.turns();
    let (Some(last), Some(revision)) = (turns.last(), revision) else { return false };
    moves == turns.len() && is_repeat(stored, revision, Change::Receive(last.mv))
}

/// Whether a message has the game's next move, or its last, or all of them.
fn fits(reading: &Reading, game: &Game) -> bool {
    let rules = game.setup().rules;
    let Ok((moves, end)) = reading.play(rules) else { return false };
    let ending = reading.terms.ending.as_ref().and_then(|term| term.get().ok());
    let is_next = game.awaits_answer()
        && (moves.is_empty() || reading.start == game.position())
        && rules.options(&game.position()).any(|(_, after)| after == end);
    let last_start = game.turns().last().map(|turn| turn.before);
    let is_last = !moves.is_empty()
        && end == game.position()
        && [last_start, Some(game.setup().start)].contains(&Some(reading.start));
    ending.is_none_or(|ending| ending.value == rules.ending) && (is_next || is_last)
}
