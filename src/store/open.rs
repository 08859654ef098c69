//! Opening the file: making sure that it is ours, then creating or migrating it.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

use super::{Loader, Store, Writer};

static MIGRATOR: Migrator = sqlx::migrate!();

/// SQLite's `application_id`, by which this program knows its own files.
const APPLICATION_ID: [u8; 4] = *b"Nim!";
const READERS: u32 = 2;
/// Short enough that a write held up by another process still ends within a shutdown.
const LOCK_WAIT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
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

impl Store {
    /// Fails without changing the file if it is another program's, or a newer version's.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let path = &absolute(path);
        let unusable = |error| OpenError::Unusable(path.clone(), error);
        let file = open_for_writing(path)?;
        let is_new = !has_our_header(path, &file)?;
        if !is_new && is_newer(path).await {
            return Err(OpenError::Newer(path.clone()));
        }

        let mut writer = options(path).connect().await.map_err(unusable)?;
        prepare(&mut writer, is_new).await.map_err(unusable)?;
        MIGRATOR.run(&mut writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer(path.clone()),
            error => unusable(error.into()),
        })?;

        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(2 * LOCK_WAIT)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_lazy_with(options(path).read_only(true));
        Ok(Self {
            loader: Loader::spawn(readers.clone()),
            readers,
            writer: Writer::spawn(writer, file),
        })
    }
}

/// Keeps SQLite from reading a name such as `:memory:` as anything but a file.
pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(LOCK_WAIT)
        // The container image has no folder for temporary files.
        .pragma("temp_store", "MEMORY")
        .disable_statement_logging()
}

/// SQLite would quietly fall back to reading only, so the right to write is tried here.
fn open_for_writing(path: &Path) -> Result<File, OpenError> {
    let uid = rustix::process::geteuid().as_raw();
    let unwritable = |cause| OpenError::Unwritable { path: path.to_owned(), uid, cause };
    // The log is a second file beside the database, so the folder must be writable too.
    let folder = path.parent().unwrap_or(path);
    rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).map_err(|e| unwritable(e.into()))?;
    let mut options = OpenOptions::new();
    options.read(true).write(true).create(true).truncate(false).open(path).map_err(unwritable)
}

/// False for an empty file. The header is read without SQLite, which may write to what it opens.
pub(super) fn has_our_header(path: &Path, file: &File) -> Result<bool, OpenError> {
    let mut header = Vec::new();
    file.take(100)
        .read_to_end(&mut header)
        .map_err(|e| OpenError::Unreadable(path.to_owned(), e))?;
    let is_ours =
        header.starts_with(b"SQLite format 3\0") && header.get(68..72) == Some(&APPLICATION_ID);
    if is_ours || header.is_empty() {
        Ok(is_ours)
    } else {
        Err(OpenError::Foreign(path.to_owned()))
    }
}

/// Asked through a connection that cannot write. Any other trouble shows when the writer opens.
async fn is_newer(path: &Path) -> bool {
    let Ok(mut connection) = options(path).read_only(true).connect().await else { return false };
    let latest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let latest = latest.fetch_one(&mut connection).await;
    let _ = connection.close().await;
    latest.is_ok_and(|version: Option<i64>| version.is_some_and(|v| !MIGRATOR.version_exists(v)))
}

async fn prepare(writer: &mut SqliteConnection, is_new: bool) -> sqlx::Result<()> {
    if is_new {
        // Before the switch to a log, so that the mark is in the file itself from the start.
        let mark = format!("PRAGMA application_id = {}", u32::from_be_bytes(APPLICATION_ID));
        sqlx::raw_sql(AssertSqlSafe(mark)).execute(&mut *writer).await?;
    }
    // The size limit shrinks a log that a long read, such as a backup, has let grow.
    let log = "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 6000000";
    sqlx::raw_sql(log).execute(writer).await.map(drop)
}
