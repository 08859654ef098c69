//! The files that SQLite keeps beside a database. They go by its name, and SQLite applies them to
//! whichever file has that name. So they must never be left behind for another.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::moment::Moment;

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The write-ahead log, which has the latest moves.
pub fn log_of(database: &Path) -> PathBuf {
    with_suffix(database, "-wal")
}

/// The log's index, which holds nothing that cannot be made again.
pub fn index_of(database: &Path) -> PathBuf {
    with_suffix(database, "-shm")
}

/// What undoes a half-made change to a database that has no log, such as a backup.
pub fn journal_of(database: &Path) -> PathBuf {
    with_suffix(database, "-journal")
}

fn size(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |file| file.len())
}

pub fn log_size(database: &Path) -> u64 {
    size(&log_of(database))
}

/// Whether the journal has a change to undo. SQLite may keep a used one, with its start zeroed.
pub fn has_hot_journal(database: &Path) -> bool {
    let mut first = [0];
    let read = File::open(journal_of(database)).and_then(|mut file| file.read_exact(&mut first));
    read.is_ok() && first != [0]
}

/// Those of the database, its log and its journal that exist.
pub fn files_of(database: &Path) -> Vec<PathBuf> {
    let files = [database.to_owned(), log_of(database), journal_of(database)];
    files.into_iter().filter(|file| file.symlink_metadata().is_ok()).collect()
}

/// A free name under which to keep a database that another has replaced.
pub fn name_for_replaced(database: &Path) -> PathBuf {
    let mut seconds = Moment::now().seconds();
    loop {
        let name = with_suffix(database, &format!(".replaced-{seconds}"));
        if files_of(&name).is_empty() {
            return name;
        }
        seconds += 1;
    }
}

/// Gives the log and the journal to the database named `owner`.
pub fn hand_over(database: &Path, owner: &Path) -> io::Result<()> {
    move_unless_empty(&journal_of(database), &journal_of(owner))?;
    hand_over_log(database, owner)
}

/// For a log that is another database's. SQLite would delete it beside an empty file, and corrupt any
/// other with it.
pub fn set_aside_stray_log(database: &Path) -> io::Result<()> {
    if log_size(database) > 0 {
        let owner = name_for_replaced(database);
        hand_over_log(database, &owner)?;
        let log = log_of(&owner);
        tracing::warn!(kept_as = ?log, "the -wal file belongs to the database that was here before");
    }
    Ok(())
}

fn hand_over_log(database: &Path, owner: &Path) -> io::Result<()> {
    move_unless_empty(&log_of(database), &log_of(owner))?;
    remove_if_there(&index_of(database))
}

fn move_unless_empty(from: &Path, to: &Path) -> io::Result<()> {
    if size(from) > 0 { fs::rename(from, to) } else { remove_if_there(from) }
}

fn remove_if_there(file: &Path) -> io::Result<()> {
    if file.exists() { fs::remove_file(file) } else { Ok(()) }
}
