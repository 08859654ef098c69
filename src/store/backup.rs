//! Backing up, even while a server runs. A backup that is cut short never gets its name.

use std::fs::File;
use std::path::Path;

use super::copy::{CopySource, PartialFile};
use super::error::FileError;
use super::file::{folder_of, real_path};
use super::side_files::files_of;

/// Writes a checked copy to `target`. No file, log or journal may have that name yet.
pub async fn backup(database: &Path, target: &Path) -> Result<(), FileError> {
    if let Some(taken) = files_of(target).into_iter().next() {
        return Err(FileError::BackupExists(taken));
    }
    let (database, target) = (&real_path(database), &real_path(target));
    let failed = |error: std::io::Error| FileError::CopyFailed(target.clone(), error.into());
    let copy = PartialFile::in_folder(folder_of(target)).map_err(failed)?;
    CopySource { path: database, name: database }.copy_into(&copy).await?;
    copy.finish_as(target).map_err(failed)
}

/// A checked copy with no name, to be read from its start.
///
/// It is made beside the database, since a container may have nowhere else to write. If that folder
/// is read-only or full, it is made in the system's temporary one.
pub async fn backup_to_stream(database: &Path) -> Result<File, FileError> {
    let database = &real_path(database);
    match nameless_copy(database, folder_of(database)).await {
        Err(FileError::CopyFailed(..)) => nameless_copy(database, &std::env::temp_dir()).await,
        outcome => outcome,
    }
}

async fn nameless_copy(database: &Path, folder: &Path) -> Result<File, FileError> {
    let copy = PartialFile::in_folder(folder)
        .map_err(|error| FileError::CopyFailed(folder.into(), error.into()))?;
    CopySource { path: database, name: database }.copy_into(&copy).await?;
    Ok(copy.into_nameless())
}
