//! A game as one row of the `games` table.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};
use uuid::Uuid;

use super::writer::Statement;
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

impl Stored {
    /// Binds `?1` to `?10`: id, player, moves, played, revision, last_change, played_at, listed,
    /// mover and winner.
    pub(super) fn bind_play(&self, statement: Statement) -> Statement {
        let game = &self.game;
        let moves: Vec<String> =
            game.turns_with_undone().iter().map(|t| t.mv.to_string()).collect();
        statement
            .bind(self.id)
            .bind(self.player)
            .bind(moves.join(" "))
            .bind(game.turns().len() as i64)
            .bind(self.revision)
            .bind(&self.last_change)
            .bind(self.played_at)
            .bind(is_listed(game))
            .bind(game.mover().keyword())
            .bind(game.winner().map(Keyword::keyword))
    }

    /// Binds the next nine: heaps, ending, max_take, opponent, starter, both names, dealt and lesson.
    pub(super) fn bind_setup(&self, statement: Statement) -> Statement {
        let setup = self.game.setup();
        statement
            .bind(setup.start.to_string())
            .bind(setup.rules.ending.keyword())
            .bind(setup.rules.max_take.map(TakeLimit::get))
            .bind(setup.opponent.keyword())
            .bind(setup.starter.keyword())
            .bind(setup.owner_name.as_ref().map_or("", Name::as_str))
            .bind(setup.opponent_name.as_ref().map_or("", Name::as_str))
            .bind(setup.origin == Origin::Dealt)
            .bind(setup.lesson())
    }
}

/// A game that its owner never moved in is left off the list. One by message is always listed,
/// since a challenge may be in the post.
fn is_listed(game: &Game) -> bool {
    game.setup().opponent == Opponent::Message
        || game.turns_with_undone().iter().any(|turn| game.setup().is_at_board(turn.seat))
}
