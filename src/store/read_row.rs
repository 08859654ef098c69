//! Reading games from their rows.
//!
//! The rows of a query come as one JSON array, because sqlx copies each value of each
//! row by itself, and wakes the caller for each row.

use std::num::NonZeroU32;

use serde::Deserialize;
use sqlx::Sqlite;
use sqlx::query::QueryScalar;
use sqlx::sqlite::{SqliteArguments, SqliteExecutor};
use uuid::Uuid;

use super::columns::{PlayColumns, SetupColumns};
use super::moment::Moment;
use super::stored::{DamagedGame, Loaded, PlayerId, StoredGame};
use crate::game::{Change, Game, Keyword, Kind, Move, Name, Position, Rules, Setup, Takes};
use crate::learning::Lesson;

pub type GamesQuery = QueryScalar<'static, Sqlite, Vec<u8>, SqliteArguments>;

/// A [`GamesQuery`], given what follows `SELECT * FROM games`.
macro_rules! select_games {
    ($rest:literal) => {{
        static SQL: std::sync::LazyLock<String> =
            std::sync::LazyLock::new(|| $crate::store::read_row::select_sql($rest));
        sqlx::query_scalar(SQL.as_str())
    }};
}
pub(super) use select_games;

/// Each row is an array with the fields of a [`Row`], in order.
pub fn select_sql(rest: &str) -> String {
    let (setup, play) = (SetupColumns::NAMES, PlayColumns::NAMES);
    format!(
        "SELECT json_group_array(json_array(
             hex(id), hex(player), played_at, chosen_at, json_array({setup}), json_array({play})))
         FROM (SELECT * FROM games {rest})"
    )
}

/// In no promised order. A row that does not even say which game it is, or whose, is left out.
pub async fn fetch(
    query: GamesQuery,
    reader: impl SqliteExecutor<'_>,
) -> sqlx::Result<Vec<Loaded>> {
    let json = query.fetch_one(reader).await?;
    let (text, ..) = encoding_rs::UTF_8.decode(&json);
    let rows: Vec<Row> =
        serde_json::from_str(&text).map_err(|error| sqlx::Error::Decode(error.into()))?;
    Ok(rows.into_iter().filter_map(Row::read).collect())
}

#[derive(Deserialize)]
struct Row {
    id: String,
    player: String,
    played_at: i64,
    chosen_at: Option<i64>,
    setup: SetupColumns,
    play: PlayColumns,
}

/// The name of a column whose value is out of range.
type BadColumn = &'static str;

impl Row {
    fn read(self) -> Option<Loaded> {
        let (Ok(id), Ok(player)) = (Uuid::try_parse(&self.id), Uuid::try_parse(&self.player))
        else {
            tracing::error!(id = self.id, "a row's id or player is damaged");
            return None;
        };
        let (player, played_at) = (PlayerId(player), Moment(self.played_at));
        Some(match self.game() {
            Ok(game) => {
                let (revision, last_change) =
                    (self.play.revision, Change::parse(&self.play.last_change));
                Ok(StoredGame { id, player, game, revision, last_change, played_at })
            }
            Err(column) => {
                tracing::error!(game = %id, column, "a game is damaged, and can only be deleted");
                Err(DamagedGame { id, player, played_at })
            }
        })
    }

    fn game(&self) -> Result<Game, BadColumn> {
        if !(1..i64::MAX).contains(&self.play.revision) {
            return Err("revision");
        }
        let moves: Option<Vec<Move>> =
            self.play.moves.split_ascii_whitespace().map(Move::parse).collect();
        let setup = self.setup.read(self.chosen_at.is_some())?;
        let game = Game::replay(setup, moves.ok_or("moves")?).map_err(|_| "moves")?;
        let played =
            usize::try_from(self.play.played).ok().filter(|&moves| moves <= game.turns().len());
        let mut game = game.rewound_to(played.ok_or("played")?);
        if let Some(seat) = &self.play.resigned {
            Keyword::from_keyword(seat)
                .and_then(|seat| game.resign(seat).ok())
                .ok_or("resigned")?;
        }
        Ok(game)
    }
}

impl SetupColumns {
    fn rules(&self) -> Result<Rules, BadColumn> {
        let takes = match (self.max_take, &self.takes) {
            (None, None) => Takes::Any,
            (Some(most), None) => {
                u32::try_from(most).ok().and_then(Takes::up_to).ok_or("max_take")?
            }
            (None, Some(list)) => list.parse().map_err(|_| "takes")?,
            (Some(_), Some(_)) => return Err("takes"),
        };
        Ok(Rules { ending: Keyword::from_keyword(&self.ending).ok_or("ending")?, takes })
    }

    fn read(&self, is_chosen: bool) -> Result<Setup, BadColumn> {
        let (start, rules) =
            (Position::parse_start(&self.heaps).map_err(|_| "heaps")?, self.rules()?);
        rules.check_start(&start).map_err(|_| "takes")?;
        let setup = Setup {
            start,
            rules,
            counting: Keyword::from_keyword(&self.counting).ok_or("counting")?,
            opponent: Keyword::from_keyword(&self.opponent).ok_or("opponent")?,
            starter: Keyword::from_keyword(&self.starter).ok_or("starter")?,
            owner_name: Name::parse(&self.owner_name).map_err(|_| "owner_name")?,
            opponent_name: Name::parse(&self.opponent_name).map_err(|_| "opponent_name")?,
            seating: Keyword::from_keyword(&self.seating).ok_or("seating")?,
            has_hints: self.hints != 0,
            seed: self.seed.map(i64::cast_unsigned),
            kind: self.kind(is_chosen)?,
        };
        setup.check_counting().map_err(|_| "counting")?;
        Ok(setup)
    }

    fn kind(&self, is_chosen: bool) -> Result<Kind, BadColumn> {
        if let Some(number) = self.lesson {
            let lesson = u8::try_from(number).ok().and_then(Lesson::numbered);
            let lesson = lesson.filter(|lesson| lesson.questions().is_none());
            return lesson.map(Lesson::kind).ok_or("lesson");
        }
        if let Some(day) = self.daily {
            let day = u32::try_from(day).map_err(|_| "daily")?;
            return Ok(if self.first_try != 0 { Kind::FirstTry(day) } else { Kind::Practice(day) });
        }
        if let Some(number) = self.puzzle {
            let number = u32::try_from(number).ok().and_then(NonZeroU32::new);
            return number.map(Kind::Puzzle).ok_or("puzzle");
        }
        let (is_dealt, asks_starter) = (self.dealt == 1, self.asks_starter != 0);
        match is_chosen {
            _ if !(0..=1).contains(&self.dealt) => Err("dealt"),
            true => Ok(Kind::Chosen { is_dealt, asks_starter }),
            false if self.joined != 0 => Ok(Kind::Joined),
            false => Ok(Kind::Plain),
        }
    }
}
