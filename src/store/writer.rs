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
use super::log_number::number_the_log;
use super::open_files::OpenFiles;
use super::queue::{self, Reply, submit};

/// How often a writer with nothing to do looks at its files.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

enum Job {
    Write(Box<Write>, Reply<u64>),
    Check(Reply<u64>),
    Close,
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// When the writer closes, it closes `readers` too.
    pub fn spawn(
        connection: SqliteConnection,
        readers: SqlitePool,
        files: OpenFiles,
        alarm: DamageAlarm,
    ) -> Self {
        let (sender, mut queue) = mpsc::channel(queue::LENGTH);
        tokio::spawn(async move {
            let checkpoints = Checkpoints::new();
            let mut worker = Worker { connection, files, alarm, checkpoints, is_failing: false };
            worker.work(&mut queue).await;
            closing::close(worker.connection, readers, worker.files, &worker.alarm).await;
        });
        Self(sender)
    }

    /// Returns how many rows its first step changed, once that is on disk.
    pub async fn commit(&self, write: Write) -> Result<u64, StoreError> {
        submit(&self.0, |reply| Job::Write(Box::new(write), reply)).await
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

struct Worker {
    connection: SqliteConnection,
    files: OpenFiles,
    alarm: DamageAlarm,
    checkpoints: Checkpoints,
    is_failing: bool,
}

impl Worker {
    /// Returns when told to close, or when it must stop. A job that is dropped with no reply fails
    /// as [`StoreError::Closed`].
    async fn work(&mut self, queue: &mut mpsc::Receiver<Job>) {
        let (mut jobs, mut is_closing) = (Vec::new(), false);
        while !is_closing {
            let received = timeout(WATCH_INTERVAL, queue.recv_many(&mut jobs, queue::LENGTH)).await;
            if received == Ok(0) || self.must_stop() {
                return;
            }
            is_closing = jobs.iter().any(|job| matches!(job, Job::Close));
            self.write(&mut jobs).await;
            if (is_closing || self.checkpoints.is_due()) && !self.must_stop() {
                self.checkpoints.run(&mut self.connection, &self.files, &self.alarm).await;
            }
        }
    }

    fn must_stop(&self) -> bool {
        self.alarm.is_raised() || self.files.misplaced().is_some()
    }

    async fn write(&mut self, jobs: &mut Vec<Job>) {
        let has_check = jobs.iter().any(|job| matches!(job, Job::Check(_)));
        let (writes, replies): (Vec<_>, Vec<_>) = (jobs.drain(..))
            .filter_map(|job| match job {
                Job::Write(write, reply) => Some((*write, reply)),
                Job::Check(reply) => Some((probe(self.is_failing), reply)),
                Job::Close => None,
            })
            .unzip();
        if writes.is_empty() {
            return;
        }

        if self.files.log_size() > self.files.room_for_log() {
            let _ = checkpoint(&mut self.connection).await;
        }
        let is_new_log = self.files.log_size() == 0;
        let outcomes = commit_batch(&mut self.connection, &self.alarm, &writes).await;
        if self.must_stop() {
            return;
        }

        let has_changed = |outcome: &Result<u64, _>| matches!(outcome, Ok(1..));
        // A write that changed nothing needed no room, and so proves nothing.
        let has_worked = has_check || outcomes.iter().any(has_changed);
        self.is_failing = outcomes.iter().any(Result::is_err) || self.is_failing && !has_worked;
        for ((write, reply), outcome) in writes.iter().zip(replies).zip(outcomes) {
            self.checkpoints.wants_rebuild |= write.erases && has_changed(&outcome);
            // A browser that has gone away needs no reply.
            let _ = reply.send(outcome);
        }
        // After the replies, so that they do not wait for it.
        if is_new_log && self.files.log_size() > 0 {
            number_the_log(&mut self.connection, &self.files).await;
        }
    }
}

/// Taking the lock is check enough while writes succeed. After a failure only a real write can
/// show that the disk has room again.
fn probe(is_failing: bool) -> Write {
    let larger_than_a_game = "CREATE TABLE probe AS SELECT randomblob(40000); DROP TABLE probe";
    let sql = if is_failing { larger_than_a_game } else { "SELECT 1" };
    Write::of(move || sqlx::query(sql))
}
