//! The one connection that writes. It commits whatever is queued in a single transaction, so a
//! wait for the disk is shared by every move that arrived during the last one.

use std::sync::Arc;
use std::time::Duration;

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::types::Json;
use sqlx::{Sqlite, SqliteConnection, SqlitePool};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::closing::{self, fold_log};
use super::error::{SqliteCode, StoreError};
use super::open_files::OpenFiles;
use super::queue::{self, Reply, submit};
use super::write_row::{ChangedRow, played_at};

/// How often a writer with nothing to do looks whether its files are in place.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

pub type Statement = Query<'static, Sqlite, SqliteArguments>;

enum Write {
    Update(ChangedRow),
    /// It can be built again, since a failed batch is retried one write at a time.
    Statement(Box<dyn Fn() -> Statement + Send + Sync>),
}

/// Once it is on disk: the rows that a statement changed, or 1 for an update known to be made.
type Outcome = Result<u64, StoreError>;

enum Job {
    Write(Write, Reply<u64>),
    Check(Reply<u64>),
    Close,
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// When the writer closes, it closes `readers` too.
    pub fn spawn(mut connection: SqliteConnection, readers: SqlitePool, files: OpenFiles) -> Self {
        let (sender, mut queue) = mpsc::channel(queue::LENGTH);
        tokio::spawn(async move {
            work(&mut connection, &files, &mut queue).await;
            closing::close(connection, readers, files).await;
        });
        Self(sender)
    }

    /// Stores a game's progress, if the game is at the revision before. Returns whether every
    /// update in its batch was made, since SQLite gives one count for them all.
    pub async fn update(&self, changed: ChangedRow) -> Result<bool, StoreError> {
        Ok(submit(&self.0, |reply| Job::Write(Write::Update(changed), reply)).await? == 1)
    }

    pub async fn write(&self, build: impl Fn() -> Statement + Send + Sync + 'static) -> Outcome {
        submit(&self.0, |reply| Job::Write(Write::Statement(Box::new(build)), reply)).await
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        submit(&self.0, Job::Check).await.map(drop)
    }

    pub async fn close(&self) {
        if self.0.send(Job::Close).await.is_ok() {
            self.0.closed().await;
        }
    }
}

/// Returns when told to close, or when a file is out of place. A job that is dropped with no reply
/// fails as [`StoreError::Closed`].
async fn work(
    connection: &mut SqliteConnection,
    files: &OpenFiles,
    queue: &mut mpsc::Receiver<Job>,
) {
    let mut jobs = Vec::new();
    let (mut is_failing, mut is_closing) = (false, false);
    while !is_closing {
        let received = timeout(WATCH_INTERVAL, queue.recv_many(&mut jobs, queue::LENGTH)).await;
        if received == Ok(0) || files.misplaced().is_some() {
            return;
        }
        let has_check = jobs.iter().any(|job| matches!(job, Job::Check(_)));
        is_closing = jobs.iter().any(|job| matches!(job, Job::Close));
        let (writes, replies): (Vec<_>, Vec<_>) = (jobs.drain(..))
            .filter_map(|job| match job {
                Job::Write(write, reply) => Some((write, reply)),
                Job::Check(reply) => Some((probe(is_failing), reply)),
                Job::Close => None,
            })
            .unzip();
        if writes.is_empty() {
            continue;
        }

        if files.log_crowds_the_disk() {
            let _ = fold_log(connection).await;
        }
        let outcomes = commit_batch(connection, &writes).await;
        if files.misplaced().is_some() {
            return;
        }
        // A write that changed nothing needed no room, and so proves nothing.
        let has_worked = has_check || outcomes.iter().any(|outcome| matches!(outcome, Ok(1..)));
        is_failing = outcomes.iter().any(Result::is_err) || is_failing && !has_worked;
        for (reply, outcome) in replies.into_iter().zip(outcomes) {
            // A browser that has gone away needs no reply.
            let _ = reply.send(outcome);
        }
    }
}

/// Taking the lock is check enough while writes succeed. After a failure only a real write can
/// show that the disk has room again.
fn probe(is_failing: bool) -> Write {
    let larger_than_a_game = "CREATE TABLE probe AS SELECT randomblob(40000); DROP TABLE probe";
    let sql = if is_failing { larger_than_a_game } else { "SELECT 1" };
    Write::Statement(Box::new(move || sqlx::query(sql)))
}

/// All at once if that works, and else one at a time, so that no write shares another's fate.
async fn commit_batch(connection: &mut SqliteConnection, batch: &[Write]) -> Vec<Outcome> {
    let not_saved = |error| Err(StoreError::NotSaved(Arc::new(error)));
    match commit(connection, batch).await {
        Ok(changed) => return changed.into_iter().map(Ok).collect(),
        // Without the lock no write can succeed, and each try would wait for it again.
        Err(error) if SqliteCode::Busy.is_in(&error) => return vec![not_saved(error); batch.len()],
        // The log may hold the very room that is lacking.
        Err(_) => drop(fold_log(connection).await),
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
    // Updates alone are one statement, which is a transaction by itself and saves two trips.
    if writes.iter().all(|write| matches!(write, Write::Update(_))) {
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
    let updates = writes.iter().filter_map(|write| match write {
        Write::Update(changed) => Some(changed),
        Write::Statement(_) => None,
    });
    let all_made = update_games(connection, &Vec::from_iter(updates)).await?;
    let mut changed = Vec::with_capacity(writes.len());
    for write in writes {
        changed.push(match write {
            Write::Update(_) => all_made.into(),
            Write::Statement(build) => build().execute(&mut *connection).await?.rows_affected(),
        });
    }
    Ok(changed)
}

/// Compare and swap on many games in one statement, which saves a trip to SQLite's thread for each.
/// Returns whether every one of them was made.
async fn update_games(
    connection: &mut SqliteConnection,
    updates: &[&ChangedRow],
) -> sqlx::Result<bool> {
    if updates.is_empty() {
        return Ok(true);
    }
    let sql = concat!(
        "UPDATE games
         SET moves = new ->> 'moves', played = new ->> 'played', resigned = new ->> 'resigned',
             revision = new ->> 'revision', last_change = new ->> 'last_change',
             listed = new ->> 'listed', mover = new ->> 'mover', winner = new ->> 'winner',
             played_at = ",
        played_at!(),
        "FROM (SELECT value AS new FROM jsonb_each(?))
         WHERE id = unhex(new ->> 'id') AND player = unhex(new ->> 'player')
           AND revision = (new ->> 'revision') - 1"
    );
    let done = sqlx::query(sql).bind(Json(updates)).execute(connection).await?;
    Ok(done.rows_affected() == updates.len() as u64)
}
