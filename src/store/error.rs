//! What can go wrong: with a request, and with the file as a whole.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

/// One error may fail every request in a batch, so it can be cloned.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("too many requests are waiting for the database")]
    Overloaded,
    /// The server is stopping, or the file is damaged or not where it was.
    #[error("the database has been closed; restart the server")]
    Closed,
    /// Nothing was changed.
    #[error("a write failed: {0}")]
    NotSaved(Arc<sqlx::Error>),
    #[error("a read failed: {0}")]
    Unreadable(Arc<sqlx::Error>),
}

pub type AnyError = Box<dyn Error + Send + Sync>;

/// Each is the whole of what a host is told, so it says what to do too.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(
        "cannot write {path} as uid {uid} ({cause}); give that user the folder and the file, or choose another --database"
    )]
    Unwritable { path: PathBuf, uid: u32, cause: io::Error },
    #[error("the folder {0} does not exist; make it, or choose another --database")]
    NoFolder(PathBuf),
    #[error("cannot read the database {0} ({1}); check the path")]
    Unreadable(PathBuf, io::Error),
    #[error("{0} is not a nim-server database, so nothing was changed; check the path")]
    Foreign(PathBuf),
    #[error(
        "{0} was written by a newer nim-server, so nothing was changed; run that version, or restore an older backup"
    )]
    Newer(PathBuf),
    #[error(
        "cannot use the database {0} ({1}); check that the disk has room and that no other program has locked the file, or restore a backup"
    )]
    Unusable(PathBuf, AnyError),
    #[error("{0} is damaged ({1}), so nothing was changed; restore an earlier backup")]
    Damaged(PathBuf, AnyError),
    #[error(
        "{path} is damaged when it is read with {leftover} ({cause}), so nothing was changed; if you have put a copy in the database's place, move {leftover} away and start again, and otherwise restore a backup"
    )]
    DamagedWithLeftover { path: PathBuf, leftover: PathBuf, cause: AnyError },
    #[error(
        "a program has left a change to {0} half made, as its -journal file shows, so nothing was changed; start and stop a server on that file, which undoes the change"
    )]
    HalfChanged(PathBuf),
    #[error("{0} is open in a server or another program, so nothing was changed; stop that first")]
    InUse(PathBuf),
    #[error("{0} already exists, and a backup never overwrites; choose another name")]
    BackupExists(PathBuf),
    #[error("cannot write the copy to {0} ({1})")]
    CopyFailed(PathBuf, AnyError),
}

/// The kinds of SQLite error that are told apart, by their primary result codes.
#[derive(Clone, Copy)]
pub enum SqliteCode {
    Busy = 5,
    Corrupt = 11,
    NotADatabase = 26,
}

impl SqliteCode {
    pub fn is_in(self, error: &sqlx::Error) -> bool {
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
        // The low byte of an extended code is the primary one.
        code.is_some_and(|code| code & 0xff == self as u32)
    }
}

pub fn is_damage(error: &sqlx::Error) -> bool {
    SqliteCode::Corrupt.is_in(error) || SqliteCode::NotADatabase.is_in(error)
}
