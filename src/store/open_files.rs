//! Keeping watch on the files that the writer has open.
//!
//! SQLite goes on writing to a file that has been moved or deleted, and what it writes there is
//! not found at the next start.

use std::fs::{self, File, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::copy::PartialFile;
use super::file::{Header, folder_of, real_path};
use super::side_files::{index_of, log_of, log_size, name_for_replaced};

/// A file's device and inode.
type Identity = (u64, u64);

fn identity(file: Metadata) -> Identity {
    (file.dev(), file.ino())
}

pub struct OpenFiles {
    /// It must outlast the connections, since closing any handle on a file drops all of this
    /// process's locks on it.
    database: File,
    real_path: PathBuf,
    /// Each name that the next start would use, and the file that it names now.
    names: Vec<(PathBuf, Identity)>,
}

impl OpenFiles {
    /// `path` is as the host gave it, which may be a link. The log must exist by now.
    pub fn new(path: &Path, database: File) -> io::Result<Self> {
        let real_path = real_path(path);
        let mut names = vec![(std::path::absolute(path)?, identity(database.metadata()?))];
        for name in [log_of(&real_path), index_of(&real_path)] {
            let file = fs::metadata(&name)?;
            names.push((name, identity(file)));
        }
        Ok(Self { database, real_path, names })
    }

    /// A name that has come to mean another file, or none.
    pub fn misplaced(&self) -> Option<&Path> {
        let is_in_place = |name, open| fs::metadata(name).is_ok_and(|file| identity(file) == open);
        let mut names = self.names.iter();
        names.find(|(name, open)| !is_in_place(name, *open)).map(|(name, _)| name.as_path())
    }

    pub fn header(&self) -> Option<Header> {
        Header::read(&self.real_path, &self.database).ok().flatten()
    }

    pub fn size(&self) -> io::Result<u64> {
        Ok(self.database.metadata()?.len())
    }

    pub fn log_size(&self) -> u64 {
        log_size(&self.real_path)
    }

    /// Half of what the disk has left, since a checkpoint may grow the database by as much as the
    /// log holds. A larger log might never be emptied.
    pub fn room_for_log(&self) -> u64 {
        let disk = rustix::fs::fstatvfs(&self.database);
        disk.map_or(u64::MAX, |disk| disk.f_bavail.saturating_mul(disk.f_frsize) / 2)
    }

    /// If the database has no name left, copies it to one before it is gone for good.
    pub fn rescue_if_deleted(self) -> io::Result<Option<PathBuf>> {
        if self.database.metadata()?.nlink() > 0 {
            return Ok(None);
        }
        let name = name_for_replaced(&self.real_path);
        PartialFile::copy_of(&self.database, folder_of(&name))?.finish_as(&name)?;
        Ok(Some(name))
    }
}
