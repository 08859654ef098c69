//! Reading games from their rows.
//!
//! The rows of a query come as one JSON array of objects, because sqlx copies each value of each
//! row by itself, and wakes the caller for each row.

use std::num::NonZeroU32;

use serde::Deserialize;
use sqlx::Sqlite;
use sqlx::query::QueryScalar;
use sqlx::sqlite::{SqliteArguments, SqliteExecutor};
use uuid::Uuid;

use super::moment::Moment;
use super::stored::{DamagedGame, Loaded, PlayerId, StoredGame};
use crate::game::{Change, Game, Keyword, Kind, Move, Name, Position, Rules, Setup, Takes};
use crate::learning::Lesson;

pub type GamesQuery = QueryScalar<'static, Sqlite, Vec<u8>, SqliteArguments>;

/// A [`GamesQuery`], given what follows `SELECT * FROM games`.
macro_rules! select_games {
    ($rest:literal) => {
        sqlx::query_scalar(concat!(
            "SELECT json_group_array(json_object(
                 'id', hex(id), 'player', hex(player), 'heaps', heaps, 'ending', ending,
                 'max_take', max_take, 'opponent', opponent, 'starter', starter,
                 'owner_name', owner_name, 'opponent_name', opponent_name, 'dealt', dealt,
                 'lesson', lesson, 'moves', moves, 'played', played, 'revision', revision,
                 'last_change', last_change, 'played_at', played_at, 'takes', takes,
                 'hints', hints, 'seed', seed, 'seating', seating, 'daily', daily,
                 'puzzle', puzzle, 'resigned', resigned, 'first_try', first_try,
                 'joined', joined, 'asks_starter', asks_starter, 'chosen_at', chosen_at))
             FROM (SELECT * FROM games ",
            $rest,
            ")"
        ))
    };
}
pub(super) use select_games;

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

/// Each type holds whatever its column can, so that a damaged row fails alone.
#[derive(Deserialize)]
struct Row {
    id: String,
    player: String,
    heaps: String,
    ending: String,
    max_take: Option<i64>,
    opponent: String,
    starter: String,
    owner_name: String,
    opponent_name: String,
    dealt: i64,
    lesson: Option<i64>,
    moves: String,
    played: i64,
    revision: i64,
    last_change: String,
    played_at: i64,
    takes: Option<String>,
    hints: i64,
    seed: Option<i64>,
    seating: String,
    daily: Option<i64>,
    puzzle: Option<i64>,
    resigned: Option<String>,
    first_try: i64,
    joined: i64,
    asks_starter: i64,
    chosen_at: Option<i64>,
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
                let (revision, last_change) = (self.revision, Change::parse(&self.last_change));
                Ok(StoredGame { id, player, game, revision, last_change, played_at })
            }
            Err(column) => {
                tracing::error!(game = %id, column, "a game is damaged, and can only be deleted");
                Err(DamagedGame { id, player, played_at })
            }
        })
    }

    fn game(&self) -> Result<Game, BadColumn> {
        if !(1..i64::MAX).contains(&self.revision) {
            return Err("revision");
        }
        let moves: Option<Vec<Move>> =
            self.moves.split_ascii_whitespace().map(Move::parse).collect();
        let game = Game::replay(self.setup()?, moves.ok_or("moves")?).map_err(|_| "moves")?;
        let played = usize::try_from(self.played).ok().filter(|&moves| moves <= game.turns().len());
        let mut game = game.rewound_to(played.ok_or("played")?);
        if let Some(seat) = &self.resigned {
            Keyword::from_keyword(seat)
                .and_then(|seat| game.resign(seat).ok())
                .ok_or("resigned")?;
        }
        Ok(game)
    }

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

    fn setup(&self) -> Result<Setup, BadColumn> {
        let (start, rules) =
            (Position::parse_start(&self.heaps).map_err(|_| "heaps")?, self.rules()?);
        rules.check_start(&start).map_err(|_| "takes")?;
        Ok(Setup {
            start,
            rules,
            opponent: Keyword::from_keyword(&self.opponent).ok_or("opponent")?,
            starter: Keyword::from_keyword(&self.starter).ok_or("starter")?,
            owner_name: Name::parse(&self.owner_name).map_err(|_| "owner_name")?,
            opponent_name: Name::parse(&self.opponent_name).map_err(|_| "opponent_name")?,
            seating: Keyword::from_keyword(&self.seating).ok_or("seating")?,
            has_hints: self.hints != 0,
            seed: self.seed.map(i64::cast_unsigned),
            kind: self.kind()?,
        })
    }

    fn kind(&self) -> Result<Kind, BadColumn> {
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
        match self.chosen_at {
            _ if !(0..=1).contains(&self.dealt) => Err("dealt"),
            Some(_) => Ok(Kind::Chosen { is_dealt, asks_starter }),
            None if self.joined != 0 => Ok(Kind::Joined),
            None => Ok(Kind::Plain),
        }
    }
}
