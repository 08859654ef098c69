//! A game as a row to write.
//!
//! sqlx binds by position only, so a row travels as a JSON object, from which the SQL picks each
//! column by name.

use std::num::NonZeroU32;

use serde::Serialize;
use uuid::Uuid;
use uuid::fmt::Simple;

use super::stored::StoredGame;
use crate::game::{Keyword, Kind, Seat};

/// Every column of a new row.
#[derive(Clone, Serialize)]
pub struct NewRow {
    heaps: String,
    ending: &'static str,
    max_take: Option<u32>,
    takes: Option<String>,
    opponent: &'static str,
    starter: &'static str,
    owner_name: String,
    opponent_name: String,
    seating: &'static str,
    hints: bool,
    seed: Option<i64>,
    dealt: bool,
    asks_starter: bool,
    joined: bool,
    first_try: bool,
    lesson: Option<u8>,
    daily: Option<u32>,
    puzzle: Option<NonZeroU32>,
    scored: bool,
    sets_defaults: bool,
    #[serde(flatten)]
    changed: ChangedRow,
}

impl NewRow {
    pub fn of(stored: &StoredGame) -> Self {
        let setup = stored.game.setup();
        Self {
            heaps: setup.start.to_string(),
            ending: setup.rules.ending.keyword(),
            max_take: setup.rules.takes.limit(),
            takes: setup.rules.takes.set().map(|set| set.to_string()),
            opponent: setup.opponent.keyword(),
            starter: setup.starter.keyword(),
            owner_name: setup.name(Seat::Owner).unwrap_or_default().to_owned(),
            opponent_name: setup.name(Seat::Opponent).unwrap_or_default().to_owned(),
            seating: setup.seating.keyword(),
            hints: setup.has_hints,
            seed: setup.seed.map(u64::cast_signed),
            dealt: setup.kind.is_dealt(),
            asks_starter: setup.kind.asks_starter(),
            joined: setup.kind == Kind::Joined,
            first_try: matches!(setup.kind, Kind::FirstTry(_)),
            lesson: setup.kind.lesson(),
            daily: setup.kind.day(),
            puzzle: setup.kind.puzzle(),
            scored: stored.game.is_scored(),
            sets_defaults: setup.allows().sets_defaults,
            changed: ChangedRow::of(stored),
        }
    }
}

/// The columns that play changes, with the two that say whose game it is.
#[derive(Clone, Serialize)]
pub struct ChangedRow {
    id: Simple,
    player: Simple,
    moves: String,
    played: usize,
    resigned: Option<&'static str>,
    revision: i64,
    last_change: String,
    played_at: i64,
    listed: bool,
    mover: &'static str,
    winner: Option<&'static str>,
}

impl ChangedRow {
    pub fn of(stored: &StoredGame) -> Self {
        let game = &stored.game;
        let moves: Vec<String> =
            game.turns_with_undone().iter().map(|turn| turn.mv.to_string()).collect();
        Self {
            id: stored.id.simple(),
            player: stored.player.0.simple(),
            moves: moves.join(" "),
            played: game.turns().len(),
            resigned: game.resigned().map(Keyword::keyword),
            revision: stored.revision,
            last_change: stored.last_change.map(|change| change.to_string()).unwrap_or_default(),
            played_at: stored.played_at.0,
            listed: game.is_listed(),
            mover: game.mover().keyword(),
            winner: game.winner().map(Keyword::keyword),
        }
    }

    /// Its id, revision and last change, which tell it from any rival.
    pub fn version(&self) -> (Uuid, i64, String) {
        (self.id.into_uuid(), self.revision, self.last_change.clone())
    }
}

/// The SQL for the `played_at` of the row `new`. That is the clock's time, unless the clock has been
/// set back: the game just played must still be the player's latest. No real time nears `1 << 62`.
macro_rules! played_at {
    () => {
        "(SELECT coalesce(max(later.played_at) + 1, new ->> 'played_at') FROM games AS later
          WHERE later.player = unhex(new ->> 'player') AND later.listed IN (0, 1)
            AND later.played_at BETWEEN new ->> 'played_at' AND 1 << 62)"
    };
}
pub(super) use played_at;
