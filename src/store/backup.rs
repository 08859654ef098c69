//! A consistent copy of a database that may be in use.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::OpenError;
use super::open::{absolute, has_our_header, options};

/// Copies one snapshot into a file that must not exist yet. A failure leaves no file behind.
pub async fn backup(database: &Path, target: &Path) -> Result<(), OpenError> {
    let (database, target) = (absolute(database), absolute(target));
    let source = File::open(&database).map_err(|e| OpenError::Unreadable(database.clone(), e))?;
    if !has_our_header(&database, source)? {
        return Err(OpenError::Foreign(database));
    }
    // Claiming the name first is what makes overwriting impossible. SQLite accepts an empty file.
    let copy = File::create_new(&target).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => OpenError::BackupExists(target.clone()),
        _ => OpenError::BackupFailed(target.clone(), error.to_string()),
    })?;
    fill(&database, &target, &copy).await.map_err(|error| {
        let _ = fs::remove_file(&target);
        OpenError::BackupFailed(target, error.to_string())
    })
}

async fn fill(database: &Path, target: &Path, copy: &File) -> sqlx::Result<()> {
    let name = target.as_os_str().as_encoded_bytes();
    let mut connection = options(database).read_only(true).connect().await?;
    sqlx::query("VACUUM INTO CAST(? AS TEXT)").bind(name).execute(&mut connection).await?;
    connection.close().await?;
    Ok(copy.sync_all()?)
}
