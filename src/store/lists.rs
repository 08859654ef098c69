//! What a player's games add up to. No query here grows with the number of games.

use sqlx::sqlite::SqliteRow;
use uuid::Uuid;

use super::database::Store;
use super::error::StoreError;
use super::moment::Moment;
use super::row::{self, BadColumn, Loaded, PlayerId, column};
use crate::game::{Keyword, Name, Opponent};

/// Which of a player's games to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameFilter {
    All,
    /// Games by message in which it is the owner's turn.
    Awaiting,
}

/// A place in a list. Unlike a page number, it holds still while games are played or deleted.
#[derive(Clone, Copy)]
pub struct Bookmark {
    pub played_at: Moment,
    pub id: Uuid,
}

impl Bookmark {
    const TOP: Self = Self { played_at: Moment(i64::MAX), id: Uuid::max() };

    pub fn at(game: &Loaded) -> Self {
        match game {
            Ok(stored) => Self { played_at: stored.played_at, id: stored.id },
            Err(damaged) => Self { played_at: damaged.played_at, id: damaged.id },
        }
    }
}

/// Finished games against one opponent, or between one pair of names on a shared device.
#[derive(Debug, PartialEq, Eq)]
pub struct Score {
    pub opponent: Opponent,
    pub owner_name: Option<Name>,
    pub opponent_name: Option<Name>,
    pub won: u32,
    pub lost: u32,
}

impl Score {
    fn read(row: &SqliteRow) -> Result<Self, BadColumn> {
        Ok(Self {
            opponent: column(row, "opponent", Keyword::from_keyword)?,
            owner_name: column(row, "owner_name", row::name)?,
            opponent_name: column(row, "opponent_name", row::name)?,
            won: column(row, "won", Some)?,
            lost: column(row, "lost", Some)?,
        })
    }
}

impl Store {
    /// Up to `limit` games, the most recently played first.
    pub async fn list(
        &self,
        player: PlayerId,
        filter: GameFilter,
        after: Option<Bookmark>,
        limit: u32,
    ) -> Result<Vec<Loaded>, StoreError> {
        let sql = match filter {
            GameFilter::All => {
                "SELECT * FROM games
                 WHERE player = ? AND listed = 1 AND (played_at, id) < (?, ?)
                 ORDER BY played_at DESC, id DESC LIMIT ?"
            }
            GameFilter::Awaiting => {
                "SELECT * FROM games INDEXED BY games_awaiting_owner
                 WHERE player = ? AND opponent = 'message' AND mover = 'me' AND winner IS NULL
                   AND (played_at, id) < (?, ?)
                 ORDER BY played_at DESC, id DESC LIMIT ?"
            }
        };
        let Bookmark { played_at, id } = after.unwrap_or(Bookmark::TOP);
        let query = sqlx::query(sql).bind(player).bind(played_at).bind(id).bind(limit);
        Ok(query.fetch_all(&self.readers).await?.iter().filter_map(row::read).collect())
    }

    /// How many games [`GameFilter::Awaiting`] finds, counting no further than `limit`.
    pub async fn count_awaiting(&self, player: PlayerId, limit: u32) -> Result<u32, StoreError> {
        let sql = "SELECT count(*) FROM (
                       SELECT 1 FROM games INDEXED BY games_awaiting_owner
                       WHERE player = ? AND opponent = 'message' AND mover = 'me' AND winner IS NULL
                       LIMIT ?)";
        Ok(sqlx::query_scalar(sql).bind(player).bind(limit).fetch_one(&self.readers).await?)
    }

    /// The scores against the `limit` opponents most played. A damaged one is left out.
    pub async fn scores(&self, player: PlayerId, limit: u32) -> Result<Vec<Score>, StoreError> {
        let sql = "SELECT * FROM scores WHERE player = ? ORDER BY won + lost DESC LIMIT ?";
        let rows = sqlx::query(sql).bind(player).bind(limit).fetch_all(&self.readers).await?;
        let log = |BadColumn(column): &BadColumn| tracing::error!(column, "a score is damaged");
        Ok(rows.iter().filter_map(|row| Score::read(row).inspect_err(log).ok()).collect())
    }

    pub async fn lessons_won(&self, player: PlayerId) -> Result<Vec<i64>, StoreError> {
        let sql = "SELECT DISTINCT lesson FROM games INDEXED BY games_lessons_won
                   WHERE player = ? AND lesson IS NOT NULL AND winner = 'me'";
        Ok(sqlx::query_scalar(sql).bind(player).fetch_all(&self.readers).await?)
    }
}
