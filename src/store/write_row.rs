//! A game as a row to write.
//!
//! sqlx binds by position only, so a row travels as a JSON object, from which the SQL picks each
//! column by name.

use serde::Serialize;
use uuid::Uuid;
use uuid::fmt::Simple;

use super::columns::{PlayColumns, SetupColumns};
use super::stored::StoredGame;
use crate::game::{Keyword, Kind, Seat};

/// The SQL for the `played_at` of the row `new`. That is the clock's time, unless the clock has been
/// set back: the game just played must still be the player's latest. No real time nears `1 << 62`.
pub const PLAYED_AT: &str =
    "(SELECT coalesce(max(later.played_at) + 1, new ->> 'played_at') FROM games AS later
      WHERE later.player = unhex(new ->> 'player') AND later.listed IN (0, 1)
        AND later.played_at BETWEEN new ->> 'played_at' AND 1 << 62)";

#[derive(Clone, Serialize)]
pub struct NewRow {
    /// Whether it gets a `chosen_at`.
    sets_defaults: bool,
    #[serde(flatten)]
    setup: SetupColumns,
    #[serde(flatten)]
    changed: ChangedRow,
}

impl NewRow {
    pub fn of(stored: &StoredGame) -> Self {
        let setup = stored.game.setup();
        let columns = SetupColumns {
            heaps: setup.start.to_string(),
            ending: setup.rules.ending.keyword().into(),
            max_take: setup.rules.takes.limit().map(i64::from),
            takes: setup.rules.takes.set().map(|set| set.to_string()),
            counting: setup.counting.keyword().into(),
            opponent: setup.opponent.keyword().into(),
            starter: setup.starter.keyword().into(),
            owner_name: setup.name(Seat::Owner).unwrap_or_default().into(),
            opponent_name: setup.name(Seat::Opponent).unwrap_or_default().into(),
            seating: setup.seating.keyword().into(),
            hints: setup.has_hints.into(),
            seed: setup.seed.map(u64::cast_signed),
            dealt: setup.kind.is_dealt().into(),
            asks_starter: setup.kind.asks_starter().into(),
            joined: (setup.kind == Kind::Joined).into(),
            first_try: matches!(setup.kind, Kind::FirstTry(_)).into(),
            lesson: setup.kind.lesson().map(i64::from),
            daily: setup.kind.day().map(i64::from),
            puzzle: setup.kind.puzzle().map(|number| number.get().into()),
            scored: stored.game.is_scored().into(),
        };
        let sets_defaults = setup.allows().sets_defaults;
        Self { sets_defaults, setup: columns, changed: ChangedRow::of(stored) }
    }
}

/// What play changes, with the two columns that say whose game it is.
#[derive(Clone, Serialize)]
pub struct ChangedRow {
    id: Simple,
    player: Simple,
    played_at: i64,
    #[serde(flatten)]
    play: PlayColumns,
}

impl ChangedRow {
    pub fn of(stored: &StoredGame) -> Self {
        let game = &stored.game;
        let moves = Vec::from_iter(game.turns_with_undone().iter().map(|turn| turn.mv.to_string()));
        let play = PlayColumns {
            moves: moves.join(" "),
            played: game.turns().len() as i64,
            resigned: game.resigned().map(|seat| seat.keyword().into()),
            revision: stored.revision,
            last_change: stored.last_change.map(|change| change.to_string()).unwrap_or_default(),
            listed: game.is_listed().into(),
            mover: game.mover().keyword().into(),
            winner: game.winner().map(|seat| seat.keyword().into()),
        };
        let (id, player) = (stored.id.simple(), stored.player.0.simple());
        Self { id, player, played_at: stored.played_at.0, play }
    }

    /// Its id, revision and last change, which tell it from any rival.
    pub fn version(&self) -> (Uuid, i64, String) {
        (self.id.into_uuid(), self.play.revision, self.play.last_change.clone())
    }
}
