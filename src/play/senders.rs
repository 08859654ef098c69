//! Who a pasted text may be from. The player says which, so nothing here chooses for them.

use std::cmp::Reverse;

use super::error::PlayError;
use super::service::{Play, Player};
use crate::game::{Game, Position, Seat};
use crate::message::{self, MessageError, Paste, Received};
use crate::store::StoredGame;

/// How many of the latest games the text is tried in.
const GAMES_TRIED: u32 = 200;
const GAMES_LISTED: usize = 20;
/// How long a finished game is still listed.
const DAYS_LISTED: u32 = 30;

/// One of the player's games by message.
pub struct Sender {
    pub stored: StoredGame,
    /// What its board would make of the text.
    pub received: Result<Received, MessageError>,
    /// The text shows piles that a move in this game left, or quotes those that it stands at.
    is_shown: bool,
    /// The text has the opponent's name in it.
    is_named: bool,
}

impl Sender {
    fn of(stored: StoredGame, paste: &Paste, shown: &[Position]) -> Self {
        let game = &stored.game;
        Self {
            received: message::receive(game, paste),
            is_shown: is_shown(game, shown),
            is_named: game.setup().name(Seat::Opponent).is_some_and(|name| paste.contains(name)),
            stored,
        }
    }

    pub fn fits(&self) -> bool {
        self.received.is_ok() || self.resigns()
    }

    pub fn resigns(&self) -> bool {
        self.received.as_ref().is_err_and(MessageError::is_resignation)
    }

    /// Whether the text fits this game alone among `all`, and nothing in it points to another.
    pub fn is_beyond_doubt(&self, all: &[Self]) -> bool {
        let is_rival =
            |other: &Self| other.fits() || other.is_shown || other.is_named && !self.is_named;
        self.fits() && !all.iter().any(|other| other.stored.id != self.stored.id && is_rival(other))
    }
}

/// Undone moves count, and so does the player's last one if a wrong answer has been tapped in since.
fn is_shown(game: &Game, shown: &[Position]) -> bool {
    let turns = game.turns_with_undone();
    let sent = turns.iter().rfind(|turn| turn.seat == Seat::Owner).map(|turn| turn.after);
    let has_had = |latest: &Position| turns.iter().any(|turn| turn.after == *latest);
    shown.first().is_some_and(has_had)
        || shown.iter().any(|&shown| shown == game.position() || Some(shown) == sent)
}

impl Play {
    /// The games by message that are under way or ended lately. Those that the text fits come first.
    pub async fn senders(&self, player: &Player, paste: &Paste) -> Result<Vec<Sender>, PlayError> {
        let games = self.store.recent_by_message(player.id, GAMES_TRIED).await?;
        let lately = player.now.days_earlier(DAYS_LISTED);
        let is_listed =
            |stored: &StoredGame| stored.game.winner().is_none() || stored.played_at >= lately;
        let games = games.into_iter().flatten().filter(is_listed);
        let shown = paste.latest_positions();
        let mut senders = Vec::from_iter(games.map(|stored| Sender::of(stored, paste, shown)));
        senders.sort_by_key(|sender @ Sender { stored, .. }| {
            let is_under_way = stored.game.winner().is_none();
            Reverse((sender.fits(), sender.is_shown, is_under_way, stored.played_at))
        });
        senders.truncate(GAMES_LISTED);
        Ok(senders)
    }
}
