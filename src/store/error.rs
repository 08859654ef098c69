//! What can go wrong: with a request, and with the file as a whole.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

/// One error may fail every request in a batch, so it can be cloned.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("too many requests are waiting for the database")]
    Overloaded,
    /// Nothing was changed.
    #[error("a write failed: {0}")]
    NotSaved(Arc<sqlx::Error>),
    #[error("a read failed: {0}")]
    Unreadable(Arc<sqlx::Error>),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Self::Overloaded,
            error => Self::Unreadable(Arc::new(error)),
        }
    }
}

/// Each is the whole of what a host is told, so it says what to do too.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(
        "cannot write {path} as uid {uid} ({cause}); give that user the folder and the file, or choose another --database"
    )]
    Unwritable { path: PathBuf, uid: u32, cause: io::Error },
    #[error("cannot read the database {0} ({1}); check --database")]
    Unreadable(PathBuf, io::Error),
    #[error("{0} is not a nim-server database, so it was left alone; choose another --database")]
    Foreign(PathBuf),
    #[error(
        "{0} was written by a newer nim-server, so it was left alone; run that version, or restore a backup"
    )]
    Newer(PathBuf),
    #[error(
        "cannot use the database {0} ({1}); check that the disk has room and that no other program has locked the file, or restore a backup"
    )]
    Unusable(PathBuf, sqlx::Error),
    #[error("{0} already exists, and a backup never overwrites; choose another name")]
    BackupExists(PathBuf),
    #[error("cannot write the backup {0} ({1})")]
    BackupFailed(PathBuf, String),
}
