//! Putting a backup in the database's place, and keeping what was there.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::{FileTypeExt, MetadataExt, fchown};
use std::path::{Path, PathBuf};

use rustix::fs::{FlockOperation, fcntl_lock};

use super::copy::{CopySource, PartialFile};
use super::error::FileError;
use super::file::{
    folder_of, hand_over_log, is_newer, log_of, log_size, name_for_replaced, open_for_writing,
    real_path,
};

pub struct Restored {
    pub games: u64,
    pub database: PathBuf,
    pub replaced: Replaced,
}

/// What was there before, and where it is now.
pub enum Replaced {
    Database(PathBuf),
    /// A log whose database had been moved or deleted.
    Log(PathBuf),
    Nothing,
}

pub async fn restore(database: &Path, backup: &Path) -> Result<Restored, FileError> {
    // SQLite cannot read a pipe, such as the shell's `<(gunzip -c nim.db.gz)`.
    if fs::metadata(backup).is_ok_and(|file| file.file_type().is_fifo()) {
        let pipe = File::open(backup).map_err(|e| FileError::Unreadable(backup.into(), e))?;
        return restore_from_stream(database, pipe).await;
    }
    let backup = &real_path(backup);
    restore_from(&real_path(database), CopySource { path: backup, name: backup }).await
}

pub async fn restore_from_stream(
    database: &Path,
    mut stream: impl Read,
) -> Result<Restored, FileError> {
    let database = &real_path(database);
    let failed = |error: io::Error| FileError::CopyFailed(database.clone(), error.into());
    let received = PartialFile::in_folder(folder_of(database)).map_err(failed)?;
    io::copy(&mut stream, &mut received.file()).map_err(failed)?;
    restore_from(database, CopySource { path: received.path(), name: "the input".as_ref() }).await
}

async fn restore_from(database: &Path, backup: CopySource<'_>) -> Result<Restored, FileError> {
    let failed = |error: io::Error| FileError::CopyFailed(database.into(), error.into());
    let copy = PartialFile::in_folder(folder_of(database)).map_err(failed)?;
    let games = backup.copy_into(&copy).await?;
    if is_newer(copy.path()).await {
        return Err(FileError::Newer(backup.name.into()));
    }
    copy.file().sync_all().map_err(failed)?;

    // Every SQLite connection holds a lock on the file for as long as it is open.
    let current = open_for_writing(database)?;
    fcntl_lock(&current, FlockOperation::NonBlockingLockExclusive)
        .map_err(|_| FileError::InUse(database.into()))?;
    let replaced = replace(database, &current, copy).map_err(failed)?;
    Ok(Restored { games, database: database.into(), replaced })
}

fn replace(database: &Path, current: &File, copy: PartialFile) -> io::Result<Replaced> {
    let current = current.metadata()?;
    let has_content = current.len() > 0;

    // Root may be restoring for the server's user. Anyone else can give no file away.
    let owner = if has_content { &current } else { &fs::metadata(folder_of(database))? };
    let _ = fchown(copy.file(), Some(owner.uid()), Some(owner.gid()));

    let kept = name_for_replaced(database);
    let replaced = if has_content {
        fs::rename(database, &kept)?;
        Replaced::Database(kept.clone())
    } else {
        fs::remove_file(database)?;
        if log_size(database) > 0 { Replaced::Log(log_of(&kept)) } else { Replaced::Nothing }
    };
    hand_over_log(database, &kept)?;
    copy.finish_as(database, current.permissions())?;
    Ok(replaced)
}
