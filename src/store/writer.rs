//! The one connection that writes. It commits whatever is queued in a single transaction, so a
//! wait for the disk is shared by every move that arrived during the last one.

use std::fs::File;
use std::os::unix::fs::MetadataExt;
use std::sync::Arc;

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::types::Json;
use sqlx::{Connection, Sqlite, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use super::error::StoreError;
use super::queue::{self, submit};
use super::row::Progress;

pub type Statement = Query<'static, Sqlite, SqliteArguments>;

enum Write {
    /// It can be built again, since a failed batch is retried one write at a time.
    Statement(Box<dyn Fn() -> Statement + Send + Sync>),
    Change(Progress),
}

/// The number of rows changed, once they are on disk.
type Outcome = Result<u64, StoreError>;

enum Job {
    Write(Write, oneshot::Sender<Outcome>),
    Check(oneshot::Sender<Outcome>),
    Close,
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// `file` is the database. It must outlast the connection, since closing any handle on a file
    /// drops all of this process's locks on it.
    pub fn spawn(connection: SqliteConnection, file: File) -> Self {
        let (sender, queue) = mpsc::channel(queue::LENGTH);
        tokio::spawn(work(connection, file, queue));
        Self(sender)
    }

    /// Runs one statement, and returns after its commit.
    pub async fn write(&self, build: impl Fn() -> Statement + Send + Sync + 'static) -> Outcome {
        submit(&self.0, |reply| Job::Write(Write::Statement(Box::new(build)), reply)).await
    }

    /// Stores a change to a game, if the game is at the revision before.
    pub async fn change(&self, progress: Progress) -> Outcome {
        submit(&self.0, |reply| Job::Write(Write::Change(progress), reply)).await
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

async fn work(mut connection: SqliteConnection, file: File, mut queue: mpsc::Receiver<Job>) {
    let mut jobs = Vec::new();
    let (mut is_failing, mut is_closing) = (false, false);
    while !is_closing && queue.recv_many(&mut jobs, queue::LENGTH).await > 0 {
        let has_check = jobs.iter().any(|job| matches!(job, Job::Check(_)));
        let (mut writes, mut replies) = (Vec::new(), Vec::new());
        for job in jobs.drain(..) {
            let (write, reply) = match job {
                Job::Write(write, reply) => (write, reply),
                Job::Check(reply) => (probe(is_failing), reply),
                Job::Close => {
                    is_closing = true;
                    continue;
                }
            };
            writes.push(write);
            replies.push(reply);
        }
        if writes.is_empty() {
            continue;
        }
        // SQLite would go on writing to a deleted file, and all of it would vanish at the stop.
        let outcomes = if file.metadata().is_ok_and(|file| file.nlink() == 0) {
            let cause = "the database file was deleted or replaced; restart the server";
            vec![
                Err(StoreError::NotSaved(Arc::new(std::io::Error::other(cause).into())));
                writes.len()
            ]
        } else {
            commit_or_split(&mut connection, &writes).await
        };
        // A write that changed nothing needed no room, and so proves nothing.
        is_failing &= !has_check && !outcomes.iter().any(|outcome| matches!(outcome, Ok(1..)));
        is_failing |= outcomes.iter().any(Result::is_err);
        for (reply, outcome) in replies.into_iter().zip(outcomes) {
            // A browser that has gone away needs no reply.
            let _ = reply.send(outcome);
        }
    }
    if let Err(error) = fold_log_and_close(connection).await {
        tracing::warn!(%error, "the latest moves are in the database's -wal file: keep it");
    }
}

async fn fold_log_and_close(mut connection: SqliteConnection) -> sqlx::Result<()> {
    let fold = sqlx::query_as("PRAGMA wal_checkpoint(FULL)").fetch_one(&mut connection);
    let (_, frames, folded): (bool, i64, i64) = fold.await?;
    connection.close().await?;
    if folded < frames {
        return Err(std::io::Error::other("another program is still reading").into());
    }
    Ok(())
}

/// Taking the lock is check enough while writes succeed. After a failure only a real write can
/// show that the disk has room again.
fn probe(is_failing: bool) -> Write {
    let larger_than_a_game = "CREATE TABLE probe AS SELECT randomblob(40000); DROP TABLE probe";
    let sql = if is_failing { larger_than_a_game } else { "SELECT 1" };
    Write::Statement(Box::new(move || sqlx::query(sql)))
}

async fn commit_or_split(connection: &mut SqliteConnection, batch: &[Write]) -> Vec<Outcome> {
    let not_saved = |error| Err(StoreError::NotSaved(Arc::new(error)));
    let mut outcomes = Vec::with_capacity(batch.len());
    let mut size = batch.len();
    while let Some(group) = batch.get(outcomes.len()..outcomes.len() + size) {
        match commit(connection, group).await {
            Ok(changed) => outcomes.extend(changed.into_iter().map(Ok)),
            // Without the lock no write can succeed, and each try would wait for it again.
            Err(error) if is_locked(&error) => outcomes.resize(batch.len(), not_saved(error)),
            Err(error) if size == 1 => outcomes.push(not_saved(error)),
            Err(_) => size = 1,
        }
    }
    outcomes
}

fn is_locked(error: &sqlx::Error) -> bool {
    const SQLITE_BUSY: u32 = 5;
    let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
    // The low byte of an extended code is its kind.
    code.is_some_and(|code| code & 0xff == SQLITE_BUSY)
}

/// All of the writes, or none.
async fn commit(connection: &mut SqliteConnection, group: &[Write]) -> sqlx::Result<Vec<u64>> {
    // Moves alone are one statement, which is a transaction by itself and saves two trips.
    if group.iter().all(|write| matches!(write, Write::Change(_))) {
        return run(connection, group).await;
    }
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
    let outcome = match run(connection, group).await {
        Ok(changed) => sqlx::query("COMMIT").execute(&mut *connection).await.map(|_| changed),
        failed => failed,
    };
    if outcome.is_err() {
        // After some errors SQLite has rolled back by itself, and then this one fails.
        let _ = sqlx::query("ROLLBACK").execute(connection).await;
    }
    outcome
}

async fn run(connection: &mut SqliteConnection, group: &[Write]) -> sqlx::Result<Vec<u64>> {
    let changes = group.iter().filter_map(|write| match write {
        Write::Change(progress) => Some(progress),
        Write::Statement(_) => None,
    });
    let made = make_changes(connection, &Vec::from_iter(changes)).await?;
    let mut changed = Vec::with_capacity(group.len());
    for write in group {
        changed.push(match write {
            Write::Change(progress) => made.iter().any(|change| change.is(progress)).into(),
            Write::Statement(build) => build().execute(&mut *connection).await?.rows_affected(),
        });
    }
    Ok(changed)
}

/// Compare and swap on many games in one statement, which saves a trip to SQLite's thread for each.
async fn make_changes(
    connection: &mut SqliteConnection,
    changes: &[&Progress],
) -> sqlx::Result<Vec<MadeChange>> {
    if changes.is_empty() {
        return Ok(Vec::new());
    }
    let sql = "UPDATE games
               SET moves = new ->> 'moves', played = new ->> 'played',
                   revision = new ->> 'revision', last_change = new ->> 'last_change',
                   played_at = new ->> 'played_at', listed = new ->> 'listed',
                   mover = new ->> 'mover', winner = new ->> 'winner'
               FROM (SELECT value AS new FROM jsonb_each(?))
               WHERE id = unhex(new ->> 'id') AND player = unhex(new ->> 'player')
                 AND revision = (new ->> 'revision') - 1
               RETURNING id, revision, last_change";
    sqlx::query_as(sql).bind(Json(changes)).fetch_all(connection).await
}

#[derive(sqlx::FromRow)]
struct MadeChange {
    id: Uuid,
    revision: i64,
    last_change: String,
}

impl MadeChange {
    /// Of rival changes to one revision SQLite makes one. Two alike are one click, and both count.
    fn is(&self, asked: &Progress) -> bool {
        self.id == asked.id.into_uuid()
            && self.revision == asked.revision
            && self.last_change == asked.last_change
    }
}
