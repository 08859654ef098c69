//! Telling whether a log belongs to the file beside it.
//!
//! SQLite would apply a later log to an earlier copy of the database, and the mixture often passes
//! its checks. So each new log raises `user_version` to one more than the file itself has, and
//! a file is never further than that behind its own log.

use std::path::Path;

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

use super::file::{Header, to_read};
use super::open_files::OpenFiles;
use super::side_files::log_size;

/// For a log that was empty until the last commit. If this fails, the log is only harder to tell
/// from another's.
pub async fn number_the_log(connection: &mut SqliteConnection, files: &OpenFiles) {
    if let Some(header) = files.header() {
        let sql = format!("PRAGMA user_version = {}", header.log_number.wrapping_add(1));
        let _ = sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await;
    }
}

/// False only if any log beside the file is sure to be another's.
pub async fn may_own_log(path: &Path, header: &Header) -> bool {
    if !header.uses_log || log_size(path) == 0 {
        return header.uses_log;
    }
    match number_with_log(path).await {
        Ok(number) => matches!(number.wrapping_sub(header.log_number), 0 | 1),
        Err(_) => true,
    }
}

async fn number_with_log(path: &Path) -> sqlx::Result<i32> {
    let mut connection = to_read(path).connect().await?;
    let number = sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut connection).await;
    connection.close().await?;
    number
}
