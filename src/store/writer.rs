//! The one connection that writes. It commits whatever is queued in a single transaction, so a
//! wait for the disk is shared by every move that arrived during the last one.

use std::time::Duration;

use sqlx::{SqliteConnection, SqlitePool};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::checkpoint::{Checkpoints, checkpoint};
use super::closing;
use super::commit::{Statement, Write, commit_batch};
use super::damage::DamageAlarm;
use super::error::StoreError;
use super::open_files::OpenFiles;
use super::queue::{self, Reply, submit};

/// How often a writer with nothing to do looks at its files.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

enum Job {
    Write(Write, Reply<u64>),
    Check(Reply<u64>),
    Close,
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// When the writer closes, it closes `readers` too.
    pub fn spawn(
        mut connection: SqliteConnection,
        readers: SqlitePool,
        files: OpenFiles,
        alarm: DamageAlarm,
    ) -> Self {
        let (sender, mut queue) = mpsc::channel(queue::LENGTH);
        tokio::spawn(async move {
            work(&mut connection, &files, &alarm, &mut queue).await;
            closing::close(connection, readers, files, &alarm).await;
        });
        Self(sender)
    }

    /// Returns how many rows its first step changed, once that is on disk.
    pub async fn commit(&self, write: Write) -> Result<u64, StoreError> {
        submit(&self.0, |reply| Job::Write(write, reply)).await
    }

    /// Commits one statement, and returns how many rows it changed.
    pub async fn write(
        &self,
        build: impl Fn() -> Statement + Send + Sync + 'static,
    ) -> Result<u64, StoreError> {
        self.commit(Write::of(build)).await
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

/// Returns when told to close, or when a file is damaged or out of place. A job that is dropped with
/// no reply fails as [`StoreError::Closed`].
async fn work(
    connection: &mut SqliteConnection,
    files: &OpenFiles,
    alarm: &DamageAlarm,
    queue: &mut mpsc::Receiver<Job>,
) {
    let must_stop = || alarm.is_raised() || files.misplaced().is_some();
    let (mut jobs, mut checkpoints) = (Vec::new(), Checkpoints::new());
    let (mut is_failing, mut is_closing) = (false, false);
    while !is_closing {
        let received = timeout(WATCH_INTERVAL, queue.recv_many(&mut jobs, queue::LENGTH)).await;
        if received == Ok(0) || must_stop() {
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

        if !writes.is_empty() {
            let outcomes = write_all(connection, files, alarm, &writes).await;
            if must_stop() {
                return;
            }
            let has_changed = |outcome: &Result<u64, _>| matches!(outcome, Ok(1..));
            // A write that changed nothing needed no room, and so proves nothing.
            let has_worked = has_check || outcomes.iter().any(has_changed);
            is_failing = outcomes.iter().any(Result::is_err) || is_failing && !has_worked;
            for ((write, reply), outcome) in writes.iter().zip(replies).zip(outcomes) {
                checkpoints.wants_rebuild |= write.erases && has_changed(&outcome);
                // A browser that has gone away needs no reply.
                let _ = reply.send(outcome);
            }
        }
        if checkpoints.is_due() || is_closing {
            checkpoints.run(connection, files, alarm).await;
        }
    }
}

async fn write_all(
    connection: &mut SqliteConnection,
    files: &OpenFiles,
    alarm: &DamageAlarm,
    writes: &[Write],
) -> Vec<Result<u64, StoreError>> {
    if files.log_size() > files.room_for_log() {
        let _ = checkpoint(connection).await;
    }
    let outcomes = commit_batch(connection, writes).await;
    for outcome in &outcomes {
        if let Err(StoreError::NotSaved(error)) = outcome {
            alarm.raise_if_damage(error);
        }
    }
    outcomes
}

/// Taking the lock is check enough while writes succeed. After a failure only a real write can
/// show that the disk has room again.
fn probe(is_failing: bool) -> Write {
    let larger_than_a_game = "CREATE TABLE probe AS SELECT randomblob(40000); DROP TABLE probe";
    let sql = if is_failing { larger_than_a_game } else { "SELECT 1" };
    Write::of(move || sqlx::query(sql))
}
