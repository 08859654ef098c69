//! Deleting players who have stopped playing.

use uuid::Uuid;

use super::database::Store;
use super::error::StoreError;
use super::moment::Moment;
use super::row::PlayerId;

/// Players read, or games deleted, at one go: few enough that no move waits for it.
const BATCH: u32 = 200;

impl Store {
    /// Deletes every game of each player who has not played since `cutoff`, and counts them.
    pub async fn forget_idle_since(&self, cutoff: Moment) -> Result<u64, StoreError> {
        let sql = "SELECT player, max(played_at) < ? FROM games WHERE player > ?
                   GROUP BY player ORDER BY player LIMIT ?";
        let (mut deleted, mut after) = (0, PlayerId(Uuid::nil()));
        loop {
            let query = sqlx::query_as(sql).bind(cutoff).bind(after).bind(BATCH);
            let players: Vec<(PlayerId, bool)> = query.fetch_all(&self.readers).await?;
            let Some(&(last, _)) = players.last() else { return Ok(deleted) };
            after = last;
            for (player, _) in players.into_iter().filter(|&(_, is_idle)| is_idle) {
                deleted += self.forget(player, cutoff).await?;
            }
        }
    }

    async fn forget(&self, player: PlayerId, cutoff: Moment) -> Result<u64, StoreError> {
        // The player may come back at any moment, so each batch asks again.
        let sql = "DELETE FROM games
                   WHERE id IN (SELECT id FROM games WHERE player = ?1 LIMIT ?3)
                     AND NOT EXISTS (SELECT 1 FROM games
                                     WHERE player = ?1 AND listed IN (0, 1) AND played_at >= ?2)";
        let mut deleted = 0;
        loop {
            let build = move || sqlx::query(sql).bind(player).bind(cutoff).bind(BATCH);
            let batch = self.writer.write(build).await?;
            deleted += batch;
            if batch < BATCH.into() {
                return Ok(deleted);
            }
        }
    }
}
