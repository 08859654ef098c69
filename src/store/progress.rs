//! Lessons won, puzzles tried and daily games played. Triggers record the first and the last.

use uuid::Uuid;

use super::database::Store;
use super::error::StoreError;
use super::moment::Moment;
use super::stored::PlayerId;

/// The most puzzles that are remembered for one player.
const MAX_PUZZLES: u32 = 10_000;

/// One lesson, puzzle or day.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Record {
    pub number: u32,
    /// `None` while it is open. A puzzle is lost by having its answer shown.
    pub won: Option<bool>,
    /// A daily game's first try.
    pub game: Option<Uuid>,
    pub played_at: Moment,
}

impl Store {
    pub async fn lessons_won(&self, player: PlayerId) -> Result<Vec<Record>, StoreError> {
        self.records(player, "lesson").await
    }

    pub async fn puzzles_tried(&self, player: PlayerId) -> Result<Vec<Record>, StoreError> {
        self.records(player, "puzzle").await
    }

    pub async fn days_played(&self, player: PlayerId) -> Result<Vec<Record>, StoreError> {
        self.records(player, "daily").await
    }

    /// In order of number. A damaged one is left out.
    async fn records(&self, player: PlayerId, kind: &str) -> Result<Vec<Record>, StoreError> {
        let sql = "SELECT * FROM progress WHERE player = ? AND kind = ? ORDER BY number";
        let rows = sqlx::query(sql).bind(player).bind(kind).fetch_all(&self.readers).await?;
        Ok(rows.iter().filter_map(|row| sqlx::FromRow::from_row(row).ok()).collect())
    }

    pub async fn record_puzzle(&self, player: PlayerId, tried: Record) -> Result<(), StoreError> {
        let sql = "INSERT INTO progress SELECT ?1, 'puzzle', ?2, ?3, NULL, ?4
                   WHERE (SELECT count(*) FROM progress
                          WHERE player = ?1 AND kind = 'puzzle' AND number != ?2) < ?5
                   ON CONFLICT DO UPDATE
                   SET won = coalesce(won, excluded.won), played_at = excluded.played_at";
        let Record { number, won, played_at, .. } = tried;
        let build = move || {
            sqlx::query(sql).bind(player).bind(number).bind(won).bind(played_at).bind(MAX_PUZZLES)
        };
        self.writer.write(build).await.map(drop)
    }
}
