//! A consistent copy of a database that may be in use.

use std::fs::File;
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::error::FileError;
use super::file::{absolute, has_our_header, options};

/// Copies one snapshot into a file that must not exist yet. The name appears only once the copy
/// is whole and on disk, so that a backup cut short can never be restored.
pub async fn backup(database: &Path, target: &Path) -> Result<(), FileError> {
    let (database, target) = (absolute(database), absolute(target));
    let source = File::open(&database).map_err(|e| FileError::Unreadable(database.clone(), e))?;
    if !has_our_header(&database, &source)? {
        return Err(FileError::Foreign(database));
    }
    if target.symlink_metadata().is_ok() {
        return Err(FileError::BackupExists(target));
    }
    copy(&database, &source, &target).await.map_err(|error| {
        let cause =
            if let sqlx::Error::Io(io) = &error { io.to_string() } else { error.to_string() };
        FileError::BackupFailed(target, cause)
    })
}

async fn copy(database: &Path, source: &File, target: &Path) -> sqlx::Result<()> {
    let folder = target.parent().unwrap_or(target);
    let partial = tempfile::Builder::new().prefix("nim-").suffix(".partial").tempfile_in(folder)?;

    let name = partial.path().as_os_str().as_encoded_bytes();
    let mut connection = options(database).read_only(true).connect().await?;
    sqlx::query("VACUUM INTO CAST(? AS TEXT)").bind(name).execute(&mut connection).await?;
    connection.close().await?;

    // It holds every player's cookie, so it is no more open than the original. A filesystem such
    // as FAT has no permissions to set.
    let _ = partial.as_file().set_permissions(source.metadata()?.permissions());
    partial.as_file().sync_all()?;
    partial.persist_noclobber(target).map_err(|failed| failed.error)?;
    Ok(File::open(folder)?.sync_all()?)
}
