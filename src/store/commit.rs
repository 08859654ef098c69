//! Committing a batch of writes, so that each gets its own answer.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::types::Json;
use sqlx::{Sqlite, SqliteConnection};
use uuid::Uuid;

use super::checkpoint::checkpoint;
use super::columns::PlayColumns;
use super::damage::DamageAlarm;
use super::error::{SqliteCode, StoreError, is_damage};
use super::write_row::{ChangedRow, PLAYED_AT};

pub type Statement = Query<'static, Sqlite, SqliteArguments>;

/// Makes a statement. It may be called twice, since a failed batch is tried again.
pub type Build = Box<dyn Fn() -> Statement + Send + Sync>;

pub struct Write {
    pub first: FirstStep,
    /// Run in the same transaction, if the first step changed a row.
    pub then: Option<Build>,
    /// Whether it deletes something of which no trace may stay in the file.
    pub erases: bool,
}

pub enum FirstStep {
    /// Changes a game, if it is at the revision before.
    Swap(ChangedRow),
    Statement(Build),
}

impl Write {
    pub fn of(build: impl Fn() -> Statement + Send + Sync + 'static) -> Self {
        Self { first: FirstStep::Statement(Box::new(build)), then: None, erases: false }
    }

    pub fn erasing(build: impl Fn() -> Statement + Send + Sync + 'static) -> Self {
        Self { erases: true, ..Self::of(build) }
    }

    fn swap(&self) -> Option<&ChangedRow> {
        match &self.first {
            FirstStep::Swap(row) => Some(row),
            FirstStep::Statement(_) => None,
        }
    }
}

/// How many rows each write's first step changed, once that is on disk.
///
/// All at once if that works, and else one at a time, so that no write shares another's fate.
pub async fn commit_batch(
    connection: &mut SqliteConnection,
    alarm: &DamageAlarm,
    batch: &[Write],
) -> Vec<Result<u64, StoreError>> {
    let not_saved = |error| {
        alarm.raise_if_damage(&error);
        Err(StoreError::NotSaved(Arc::new(error)))
    };
    match commit(connection, batch).await {
        Ok(changed) => return changed.into_iter().map(Ok).collect(),
        // Without the lock no write can succeed, and each try would wait for it again.
        Err(error) if SqliteCode::Busy.is_in(&error) => return vec![not_saved(error); batch.len()],
        Err(error) if is_damage(&error) => return vec![not_saved(error); batch.len()],
        // The log may hold the very room that is lacking.
        Err(_) => drop(checkpoint(connection).await),
    }
    let mut outcomes = Vec::with_capacity(batch.len());
    for write in batch.chunks(1) {
        match commit(connection, write).await {
            Ok(changed) => outcomes.extend(changed.into_iter().map(Ok)),
            Err(error) if SqliteCode::Busy.is_in(&error) => {
                outcomes.resize(batch.len(), not_saved(error));
                break;
            }
            Err(error) => outcomes.push(not_saved(error)),
        }
    }
    outcomes
}

/// All of the writes, or none.
async fn commit(connection: &mut SqliteConnection, writes: &[Write]) -> sqlx::Result<Vec<u64>> {
    // Swaps alone are one statement, which is a transaction by itself and saves two trips.
    if writes.iter().all(|write| write.swap().is_some() && write.then.is_none()) {
        return run(connection, writes).await;
    }
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
    let outcome = match run(connection, writes).await {
        Ok(changed) => sqlx::query("COMMIT").execute(&mut *connection).await.map(|_| changed),
        failed => failed,
    };
    if outcome.is_err() {
        // After some errors SQLite has rolled back by itself, and then this one fails.
        let _ = sqlx::query("ROLLBACK").execute(connection).await;
    }
    outcome
}

async fn run(connection: &mut SqliteConnection, writes: &[Write]) -> sqlx::Result<Vec<u64>> {
    let mut swapped = swap_all(connection, writes.iter().filter_map(Write::swap).collect()).await?;
    let mut changed = Vec::with_capacity(writes.len());
    for write in writes {
        let rows = match &write.first {
            FirstStep::Swap(row) => swapped.remove(&row.version()).into(),
            FirstStep::Statement(build) => build().execute(&mut *connection).await?.rows_affected(),
        };
        if let Some(build) = write.then.as_ref().filter(|_| rows > 0) {
            build().execute(&mut *connection).await?;
        }
        changed.push(rows);
    }
    Ok(changed)
}

/// Compare and swap on many games in one statement, which saves a trip to SQLite's thread for each.
/// Of rival changes to one game SQLite makes one, so it is asked which [`ChangedRow::version`] that was.
async fn swap_all(
    connection: &mut SqliteConnection,
    rows: Vec<&ChangedRow>,
) -> sqlx::Result<HashSet<(Uuid, i64, String)>> {
    if rows.is_empty() {
        return Ok(HashSet::new());
    }
    static SQL: LazyLock<String> = LazyLock::new(|| {
        let (names, values) = (PlayColumns::NAMES, PlayColumns::values());
        format!(
            "UPDATE games SET ({names}) = ({values}), played_at = {PLAYED_AT}
             FROM (SELECT value AS new FROM jsonb_each(?))
             WHERE id = unhex(new ->> 'id') AND player = unhex(new ->> 'player')
               AND revision = (new ->> 'revision') - 1
             RETURNING id, revision, last_change"
        )
    });
    let swapped = sqlx::query_as(SQL.as_str()).bind(Json(rows)).fetch_all(connection).await?;
    Ok(swapped.into_iter().collect())
}
