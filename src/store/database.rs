//! The open database. The other files give [`Store`] its queries.

use std::path::Path;

use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqlitePoolOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, SqlitePool};

use super::error::{FileError, StoreError};
use super::file::{
    APPLICATION_ID, LOCK_WAIT, MIGRATOR, absolute, has_our_header, is_newer, open_for_writing,
    options,
};
use super::loader::Loader;
use super::writer::Writer;

#[derive(Clone)]
pub struct Store {
    pub(super) readers: SqlitePool,
    pub(super) loader: Loader,
    pub(super) writer: Writer,
}

impl Store {
    /// Fails without changing the file if it is another program's, or a newer version's.
    pub async fn open(path: &Path) -> Result<Self, FileError> {
        let path = &absolute(path);
        let unusable = |error| FileError::Unusable(path.clone(), error);
        let file = open_for_writing(path)?;
        let is_new = !has_our_header(path, &file)?;
        if !is_new && is_newer(path).await {
            return Err(FileError::Newer(path.clone()));
        }

        let mut writer = options(path).connect().await.map_err(unusable)?;
        prepare(&mut writer, is_new).await.map_err(unusable)?;
        MIGRATOR.run(&mut writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => FileError::Newer(path.clone()),
            error => unusable(error.into()),
        })?;

        let readers = SqlitePoolOptions::new()
            .max_connections(2)
            .acquire_timeout(2 * LOCK_WAIT)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_lazy_with(options(path).read_only(true));
        // A reader that connected later would open whatever file then had the name.
        tokio::try_join!(readers.acquire(), readers.acquire()).map_err(unusable)?;
        Ok(Self {
            loader: Loader::spawn(readers.clone()),
            readers,
            writer: Writer::spawn(writer, file),
        })
    }

    /// Fails unless games can be both read and written.
    pub async fn check(&self) -> Result<(), StoreError> {
        sqlx::query("SELECT revision FROM games LIMIT 1").fetch_optional(&self.readers).await?;
        self.writer.check().await
    }

    /// Finishes the queued writes, and leaves everything in the one `.db` file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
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
