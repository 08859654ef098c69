//! A game as one row of the `games` table.
//!
//! sqlx binds by position only, so a row on its way in travels as a JSON object, from which the
//! SQL picks each column by name.

use std::fmt;

use serde::Serialize;
use sqlx::sqlite::SqliteRow;
use sqlx::{Decode, Row, Sqlite, Type};
use uuid::Uuid;
use uuid::fmt::Simple;

use super::moment::Moment;
use crate::course::Lesson;
use crate::game::{
    Game, Keyword, Move, Name, Opponent, Origin, Position, Rules, Seat, Setup, TakeLimit,
};

/// One browser. Whoever knows the id owns the games, so it cannot be printed by accident.
#[derive(Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct PlayerId(pub Uuid);

impl fmt::Debug for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PlayerId(..)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: Uuid,
    pub player: PlayerId,
    pub game: Game,
    /// 1 when first stored, and one more with each change.
    pub revision: i64,
    /// What raised the revision last, such as `take B2`.
    pub last_change: String,
    pub played_at: Moment,
}

/// A row that holds no game. Enough of it can be read to list it and to delete it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedGame {
    pub id: Uuid,
    pub player: PlayerId,
    pub played_at: Moment,
}

pub type Loaded = Result<StoredGame, DamagedGame>;

/// The name of a column whose value is out of range.
#[derive(Debug)]
pub struct BadColumn(pub &'static str);

/// A column's value, which `check` must accept.
pub fn column<'r, Raw: Decode<'r, Sqlite> + Type<Sqlite>, T>(
    row: &'r SqliteRow,
    name: &'static str,
    check: impl FnOnce(Raw) -> Option<T>,
) -> Result<T, BadColumn> {
    row.try_get(name).ok().and_then(check).ok_or(BadColumn(name))
}

pub fn name(text: &str) -> Option<Option<Name>> {
    Name::parse(text).ok()
}

/// `None` for a row that does not even say which game it is, or whose.
pub fn read(row: &SqliteRow) -> Option<Loaded> {
    let key = || {
        Ok(DamagedGame {
            id: column(row, "id", Some)?,
            player: column(row, "player", Some)?,
            played_at: column(row, "played_at", Some)?,
        })
    };
    let key = key().inspect_err(|BadColumn(column)| tracing::error!(column, "a row is damaged"));
    let key = key.ok()?;
    Some(read_game(row, key).map_err(|BadColumn(column)| {
        tracing::error!(game = %key.id, column, "a game is damaged, and can only be deleted");
        key
    }))
}

fn read_game(row: &SqliteRow, key: DamagedGame) -> Result<StoredGame, BadColumn> {
    let setup = read_setup(row)?;
    let game = column(row, "moves", |text: &str| {
        let moves: Option<Vec<Move>> = text.split_ascii_whitespace().map(Move::parse).collect();
        Game::replay(setup, moves?).ok()
    })?;
    let played = column(row, "played", |played: u16| {
        Some(played.into()).filter(|&played| played <= game.turns().len())
    })?;
    Ok(StoredGame {
        id: key.id,
        player: key.player,
        game: game.rewound_to(played),
        revision: column(row, "revision", |n: i64| (1..i64::MAX).contains(&n).then_some(n))?,
        last_change: column(row, "last_change", Some)?,
        played_at: key.played_at,
    })
}

fn read_setup(row: &SqliteRow) -> Result<Setup, BadColumn> {
    let max_take = column(row, "max_take", |most: Option<u32>| match most {
        Some(most) => TakeLimit::new(most).map(Some),
        None => Some(None),
    })?;
    let besides_lessons = column(row, "dealt", |dealt: i64| match dealt {
        0 => Some(Origin::Chosen),
        1 => Some(Origin::Dealt),
        _ => None,
    })?;
    let origin = column(row, "lesson", |lesson: Option<u8>| match lesson {
        Some(number) => Lesson::numbered(number).map(|_| Origin::Lesson(number)),
        None => Some(besides_lessons),
    })?;
    Ok(Setup {
        start: column(row, "heaps", |text| Position::parse_start(text).ok())?,
        rules: Rules { ending: column(row, "ending", Keyword::from_keyword)?, max_take },
        opponent: column(row, "opponent", Keyword::from_keyword)?,
        starter: column(row, "starter", Keyword::from_keyword)?,
        owner_name: column(row, "owner_name", name)?,
        opponent_name: column(row, "opponent_name", name)?,
        origin,
    })
}

/// Every column of a new row.
#[derive(Clone, Serialize)]
pub struct NewRow {
    heaps: String,
    ending: &'static str,
    max_take: Option<u32>,
    opponent: &'static str,
    starter: &'static str,
    owner_name: String,
    opponent_name: String,
    dealt: bool,
    lesson: Option<u8>,
    #[serde(flatten)]
    progress: Progress,
}

impl NewRow {
    pub fn of(stored: &StoredGame) -> Self {
        let setup = stored.game.setup();
        Self {
            heaps: setup.start.to_string(),
            ending: setup.rules.ending.keyword(),
            max_take: setup.rules.max_take.map(TakeLimit::get),
            opponent: setup.opponent.keyword(),
            starter: setup.starter.keyword(),
            owner_name: setup.name(Seat::Owner).unwrap_or_default().to_owned(),
            opponent_name: setup.name(Seat::Opponent).unwrap_or_default().to_owned(),
            dealt: setup.origin == Origin::Dealt,
            lesson: setup.lesson(),
            progress: Progress::of(stored),
        }
    }
}

/// The columns that play changes, with the two that say whose game it is.
#[derive(Clone, Serialize)]
pub struct Progress {
    pub id: Simple,
    player: Simple,
    moves: String,
    played: usize,
    pub revision: i64,
    pub last_change: String,
    played_at: i64,
    listed: bool,
    mover: &'static str,
    winner: Option<&'static str>,
}

impl Progress {
    pub fn of(stored: &StoredGame) -> Self {
        let game = &stored.game;
        let moves: Vec<String> =
            game.turns_with_undone().iter().map(|turn| turn.mv.to_string()).collect();
        Self {
            id: stored.id.simple(),
            player: stored.player.0.simple(),
            moves: moves.join(" "),
            played: game.turns().len(),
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
