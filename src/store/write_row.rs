//! A game as a row to write.
//!
//! sqlx binds by position only, so a row travels as a JSON object, from which the SQL picks each
//! column by name.

use std::num::NonZeroU32;

use serde::Serialize;
use uuid::fmt::Simple;

use super::stored::StoredGame;
use crate::game::{Game, Keyword, Opponent, Origin, Seat};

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
    lesson: Option<u8>,
    daily: Option<u32>,
    puzzle: Option<NonZeroU32>,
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
            dealt: setup.origin == Origin::Dealt,
            lesson: setup.lesson(),
            daily: setup.daily(),
            puzzle: setup.puzzle(),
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
            last_change: stored.last_change.clone(),
            played_at: stored.played_at.0,
            listed: is_listed(game),
            mover: game.mover().keyword(),
            winner: game.winner().map(Keyword::keyword),
        }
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

/// Lessons are left off the list, and so is a game that its owner never moved in. One by message is
/// always listed, since a challenge may be in the post.
fn is_listed(game: &Game) -> bool {
    let setup = game.setup();
    let has_moved = game.turns_with_undone().iter().any(|turn| setup.is_at_board(turn.seat));
    setup.opponent == Opponent::Message || has_moved && setup.lesson().is_none()
}
