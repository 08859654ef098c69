//! Putting a backup in the database's place, and keeping what was there.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read};
use std::os::unix::fs::{DirBuilderExt, FileTypeExt, MetadataExt, fchown};
use std::path::{Path, PathBuf};

use rustix::fs::{FlockOperation, fcntl_lock};
use sqlx::{ConnectOptions, Connection};

use super::copy::{CopySource, PartialFile};
use super::damage::check_before_writing;
use super::error::{AnyError, FileError};
use super::file::{Header, end_log, folder_of, is_newer, open_for_writing, options, real_path};
use super::log_number::may_own_log;
use super::side_files::{files_of, hand_over, name_for_replaced, set_aside_stray_log};

pub struct Restored {
    pub games: u64,
    pub database: PathBuf,
    pub replaced: Replaced,
}

/// What was there before, and where it is now.
pub enum Replaced {
    /// One file, which needs no other beside it.
    Whole(PathBuf),
    /// A database that is damaged or on a full disk, followed by its log or journal.
    NotWhole(Vec<PathBuf>),
    /// The log or journal of a database that had been moved or deleted.
    SideFiles(Vec<PathBuf>),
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
    let received = new_file_beside(database).map_err(failed)?;
    io::copy(&mut stream, &mut received.file()).map_err(failed)?;
    restore_from(database, CopySource { path: received.path(), name: "the input".as_ref() }).await
}

/// On a new machine there is no folder yet. It will hold every player's cookie, so it is private.
fn new_file_beside(database: &Path) -> io::Result<PartialFile> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder_of(database))?;
    PartialFile::in_folder(folder_of(database))
}

async fn restore_from(database: &Path, backup: CopySource<'_>) -> Result<Restored, FileError> {
    let failed = |error: io::Error| FileError::CopyFailed(database.into(), error.into());
    let copy = new_file_beside(database).map_err(failed)?;
    let games = backup.copy_into(&copy).await?;
    if is_newer(copy.path()).await {
        return Err(FileError::Newer(backup.name.into()));
    }

    let current = open_for_writing(database)?;
    lock(database, &current)?;
    let header = Header::read(database, &current);
    let is_whole = match &header {
        Ok(Some(header)) => make_whole(database, header).await.is_ok(),
        _ => false,
    };
    // When SQLite closed the file, it took this process's lock with it.
    lock(database, &current)?;
    let kept = replace(database, &current, copy).map_err(failed)?;
    let replaced = match header {
        Ok(None) if files_of(&kept).is_empty() => Replaced::Nothing,
        Ok(None) => Replaced::SideFiles(files_of(&kept)),
        _ if is_whole => Replaced::Whole(kept),
        _ => Replaced::NotWhole(files_of(&kept)),
    };
    Ok(Restored { games, database: database.into(), replaced })
}

/// Fails while a server runs, since that holds a lock for as long as it has the file open.
fn lock(database: &Path, file: &File) -> Result<(), FileError> {
    fcntl_lock(file, FlockOperation::NonBlockingLockExclusive)
        .map_err(|_| FileError::InUse(database.into()))
}

/// Leaves one file that is like a backup, unless its log or journal would damage it.
async fn make_whole(database: &Path, header: &Header) -> Result<(), AnyError> {
    if !may_own_log(database, header).await {
        set_aside_stray_log(database)?;
    }
    check_before_writing(database, header).await?;
    let mut connection = options(database).connect().await?;
    let ended = end_log(&mut connection).await;
    connection.close().await?;
    Ok(ended?)
}

/// At every instant, the database's name leads to the old file or to the new one. Returns the name
/// under which whatever was there is kept.
fn replace(database: &Path, current: &File, copy: PartialFile) -> io::Result<PathBuf> {
    let old = current.metadata()?;
    let has_content = old.len() > 0;

    // Root may be restoring for the server's user. Anyone else can give no file away, and a
    // filesystem such as FAT has no owners, permissions or links.
    let owner = if has_content { &old } else { &fs::metadata(folder_of(database))? };
    let _ = fchown(copy.file(), Some(owner.uid()), Some(owner.gid()));
    let _ = copy.file().set_permissions(old.permissions());

    let kept = name_for_replaced(database);
    if has_content && fs::hard_link(database, &kept).is_err() {
        PartialFile::copy_of(current, folder_of(database))?.finish_as(&kept)?;
    }
    copy.finish_over(database)?;
    hand_over(database, &kept)?;
    Ok(kept)
}
