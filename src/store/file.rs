//! The database as a file on disk: where it is, whether it is ours, and how to connect.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::fs::{Access, access};
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteLockingMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::error::FileError;
use super::side_files::{index_of, log_of, log_size};

pub static MIGRATOR: Migrator = sqlx::migrate!();

/// SQLite's `application_id`, by which this program knows its own files.
pub const APPLICATION_ID: u32 = u32::from_be_bytes(*b"Nim!");
/// Short enough that a write held up by another process still ends within a shutdown.
pub const LOCK_WAIT: Duration = Duration::from_secs(1);

/// The path with its links followed, as SQLite follows them to name the log. Being absolute, it
/// cannot be taken for a name such as `:memory:`.
pub fn real_path(path: &Path) -> PathBuf {
    match (path.canonicalize(), fs::read_link(path)) {
        (Ok(real), _) => real,
        // A link to a file that is yet to be made. A loop of links is another kind of error.
        (Err(error), Ok(target)) if error.kind() == io::ErrorKind::NotFound => {
            real_path(&folder_of(path).join(target))
        }
        _ => std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

pub fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain sync stops at the drive's cache. Elsewhere this does nothing.
        .pragma("fullfsync", "ON")
        .busy_timeout(LOCK_WAIT)
        // A read-only container has no folder for temporary files.
        .pragma("temp_store", "MEMORY")
        .disable_statement_logging()
}

/// Whether a server may have the database open. One that does always has both of these.
pub fn may_be_in_use(database: &Path) -> bool {
    log_of(database).exists() && index_of(database).exists()
}

/// Makes no file. SQLite's usual read-only connection would make the log and its index, which
/// fails in a read-only folder, and elsewhere leaves files that the server's user may not write.
pub fn to_read(path: &Path) -> SqliteConnectOptions {
    let options = options(path).read_only(true);
    if may_be_in_use(path) {
        options
    } else if log_size(path) > 0 {
        // Holding the file alone, and with no locks, SQLite keeps the index in memory.
        options.vfs("unix-none").locking_mode(SqliteLockingMode::Exclusive)
    } else {
        to_read_without_log(path)
    }
}

/// Takes no locks, and passes over any log that has the file's name.
pub fn to_read_without_log(path: &Path) -> SqliteConnectOptions {
    options(path).read_only(true).immutable(true)
}

/// SQLite would quietly fall back to reading only, so the right to write is tried here.
pub fn open_for_writing(path: &Path) -> Result<File, FileError> {
    if folder_of(path).try_exists().is_ok_and(|exists| !exists) {
        return Err(FileError::NoFolder(folder_of(path).into()));
    }
    let uid = rustix::process::geteuid().as_raw();
    let unwritable = |path: &Path, cause| FileError::Unwritable { path: path.into(), uid, cause };
    access(folder_of(path), Access::WRITE_OK).map_err(|e| unwritable(path, e.into()))?;
    for beside in [log_of(path), index_of(path)].iter().filter(|file| file.exists()) {
        access(beside, Access::WRITE_OK).map_err(|e| unwritable(beside, e.into()))?;
    }
    let mut options = OpenOptions::new();
    // Whoever can read a new file can play as anyone. SQLite gives its log the same mode.
    options.read(true).write(true).create(true).truncate(false).mode(0o600);
    options.open(path).map_err(|e| unwritable(path, e))
}

/// Has SQLite apply any log or journal, delete it, and say in the [`Header`] that there is none.
pub async fn end_log(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    sqlx::raw_sql("PRAGMA journal_mode = DELETE").execute(connection).await.map(drop)
}

/// From the first hundred bytes, read without SQLite, which may write to what it opens.
pub struct Header {
    pub page_size: u64,
    /// False for a backup, and after a clean stop. A log beside such a file is another database's.
    pub uses_log: bool,
    /// Of the last log that was moved into the file. SQLite calls it `user_version`.
    pub log_number: i32,
}

impl Header {
    /// `None` for an empty file. Fails for another program's.
    pub fn read(name: &Path, mut file: &File) -> Result<Option<Self>, FileError> {
        let mut bytes = Vec::new();
        (file.rewind().and_then(|()| file.take(100).read_to_end(&mut bytes)))
            .map_err(|e| FileError::Unreadable(name.into(), e))?;
        if bytes.is_empty() {
            return Ok(None);
        }
        let is_ours = bytes.starts_with(b"SQLite format 3\0")
            && bytes.get(68..72) == Some(&APPLICATION_ID.to_be_bytes());
        if !is_ours {
            return Err(FileError::Foreign(name.into()));
        }
        let page_size = u16::from_be_bytes([bytes[16], bytes[17]]).into();
        let log_number = i32::from_be_bytes([bytes[60], bytes[61], bytes[62], bytes[63]]);
        Ok(Some(Self { page_size, uses_log: bytes[18] == 2, log_number }))
    }
}

/// Asked through a connection that cannot write. Any other trouble shows when the file is used.
pub async fn is_newer(path: &Path) -> bool {
    let Ok(mut connection) = to_read(path).connect().await else { return false };
    let latest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let latest = latest.fetch_one(&mut connection).await;
    let _ = connection.close().await;
    latest.is_ok_and(|version: Option<i64>| version.is_some_and(|v| !MIGRATOR.version_exists(v)))
}
