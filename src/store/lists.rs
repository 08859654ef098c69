//! What a player's games add up to. No query here grows with the number of games.

use std::cmp::Reverse;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};
use uuid::Uuid;

use super::row::select_games;
use super::{Moment, PlayerId, Store, StoreError, Stored};
use crate::game::{Keyword, Name, Opponent};

/// Which of a player's games to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    All,
    /// Games by message in which it is the owner's turn.
    Awaiting,
}

/// A place in a list. Unlike a page number, it holds still while games are played or deleted.
#[derive(Clone, Copy)]
pub struct Bookmark(pub Moment, pub Uuid);

/// Finished games against one opponent, or between one pair of names on a shared device.
#[derive(Debug, PartialEq, Eq)]
pub struct Score {
    pub opponent: Opponent,
    pub owner_name: Option<Name>,
    pub opponent_name: Option<Name>,
    pub won: u32,
    pub lost: u32,
}

impl FromRow<'_, SqliteRow> for Score {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let bad = |column| sqlx::Error::Decode(format!("a score has a bad `{column}`").into());
        let name = |column| Name::parse(row.try_get(column)?).map_err(|_| bad(column));
        Ok(Self {
            opponent: Keyword::from_keyword(row.try_get("opponent")?)
                .ok_or_else(|| bad("opponent"))?,
            owner_name: name("owner_name")?,
            opponent_name: name("opponent_name")?,
            won: row.try_get("won")?,
            lost: row.try_get("lost")?,
        })
    }
}

impl Store {
    /// Up to `limit` games, the most recently played first.
    pub async fn list(
        &self,
        player: PlayerId,
        shelf: Shelf,
        after: Option<Bookmark>,
        limit: u32,
    ) -> Result<Vec<Stored>, StoreError> {
        let sql = match shelf {
            Shelf::All => select_games!(
                "WHERE player = ? AND listed = 1 AND (played_at, id) < (?, ?)
                 ORDER BY played_at DESC, id DESC LIMIT ?"
            ),
            Shelf::Awaiting => select_games!(
                "INDEXED BY games_awaiting_owner
                 WHERE player = ? AND opponent = 'message' AND mover = 'me' AND winner IS NULL
                   AND (played_at, id) < (?, ?)
                 ORDER BY played_at DESC, id DESC LIMIT ?"
            ),
        };
        let Bookmark(moment, id) = after.unwrap_or(Bookmark(Moment(i64::MAX), Uuid::max()));
        let mut games =
            self.fetch(sqlx::query(sql).bind(player).bind(moment).bind(id).bind(limit)).await?;
        // SQLite promises no order within an aggregate.
        games.sort_by_key(|stored| Reverse((stored.played_at.0, stored.id)));
        Ok(games)
    }

    /// How many games are on [`Shelf::Awaiting`], counting no further than `limit`.
    pub async fn count_awaiting(&self, player: PlayerId, limit: u32) -> Result<u32, StoreError> {
        let sql = "SELECT count(*) FROM (
                       SELECT 1 FROM games INDEXED BY games_awaiting_owner
                       WHERE player = ? AND opponent = 'message' AND mover = 'me' AND winner IS NULL
                       LIMIT ?)";
        Ok(sqlx::query_scalar(sql).bind(player).bind(limit).fetch_one(&self.readers).await?)
    }

    /// The scores against the `limit` opponents most played.
    pub async fn scores(&self, player: PlayerId, limit: u32) -> Result<Vec<Score>, StoreError> {
        let sql = "SELECT opponent, owner_name, opponent_name, won, lost FROM scores
                   WHERE player = ? ORDER BY won + lost DESC LIMIT ?";
        Ok(sqlx::query_as(sql).bind(player).bind(limit).fetch_all(&self.readers).await?)
    }

    pub async fn lessons_won(&self, player: PlayerId) -> Result<Vec<u8>, StoreError> {
        let sql = "SELECT DISTINCT lesson FROM games INDEXED BY games_lessons_won
                   WHERE player = ? AND lesson IS NOT NULL AND winner = 'me'";
        Ok(sqlx::query_scalar(sql).bind(player).fetch_all(&self.readers).await?)
    }
}
