//! Letting go of the database so that the one file is whole, wherever it now is.

use sqlx::{Connection, SqliteConnection, SqlitePool};

use super::checkpoint::checkpoint;
use super::damage::DamageAlarm;
use super::file::end_log;
use super::open_files::OpenFiles;

pub async fn close(
    mut writer: SqliteConnection,
    readers: SqlitePool,
    files: OpenFiles,
    alarm: &DamageAlarm,
) {
    if let Some(file) = files.misplaced() {
        tracing::error!(
            ?file,
            "a file was moved, deleted or replaced; restart the server, which saves nothing more"
        );
    }
    readers.close().await;
    let keep_it = "the latest moves are in the database's -wal file: keep it";
    match checkpoint(&mut writer).await {
        // A damaged file must not look cleanly closed, and a misplaced one's log is another's now.
        Ok(true) if alarm.is_raised() || files.misplaced().is_some() => {}
        // This fails, and does no harm, if another program has the file open.
        Ok(true) => drop(end_log(&mut writer).await),
        Ok(false) => tracing::warn!("another program is reading, so {keep_it}"),
        Err(error) => tracing::warn!(%error, "{keep_it}"),
    }
    let _ = writer.close().await;
    match files.rescue_if_deleted() {
        Ok(None) => {}
        Ok(Some(copy)) => tracing::warn!(kept_as = ?copy, "the deleted database was saved"),
        Err(error) => tracing::error!(%error, "the deleted database could not be saved"),
    }
}
