//! Lessons won and daily games tried, which outlast the games that they happened in.

use sqlx::FromRow;
use uuid::Uuid;

use super::commit::{Build, Write};
use super::database::Store;
use super::error::StoreError;
use super::moment::Moment;
use super::stored::PlayerId;

/// What `play` has decided that a game adds to its player's progress. It is written in the same
/// transaction as that game, and only if the game is. A result that is stored never changes.
#[derive(Clone, Copy)]
pub enum Progress {
    LessonWon(u8),
    TryBegun { day: u32, game: Uuid, is_on_time: bool },
    TryEnded { day: u32, result: TryResult },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    Won,
    Lost,
    GivenUp,
}

/// A player's first try at one day's game.
#[derive(Clone, Copy, FromRow)]
pub struct FirstTry {
    pub day: u32,
    pub game: Uuid,
    /// Whether it was begun on its day.
    pub is_on_time: bool,
    won: Option<bool>,
    gave_up: bool,
}

impl FirstTry {
    /// `None` while it is under way.
    pub fn result(&self) -> Option<TryResult> {
        Some(match (self.won?, self.gave_up) {
            (true, _) => TryResult::Won,
            (false, false) => TryResult::Lost,
            (false, true) => TryResult::GivenUp,
        })
    }
}

impl Progress {
    pub(super) fn statement(self, player: PlayerId, now: Moment) -> Build {
        Box::new(move || match self {
            Self::LessonWon(number) => {
                let sql = "INSERT INTO progress (player, kind, number, won, played_at)
                           VALUES (?, 'lesson', ?, 1, ?) ON CONFLICT DO NOTHING";
                sqlx::query(sql).bind(player).bind(number).bind(now)
            }
            Self::TryBegun { day, game, is_on_time } => {
                let sql = "INSERT INTO progress (player, kind, number, game, on_time, played_at)
                           VALUES (?, 'daily', ?, ?, ?, ?) ON CONFLICT DO NOTHING";
                sqlx::query(sql).bind(player).bind(day).bind(game).bind(is_on_time).bind(now)
            }
            Self::TryEnded { day, result } => {
                let sql = "UPDATE progress SET won = ?, gave_up = ?
                           WHERE player = ? AND kind = 'daily' AND number = ? AND won IS NULL";
                let (won, gave_up) = (result == TryResult::Won, result == TryResult::GivenUp);
                sqlx::query(sql).bind(won).bind(gave_up).bind(player).bind(day)
            }
        })
    }
}

impl Store {
    /// For progress that no game carries.
    pub async fn record(
        &self,
        player: PlayerId,
        progress: Progress,
        now: Moment,
    ) -> Result<(), StoreError> {
        self.writer.write(progress.statement(player, now)).await.map(drop)
    }

    /// The lessons won, and every game of one.
    pub async fn forget_lessons(&self, player: PlayerId) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE player = ?1 AND lesson IS NOT NULL;
                   DELETE FROM progress WHERE player = ?1 AND kind = 'lesson'";
        self.writer.commit(Write::erasing(move || sqlx::query(sql).bind(player))).await.map(drop)
    }

    /// The earliest win first.
    pub async fn lessons_won(&self, player: PlayerId) -> Result<Vec<i64>, StoreError> {
        let sql = "SELECT number FROM progress WHERE player = ? AND kind = 'lesson'
                   ORDER BY played_at, number";
        self.read(sqlx::query_scalar(sql).bind(player).fetch_all(&self.readers)).await
    }

    /// In order of day. A damaged one is left out.
    pub async fn first_tries(&self, player: PlayerId) -> Result<Vec<FirstTry>, StoreError> {
        let sql = "SELECT number AS day, game, on_time AS is_on_time, won, gave_up FROM progress
                   WHERE player = ? AND kind = 'daily' ORDER BY number";
        let rows = self.read(sqlx::query(sql).bind(player).fetch_all(&self.readers)).await?;
        Ok(rows.iter().filter_map(|row| FirstTry::from_row(row).ok()).collect())
    }
}
