//! The database as a file: whether it is ours, and how to connect to it.

use std::fs::{File, OpenOptions};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};

use super::error::FileError;

pub static MIGRATOR: Migrator = sqlx::migrate!();

/// SQLite's `application_id`, by which this program knows its own files.
pub const APPLICATION_ID: [u8; 4] = *b"Nim!";
/// Short enough that a write held up by another process still ends within a shutdown.
pub const LOCK_WAIT: Duration = Duration::from_secs(1);

/// Keeps SQLite from reading a name such as `:memory:` as anything but a file.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(LOCK_WAIT)
        // The container image has no folder for temporary files.
        .pragma("temp_store", "MEMORY")
        .disable_statement_logging()
}

/// SQLite would quietly fall back to reading only, so the right to write is tried here.
pub fn open_for_writing(path: &Path) -> Result<File, FileError> {
    let uid = rustix::process::geteuid().as_raw();
    let unwritable = |cause| FileError::Unwritable { path: path.to_owned(), uid, cause };
    // The log is a second file beside the database, so the folder must be writable too.
    let folder = path.parent().unwrap_or(path);
    rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).map_err(|e| unwritable(e.into()))?;
    let mut options = OpenOptions::new();
    options.read(true).write(true).create(true).truncate(false).open(path).map_err(unwritable)
}

/// False for an empty file. The header is read without SQLite, which may write to what it opens.
pub fn has_our_header(path: &Path, file: &File) -> Result<bool, FileError> {
    let mut header = Vec::new();
    file.take(100)
        .read_to_end(&mut header)
        .map_err(|e| FileError::Unreadable(path.to_owned(), e))?;
    let is_ours =
        header.starts_with(b"SQLite format 3\0") && header.get(68..72) == Some(&APPLICATION_ID);
    if is_ours || header.is_empty() {
        Ok(is_ours)
    } else {
        Err(FileError::Foreign(path.to_owned()))
    }
}

/// Asked through a connection that cannot write. Any other trouble shows when the writer opens.
pub async fn is_newer(path: &Path) -> bool {
    let Ok(mut connection) = options(path).read_only(true).connect().await else { return false };
    let latest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let latest = latest.fetch_one(&mut connection).await;
    let _ = connection.close().await;
    latest.is_ok_and(|version: Option<i64>| version.is_some_and(|v| !MIGRATOR.version_exists(v)))
}
