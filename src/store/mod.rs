//! The only SQL: one SQLite file, one writer that commits in groups, and a few readers.

mod backup;
mod checkpoint;
mod climbs;
mod closing;
mod columns;
mod commit;
mod copy;
mod damage;
mod database;
mod error;
mod file;
mod forget;
mod games;
mod lists;
mod loader;
mod log_number;
mod moment;
mod open_files;
mod progress;
mod puzzles;
mod queue;
mod read_row;
mod restore;
mod side_files;
mod stored;
#[cfg(test)]
mod tests;
mod write_row;
mod writer;

pub use backup::{backup, backup_to_stream};
pub use climbs::StoredClimb;
pub use database::Store;
pub use error::{FileError, StoreError};
pub use forget::Forgetting;
pub use games::{Inserted, MAX_GAMES, Updated};
pub use lists::{GameFilter, Score};
pub use moment::Moment;
pub use progress::{FirstTry, Progress, TryResult};
pub use puzzles::{MAX_PUZZLES, PuzzlePlace};
pub use restore::{Replaced, restore, restore_from_stream};
pub use stored::{Bookmark, DamagedGame, Loaded, PlayerId, StoredGame};
