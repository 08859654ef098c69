//! Opening and closing the database. The other files give [`Store`] its queries.

use std::fs::File;
use std::path::Path;

use sqlx::sqlite::SqlitePoolOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, SqlitePool};

use super::commit::Statement;
use super::damage::{DamageAlarm, check_before_writing};
use super::error::{AnyError, FileError, StoreError};
use super::file::{self, APPLICATION_ID, Header, LOCK_WAIT, MIGRATOR};
use super::loader::Loader;
use super::log_number::may_own_log;
use super::open_files::OpenFiles;
use super::side_files::set_aside_stray_log;
use super::writer::Writer;

#[derive(Clone)]
pub struct Store {
    pub(super) readers: SqlitePool,
    pub(super) loader: Loader,
    pub(super) writer: Writer,
    alarm: DamageAlarm,
}

impl Store {
    /// Fails without changing the file if it is damaged, another program's, or a newer version's.
    pub async fn open(given_path: &Path) -> Result<Self, FileError> {
        let path = &file::real_path(given_path);
        let unusable = |cause| FileError::Unusable(path.clone(), cause);
        let database = file::open_for_writing(path)?;
        let header = Header::read(path, &database)?;
        let is_new = header.is_none();
        let may_own_log = match &header {
            Some(header) => may_own_log(path, header).await,
            None => false,
        };
        if !may_own_log {
            set_aside_stray_log(path).map_err(|error| unusable(error.into()))?;
        }
        if let Some(header) = &header {
            if file::is_newer(path).await {
                return Err(FileError::Newer(path.clone()));
            }
            check_before_writing(path, header).await?;
        }
        let writer = connect_and_migrate(path, is_new).await.map_err(unusable)?;
        Self::start(given_path, database, writer).await.map_err(unusable)
    }

    async fn start(
        path: &Path,
        database: File,
        writer: SqliteConnection,
    ) -> Result<Self, AnyError> {
        let readers = SqlitePoolOptions::new()
            .max_connections(2)
            .acquire_timeout(2 * LOCK_WAIT)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_lazy_with(file::options(&file::real_path(path)).read_only(true));
        // A reader that connected later would open whatever file then had the name.
        tokio::try_join!(readers.acquire(), readers.acquire())?;

        let (files, alarm) = (OpenFiles::new(path, database)?, DamageAlarm::default());
        let writer = Writer::spawn(writer, readers.clone(), files, alarm.clone());
        // Only a real write shows that writing works.
        writer.write(mark_as_ours).await?;
        Ok(Self { loader: Loader::spawn(readers.clone(), alarm.clone()), readers, writer, alarm })
    }

    /// Runs a query on `self.readers`.
    pub(super) async fn read<T>(
        &self,
        query: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, StoreError> {
        query.await.map_err(|error| self.alarm.failed_read(error))
    }

    /// Fails unless games can be both read and written.
    pub async fn check(&self) -> Result<(), StoreError> {
        let query = sqlx::query("SELECT revision FROM games LIMIT 1");
        self.read(query.fetch_optional(&self.readers)).await?;
        self.writer.check().await
    }

    /// Finishes the queued writes, and leaves everything in the one `.db` file.
    pub async fn close(&self) {
        self.writer.close().await;
    }
}

async fn connect_and_migrate(path: &Path, is_new: bool) -> Result<SqliteConnection, AnyError> {
    let mut writer = file::options(path).connect().await?;
    if is_new {
        // Before the switch to a log, so that the mark is in the file itself from the start.
        mark_as_ours().execute(&mut writer).await?;
    }
    // Under load SQLite checkpoints by itself, at about 6 MB. The size limit shrinks a log that a
    // long read, such as a backup, has let grow.
    let log = "PRAGMA journal_mode = WAL;
               PRAGMA wal_autocheckpoint = 1500;
               PRAGMA journal_size_limit = 7500000";
    sqlx::raw_sql(log).execute(&mut writer).await?;
    MIGRATOR.run(&mut writer).await?;
    // SQLite would otherwise leave a deleted name in the file until its space is needed.
    sqlx::raw_sql("PRAGMA secure_delete = ON").execute(&mut writer).await?;
    Ok(writer)
}

fn mark_as_ours() -> Statement {
    sqlx::query(AssertSqlSafe(format!("PRAGMA application_id = {APPLICATION_ID}")))
}
