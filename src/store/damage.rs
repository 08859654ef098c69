//! Finding out that a database is malformed: before it is written to, or when a query runs into it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::error::{AnyError, FileError, StoreError, is_damage};
use super::file::{Header, folder_of, options, to_read};
use super::side_files::{has_hot_journal, journal_of, log_of, log_size};

/// Reads every page.
const QUICK_CHECK: &str = "PRAGMA quick_check(1)";
/// Also compares each index with its table, which takes ten times as long.
pub const FULL_CHECK: &str = "PRAGMA integrity_check(1)";

/// Checks the database as it will be once SQLite has applied any log or journal, and changes none
/// of them. Those may have been left by another database that had its name.
pub async fn check_before_writing(path: &Path, header: &Header) -> Result<(), FileError> {
    let (found, leftover) = if has_hot_journal(path) {
        (damage_after_rollback(path).await, Some(journal_of(path)))
    } else {
        let check = if header.uses_log { FULL_CHECK } else { QUICK_CHECK };
        let found = find_damage(to_read(path), check).await.map_err(AnyError::from);
        (found, (log_size(path) > 0).then(|| log_of(path)))
    };
    match (found, leftover) {
        (Ok(None), _) => Ok(()),
        (Ok(Some(cause)), None) => Err(FileError::Damaged(path.into(), cause)),
        (Ok(Some(cause)), Some(leftover)) => {
            Err(FileError::DamagedWithLeftover { path: path.into(), leftover, cause })
        }
        (Err(cause), _) => Err(FileError::Unusable(path.into(), cause)),
    }
}

/// Only a connection that writes can apply a journal, so it is given copies.
async fn damage_after_rollback(path: &Path) -> Result<Option<AnyError>, AnyError> {
    let folder = (tempfile::Builder::new().prefix("nim-").suffix(".partial"))
        .permissions(Permissions::from_mode(0o700))
        .tempdir_in(folder_of(path))?;
    let copy = folder.path().join("trial.db");
    fs::copy(path, &copy)?;
    fs::copy(journal_of(path), journal_of(&copy))?;
    Ok(find_damage(options(&copy), FULL_CHECK).await?)
}

/// The first thing that `check` finds wrong, in one line.
pub async fn find_damage(
    database: SqliteConnectOptions,
    check: &'static str,
) -> sqlx::Result<Option<AnyError>> {
    match verdict(database, check).await {
        Ok(verdict) if verdict == "ok" => Ok(None),
        Ok(verdict) => Ok(Some(verdict.replace('\n', " ").into())),
        Err(error) if is_damage(&error) => Ok(Some(error.into())),
        Err(error) => Err(error),
    }
}

async fn verdict(database: SqliteConnectOptions, check: &'static str) -> sqlx::Result<String> {
    let mut connection = database.connect().await?;
    let verdict = sqlx::query_scalar(check).fetch_one(&mut connection).await;
    connection.close().await?;
    verdict
}

/// Raised for good by the first query that finds the file malformed. The writer then closes it.
#[derive(Clone, Default)]
pub struct DamageAlarm(Arc<AtomicBool>);

impl DamageAlarm {
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn raise_if_damage(&self, error: &sqlx::Error) {
        if is_damage(error) && !self.0.swap(true, Ordering::Relaxed) {
            tracing::error!(
                %error,
                "the database is damaged; stop the server, which saves nothing more, and restore a backup"
            );
        }
    }

    /// The only way from a failed read to a [`StoreError`], so that no read can miss the alarm.
    pub fn failed_read(&self, error: sqlx::Error) -> StoreError {
        self.raise_if_damage(&error);
        match error {
            _ if self.is_raised() => StoreError::Closed,
            sqlx::Error::PoolTimedOut => StoreError::Overloaded,
            sqlx::Error::PoolClosed => StoreError::Closed,
            error => StoreError::Unreadable(Arc::new(error)),
        }
    }
}
