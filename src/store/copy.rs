//! A copy of a database that is consistent, checked, and has no name until it is whole.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::NamedTempFile;

use super::damage::{FULL_CHECK, find_damage};
use super::error::{AnyError, FileError, is_damage};
use super::file::{Header, folder_of, may_be_in_use, to_read, to_read_without_log};
use super::log_number::may_own_log;
use super::side_files::{has_hot_journal, log_size};

/// A file being written, which only its owner can read. It is deleted unless it is finished.
pub struct PartialFile(NamedTempFile);

impl PartialFile {
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        tempfile::Builder::new().prefix("nim-").suffix(".partial").tempfile_in(folder).map(Self)
    }

    /// Byte for byte.
    pub fn copy_of(mut original: &File, folder: &Path) -> io::Result<Self> {
        let copy = Self::in_folder(folder)?;
        original.rewind()?;
        io::copy(&mut original, &mut copy.file())?;
        Ok(copy)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self) -> &File {
        self.0.as_file()
    }

    /// The open file alone, which leaves nothing behind however the process ends.
    pub fn into_nameless(self) -> File {
        self.0.into_file()
    }

    /// Gives it a name that must be free, once it is on disk.
    pub fn finish_as(self, name: &Path) -> io::Result<()> {
        self.file().sync_all()?;
        self.0.persist_noclobber(name).map_err(|failed| failed.error)?;
        File::open(folder_of(name))?.sync_all()
    }

    /// Takes another file's name, in one step.
    pub fn finish_over(self, name: &Path) -> io::Result<()> {
        self.file().sync_all()?;
        self.0.persist(name).map_err(|failed| failed.error)?;
        File::open(folder_of(name))?.sync_all()
    }
}

/// A database to copy, which may be in use.
pub struct CopySource<'a> {
    pub path: &'a Path,
    /// What to call it in a message.
    pub name: &'a Path,
}

impl CopySource<'_> {
    /// Copies one snapshot into `copy`, checks the result, and counts its games.
    pub async fn copy_into(&self, copy: &PartialFile) -> Result<u64, FileError> {
        let unreadable = |error| FileError::Unreadable(self.name.into(), error);
        let damaged = |cause: AnyError| FileError::Damaged(self.name.into(), cause);
        let failed = |cause: AnyError| FileError::CopyFailed(folder_of(copy.path()).into(), cause);

        let file = File::open(self.path).map_err(unreadable)?;
        let header =
            Header::read(self.name, &file)?.ok_or_else(|| damaged("it is empty".into()))?;
        // Only a connection that writes can undo the half-made change.
        if has_hot_journal(self.path) {
            return Err(FileError::HalfChanged(self.name.into()));
        }
        let before = file.metadata().map_err(unreadable)?;
        let may_own_log = may_own_log(self.path, &header).await;
        let has_log = may_own_log && log_size(self.path) > 0;
        // SQLite would read the missing end of a page as zeros.
        if !before.len().is_multiple_of(header.page_size) && !has_log {
            return Err(damaged("its end is cut off".into()));
        }

        let (source, takes_locks) = if may_own_log {
            (to_read(self.path), may_be_in_use(self.path))
        } else {
            (to_read_without_log(self.path), false)
        };
        vacuum_into(source, copy.path()).await.map_err(|error| {
            if is_damage(&error) { damaged(error.into()) } else { failed(error.into()) }
        })?;
        let after = file.metadata().map_err(unreadable)?;
        if !takes_locks && before.modified().ok() != after.modified().ok() {
            return Err(failed("a server started meanwhile, so try again".into()));
        }
        check(copy.path()).await.map_err(damaged)
    }
}

async fn vacuum_into(source: SqliteConnectOptions, copy: &Path) -> sqlx::Result<()> {
    let mut connection = source.connect().await?;
    let name = copy.as_os_str().as_encoded_bytes();
    let copied =
        sqlx::query("VACUUM INTO CAST(? AS TEXT)").bind(name).execute(&mut connection).await;
    connection.close().await?;
    copied.map(drop)
}

async fn check(copy: &Path) -> Result<u64, AnyError> {
    if let Some(damage) = find_damage(to_read(copy), FULL_CHECK).await? {
        return Err(damage);
    }
    let mut connection = to_read(copy).connect().await?;
    let games = sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(&mut connection).await?;
    connection.close().await?;
    Ok(games)
}
