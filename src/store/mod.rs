//! The only SQL: one SQLite file, one writer that commits in groups, and a few readers.

mod backup;
mod database;
mod error;
mod file;
mod forget;
mod games;
mod lists;
mod loader;
mod moment;
mod queue;
mod row;
#[cfg(test)]
mod tests;
mod writer;

pub use backup::backup;
pub use database::Store;
pub use error::{FileError, StoreError};
pub use games::{Inserted, MAX_GAMES};
pub use lists::{Bookmark, GameFilter, Score};
pub use moment::Moment;
pub use row::{DamagedGame, Loaded, PlayerId, StoredGame};
