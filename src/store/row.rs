//! A game as one row of the `games` table.

use serde::{Deserialize, Serialize};
use sqlx::SqlitePool;
use uuid::Uuid;
use uuid::fmt::Simple;

use super::writer::Statement;
use super::{Moment, PlayerId, Store, StoreError};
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

/// The SQL for whole games, given what follows the table's name. They come as one JSON array,
/// because sqlx copies each value of each row by itself, and wakes the caller for each row.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT json_group_array(json_array(
                 hex(id), hex(player), heaps, ending, max_take, opponent, starter, owner_name,
                 opponent_name, dealt, lesson, moves, played, revision, last_change, played_at))
             FROM (SELECT * FROM games ",
            $rest,
            ")"
        )
    };
}
pub(super) use select_games;

/// The columns of `select_games!`, in its order. Each type holds whatever its column can, so that
/// a damaged row fails in `decode`, alone, and not in `fetch` with the others.
#[derive(Deserialize)]
pub(super) struct Row {
    pub id: Uuid,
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
}

impl Row {
    pub async fn fetch(query: Statement, readers: &SqlitePool) -> Result<Vec<Self>, StoreError> {
        let rows = query.fetch_one(readers).await?;
        serde_json::from_str(&String::from_utf8_lossy(sqlx::Row::try_get(&rows, 0)?))
            .map_err(|error| StoreError::Unreadable(error.to_string()))
    }

    pub fn decode(self) -> Result<Stored, StoreError> {
        let bad = |column| StoreError::Unreadable(format!("a stored row has a bad `{column}`"));
        let max_take = self.max_take.map(u32::try_from).transpose().map_err(|_| bad("max_take"))?;
        let played = self.played.try_into().map_err(|_| bad("played"))?;
        let setup = Setup {
            start: self.heaps.parse().map_err(|_| bad("heaps"))?,
            rules: Rules {
                ending: Keyword::from_keyword(&self.ending).ok_or_else(|| bad("ending"))?,
                max_take: max_take.and_then(TakeLimit::new),
            },
            opponent: Keyword::from_keyword(&self.opponent).ok_or_else(|| bad("opponent"))?,
            starter: Keyword::from_keyword(&self.starter).ok_or_else(|| bad("starter"))?,
            owner_name: Name::parse(&self.owner_name).map_err(|_| bad("owner_name"))?,
            opponent_name: Name::parse(&self.opponent_name).map_err(|_| bad("opponent_name"))?,
            origin: match (self.lesson, self.dealt) {
                (Some(number), _) => Origin::Lesson(number.try_into().map_err(|_| bad("lesson"))?),
                (None, 0) => Origin::Chosen,
                (None, _) => Origin::Dealt,
            },
        };
        let moves: Option<Vec<Move>> =
            self.moves.split_ascii_whitespace().map(Move::parse).collect();
        let game = moves.and_then(|moves| Game::replay(setup, moves).ok());
        Ok(Stored {
            id: self.id,
            player: PlayerId(self.player.parse().map_err(|_| bad("player"))?),
            game: game.ok_or_else(|| bad("moves"))?.rewound_to(played),
            revision: self.revision,
            last_change: self.last_change,
            played_at: Moment(self.played_at),
        })
    }
}

impl Store {
    pub(super) async fn fetch(&self, query: Statement) -> Result<Vec<Stored>, StoreError> {
        Row::fetch(query, &self.readers).await?.into_iter().map(Row::decode).collect()
    }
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
