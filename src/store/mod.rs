//! The only SQL: one SQLite file, one writer that commits in groups, and a few readers.

mod backup;
mod forget;
mod games;
mod lists;
mod loader;
mod open;
mod row;
mod swap;
#[cfg(test)]
mod tests;
mod writer;

use std::fmt;
use std::time::SystemTime;

use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

pub use backup::backup;
pub use games::{Inserted, MAX_GAMES};
pub use lists::{Bookmark, Score, Shelf};
use loader::Loader;
pub use open::OpenError;
pub use row::Stored;
use writer::Writer;

/// How many loads, and how many writes, may wait.
const QUEUE: usize = 512;

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    loader: Loader,
    writer: Writer,
}

/// One browser. Whoever knows the id owns the games, so it cannot be printed by accident.
#[derive(Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct PlayerId(pub Uuid);

impl fmt::Debug for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PlayerId(..)")
    }
}

/// Microseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct Moment(pub i64);

impl Moment {
    const DAY: i64 = 24 * 60 * 60 * 1_000_000;

    pub fn now() -> Self {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self(since_1970.as_micros().try_into().unwrap_or(i64::MAX))
    }

    pub fn days_earlier(self, days: u32) -> Self {
        Self(self.0.saturating_sub(Self::DAY.saturating_mul(days.into())))
    }

    /// Whole days since 1970, in UTC.
    pub fn day(self) -> i64 {
        self.0 / Self::DAY
    }

    pub fn minutes_since(self, earlier: Self) -> i64 {
        self.0.saturating_sub(earlier.0) / 60_000_000
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("too many requests are waiting for the database")]
    Overloaded,
    /// Nothing was changed.
    #[error("a write failed: {0}")]
    NotSaved(String),
    #[error("a read failed: {0}")]
    Unreadable(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Self::Overloaded,
            error => Self::Unreadable(error.to_string()),
        }
    }
}

/// Queues a job and waits for its outcome. A full queue refuses at once.
async fn ask<Job, T>(
    queue: &mpsc::Sender<Job>,
    job: impl FnOnce(oneshot::Sender<Result<T, StoreError>>) -> Job,
) -> Result<T, StoreError> {
    let (reply, outcome) = oneshot::channel();
    queue.try_send(job(reply)).map_err(|_| StoreError::Overloaded)?;
    outcome.await.map_err(|_| StoreError::Overloaded)?
}

impl Store {
    /// Fails unless games can be both read and written.
    pub async fn check(&self) -> Result<(), StoreError> {
        sqlx::query("SELECT revision FROM games LIMIT 1").fetch_optional(&self.readers).await?;
        self.writer.check().await
    }

    /// Finishes the queued writes, and leaves everything in the one `.db` file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
