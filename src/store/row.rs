//! A game as one row of the `games` table.

use serde::Serialize;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};
use uuid::Uuid;
use uuid::fmt::Simple;

use super::{Moment, PlayerId};
use crate::game::{Game, Keyword, Move, Name, Opponent, Origin, Rules, Setup, TakeLimit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub id: Uuid,
    pub player: PlayerId,
    pub game: Game,
    /// 1 when first stored, and one more with each change.
    pub revision: i64,
    /// What raised the revision last, such as `take B2`.
    pub last_change: String,
    pub played_at: Moment,
}

/// The SQL for whole games, given what follows the table's name.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT id, player, heaps, ending, max_take, opponent, starter, owner_name,
                    opponent_name, dealt, lesson, moves, played, revision, last_change, played_at
             FROM games ",
            $rest
        )
    };
}
pub(super) use select_games;

impl FromRow<'_, SqliteRow> for Stored {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let origin = match (row.try_get("lesson")?, row.try_get("dealt")?) {
            (Some(number), _) => Origin::Lesson(number),
            (None, true) => Origin::Dealt,
            (None, false) => Origin::Chosen,
        };
        let setup = Setup {
            start: parsed(row, "heaps", |text| text.parse().ok())?,
            rules: Rules {
                ending: parsed(row, "ending", Keyword::from_keyword)?,
                max_take: row.try_get::<Option<u32>, _>("max_take")?.and_then(TakeLimit::new),
            },
            opponent: parsed(row, "opponent", Keyword::from_keyword)?,
            starter: parsed(row, "starter", Keyword::from_keyword)?,
            owner_name: name(row, "owner_name")?,
            opponent_name: name(row, "opponent_name")?,
            origin,
        };
        let game = parsed(row, "moves", |text| {
            let moves: Option<Vec<Move>> = text.split_ascii_whitespace().map(Move::parse).collect();
            Game::replay(setup, moves?).ok()
        })?;
        Ok(Self {
            id: row.try_get("id")?,
            player: row.try_get("player")?,
            game: game.rewound_to(row.try_get::<u16, _>("played")?.into()),
            revision: row.try_get("revision")?,
            last_change: row.try_get("last_change")?,
            played_at: row.try_get("played_at")?,
        })
    }
}

pub(super) fn parsed<T>(
    row: &SqliteRow,
    column: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> sqlx::Result<T> {
    parse(row.try_get(column)?)
        .ok_or_else(|| sqlx::Error::Decode(format!("a stored row has a bad `{column}`").into()))
}

pub(super) fn name(row: &SqliteRow, column: &str) -> sqlx::Result<Option<Name>> {
    parsed(row, column, |text| Name::parse(text).ok())
}

/// The columns that play changes, with the two that say whose game it is.
#[derive(Serialize)]
pub(super) struct Play {
    pub id: Simple,
    pub player: Simple,
    pub moves: String,
    pub played: u16,
    pub revision: i64,
    pub last_change: String,
    pub played_at: i64,
    pub listed: bool,
    pub mover: &'static str,
    pub winner: Option<&'static str>,
}

impl Play {
    pub fn of(stored: &Stored) -> Self {
        let game = &stored.game;
        let moves: Vec<String> =
            game.turns_with_undone().iter().map(|turn| turn.mv.to_string()).collect();
        Self {
            id: stored.id.simple(),
            player: stored.player.0.simple(),
            moves: moves.join(" "),
            played: game.turns().len() as u16,
            revision: stored.revision,
            last_change: stored.last_change.clone(),
            played_at: stored.played_at.0,
            listed: is_listed(game),
            mover: game.mover().keyword(),
            winner: game.winner().map(Keyword::keyword),
        }
    }
}

/// A game that its owner never moved in is left off the list. One by message is always listed,
/// since a challenge may be in the post.
fn is_listed(game: &Game) -> bool {
    game.setup().opponent == Opponent::Message
        || game.turns_with_undone().iter().any(|turn| game.setup().is_at_board(turn.seat))
}
