//! What a player's games add up to. No query here grows with the number of games.

use std::cmp::Reverse;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::database::Store;
use super::error::StoreError;
use super::read_row::{fetch, select_games};
use super::stored::{Bookmark, Loaded, PlayerId};
use crate::game::{Keyword, Name, Opponent};

/// Which of a player's games to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameFilter {
    All,
    /// Games by message in which it is the owner's turn.
    Awaiting,
}

/// Finished games against one opponent, or between two people on a shared device.
#[derive(Debug, PartialEq, Eq)]
pub struct Score {
    pub opponent: Opponent,
    pub owner_name: Option<Name>,
    pub opponent_name: Option<Name>,
    pub won: u32,
    pub lost: u32,
}

impl Score {
    /// `None` if a value is out of range.
    fn read(row: &SqliteRow) -> Option<Self> {
        Some(Self {
            opponent: Keyword::from_keyword(row.try_get("opponent").ok()?)?,
            owner_name: Name::parse(row.try_get("owner_name").ok()?).ok()?,
            opponent_name: Name::parse(row.try_get("opponent_name").ok()?).ok()?,
            won: row.try_get("won").ok()?,
            lost: row.try_get("lost").ok()?,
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
        let query = match filter {
            GameFilter::All => select_games!(
                "WHERE player = ? AND listed = 1 AND (played_at, id) < (?, ?)
                 ORDER BY played_at DESC, id DESC LIMIT ?"
            ),
            GameFilter::Awaiting => select_games!(
                "INDEXED BY games_awaiting_owner
                 WHERE player = ? AND opponent = 'message' AND mover = 'me' AND winner IS NULL
                   AND (played_at, id) < (?, ?)
                 ORDER BY played_at DESC, id DESC LIMIT ?"
            ),
        };
        let Bookmark { played_at, id } = after.unwrap_or(Bookmark::TOP);
        let query = query.bind(player).bind(played_at).bind(id).bind(limit);
        let mut games = self.read(fetch(query, &self.readers)).await?;
        games.sort_by_key(|game| Reverse(Bookmark::at(game)));
        Ok(games)
    }

    /// The games by message among the latest `limit` between people.
    pub async fn recent_by_message(
        &self,
        player: PlayerId,
        limit: u32,
    ) -> Result<Vec<Loaded>, StoreError> {
        let query = select_games!(
            "WHERE opponent = 'message' AND id IN (
                 SELECT id FROM games INDEXED BY games_between_people
                 WHERE player = ? AND opponent IN ('local', 'message')
                 ORDER BY played_at DESC LIMIT ?)"
        );
        self.read(fetch(query.bind(player).bind(limit), &self.readers)).await
    }

    /// The latest game of each lesson, among the latest `limit` games that are not listed.
    pub async fn recent_lessons(
        &self,
        player: PlayerId,
        limit: u32,
    ) -> Result<Vec<Loaded>, StoreError> {
        let query = select_games!(
            "WHERE id IN (SELECT id FROM (
                 SELECT id, max(played_at) FROM (
                     SELECT id, lesson, played_at FROM games WHERE player = ? AND listed = 0
                     ORDER BY played_at DESC LIMIT ?)
                 WHERE lesson IS NOT NULL GROUP BY lesson))"
        );
        self.read(fetch(query.bind(player).bind(limit), &self.readers)).await
    }

    /// How many games [`GameFilter::Awaiting`] finds, counting no further than `limit`.
    pub async fn count_awaiting(&self, player: PlayerId, limit: u32) -> Result<u32, StoreError> {
        let sql = "SELECT count(*) FROM (
                       SELECT 1 FROM games INDEXED BY games_awaiting_owner
                       WHERE player = ? AND opponent = 'message' AND mover = 'me' AND winner IS NULL
                       LIMIT ?)";
        self.read(sqlx::query_scalar(sql).bind(player).bind(limit).fetch_one(&self.readers)).await
    }

    /// The `limit` rows with the most games, one for each spelling and seating of the names.
    /// A damaged one is left out.
    pub async fn scores(&self, player: PlayerId, limit: u32) -> Result<Vec<Score>, StoreError> {
        let sql = "SELECT * FROM scores WHERE player = ? ORDER BY won + lost DESC LIMIT ?";
        let rows =
            self.read(sqlx::query(sql).bind(player).bind(limit).fetch_all(&self.readers)).await?;
        let scores = Vec::from_iter(rows.iter().filter_map(Score::read));
        if scores.len() < rows.len() {
            tracing::error!("a row of the scores table is damaged");
        }
        Ok(scores)
    }
}
