//! Letting go of the database so that the one file is whole, wherever it now is.

use sqlx::{Connection, SqliteConnection, SqlitePool};

use super::error::AnyError;
use super::open_files::OpenFiles;

pub async fn close(mut writer: SqliteConnection, readers: SqlitePool, files: OpenFiles) {
    if let Some(file) = files.misplaced() {
        tracing::error!(
            ?file,
            "a file was moved, deleted or replaced; restart the server, which saves nothing more"
        );
    }
    readers.close().await;
    if let Err(error) = fold_log(&mut writer).await {
        tracing::warn!(%error, "the latest moves are in the database's -wal file: keep it");
    }
    let _ = writer.close().await;
    match files.rescue_if_deleted() {
        Ok(None) => {}
        Ok(Some(copy)) => tracing::warn!(kept_as = ?copy, "the deleted database was saved"),
        Err(error) => tracing::error!(%error, "the deleted database could not be saved"),
    }
}

/// Moves what the log holds into the database, and empties it. SQLite does this through the files
/// that it has open, whatever has become of their names.
pub async fn fold_log(connection: &mut SqliteConnection) -> Result<(), AnyError> {
    #[derive(sqlx::FromRow)]
    struct Frames {
        log: i64,
        checkpointed: i64,
    }
    let frames: Frames =
        sqlx::query_as("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(connection).await?;
    if frames.checkpointed < frames.log {
        return Err("another program is still reading".into());
    }
    Ok(())
}
