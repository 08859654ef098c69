//! Keeping the one `.db` file complete, and free of what has been deleted.
//!
//! A commit goes to the write-ahead log. SQLite moves that into the database only when it has grown
//! large, which on a quiet server may take weeks.

use std::time::{Duration, Instant};

use sqlx::SqliteConnection;

use super::damage::DamageAlarm;
use super::file::LOCK_WAIT;
use super::open_files::OpenFiles;

const INTERVAL: Duration = Duration::from_secs(1);

/// A rebuild takes as much memory as the database has bytes, and moves wait for it.
const MAX_REBUILT_BYTES: u64 = 16 << 20;

pub struct Checkpoints {
    last: Instant,
    /// SQLite overwrites a deleted row, but not a copy that it left behind when it last moved that
    /// row. Only a rebuild clears those.
    pub wants_rebuild: bool,
}

impl Checkpoints {
    pub fn new() -> Self {
        Self { last: Instant::now(), wants_rebuild: false }
    }

    pub fn is_due(&self) -> bool {
        self.last.elapsed() >= INTERVAL
    }

    /// Waits for no other connection. What a reader holds back is left for the next time.
    pub async fn run(
        &mut self,
        connection: &mut SqliteConnection,
        files: &OpenFiles,
        alarm: &DamageAlarm,
    ) {
        if let Err(error) = self.empty_log_and_rebuild(connection, files).await {
            alarm.raise_if_damage(&error);
            tracing::warn!(%error, "a checkpoint failed, so keep the database's -wal file with it");
        }
        self.last = Instant::now();
    }

    async fn empty_log_and_rebuild(
        &mut self,
        connection: &mut SqliteConnection,
        files: &OpenFiles,
    ) -> sqlx::Result<()> {
        empty_log_at_once(connection, files).await?;
        // A rebuild goes through the log, so that must have room, and be free to be emptied again.
        let most_bytes = || MAX_REBUILT_BYTES.min(files.room_for_log());
        if self.wants_rebuild && files.log_size() == 0 && files.size()? <= most_bytes() {
            sqlx::raw_sql("VACUUM").execute(&mut *connection).await?;
            self.wants_rebuild = false;
            empty_log_at_once(connection, files).await?;
        }
        Ok(())
    }
}

async fn empty_log_at_once(
    connection: &mut SqliteConnection,
    files: &OpenFiles,
) -> sqlx::Result<()> {
    if files.log_size() == 0 {
        return Ok(());
    }
    set_lock_wait(connection, Duration::ZERO).await?;
    let outcome = checkpoint(connection).await;
    set_lock_wait(connection, LOCK_WAIT).await?;
    outcome.map(drop)
}

async fn set_lock_wait(connection: &mut SqliteConnection, wait: Duration) -> sqlx::Result<()> {
    let sql = format!("PRAGMA busy_timeout = {}", wait.as_millis());
    sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(connection).await.map(drop)
}

/// Moves what the log holds into the database, and empties it. SQLite does this through the files
/// that it has open, whatever has become of their names.
///
/// Returns false if a reader has kept some of it from being moved.
pub async fn checkpoint(connection: &mut SqliteConnection) -> sqlx::Result<bool> {
    #[derive(sqlx::FromRow)]
    struct Frames {
        log: i64,
        checkpointed: i64,
    }
    let frames: Frames =
        sqlx::query_as("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(connection).await?;
    Ok(frames.checkpointed == frames.log)
}
