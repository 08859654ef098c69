//! Deleting players who have stopped playing, by a clock that may be wrong.

use super::commit::Write;
use super::database::Store;
use super::error::StoreError;
use super::moment::Moment;

/// Players read, or rows deleted, at one go: few enough that no move waits for it.
const BATCH: u32 = 200;

#[derive(Debug, PartialEq, Eq)]
pub enum Forgetting {
    Done {
        games: u64,
    },
    /// The clock has jumped, or the server was off for long. The two look alike.
    Paused {
        days_left: i64,
    },
}

#[derive(sqlx::FromRow)]
struct Clock {
    read_at: Moment,
    steady_since: Moment,
}

#[derive(sqlx::FromRow)]
struct LastSeen {
    /// Bytes, so that a damaged id stops nothing.
    player: Vec<u8>,
    last_played_at: Moment,
}

/// The SQL that finds a table's idle players, and that deletes a batch of one player's rows.
struct Table {
    last_seen: &'static str,
    delete: &'static str,
}

/// The player may come back at any moment, so each batch asks again.
macro_rules! and_still_idle {
    () => {
        "AND NOT EXISTS (SELECT 1 FROM games
                         WHERE player = ?1 AND listed IN (0, 1) AND played_at >= ?2)
         AND NOT EXISTS (SELECT 1 FROM progress WHERE player = ?1 AND played_at >= ?2)
         AND NOT EXISTS (SELECT 1 FROM climbs WHERE player = ?1 AND played_at >= ?2)"
    };
}

const GAMES: Table = Table {
    last_seen: "SELECT player, max(played_at) AS last_played_at FROM games WHERE player > ?
                GROUP BY player ORDER BY player LIMIT ?",
    delete: concat!(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE player = ?1 LIMIT ?3) ",
        and_still_idle!()
    ),
};

const PROGRESS: Table = Table {
    last_seen: "SELECT player, max(played_at) AS last_played_at FROM progress WHERE player > ?
                GROUP BY player ORDER BY player LIMIT ?",
    delete: concat!(
        "DELETE FROM progress WHERE player = ?1
         AND (kind, number) IN (SELECT kind, number FROM progress WHERE player = ?1 LIMIT ?3) ",
        and_still_idle!(),
        "; DELETE FROM puzzle_places WHERE player = ?1 ",
        and_still_idle!()
    ),
};

const CLIMBS: Table = Table {
    last_seen: "SELECT player, max(played_at) AS last_played_at FROM climbs WHERE player > ?
                GROUP BY player ORDER BY player LIMIT ?",
    delete: concat!("DELETE FROM climbs WHERE player = ?1 ", and_still_idle!()),
};

impl Store {
    /// Deletes the games and progress of each player who has not played for `days`, if the clock has run
    /// steadily for that long. Call it more often than every half of `days`.
    pub async fn forget_idle(&self, now: Moment, days: u32) -> Result<Forgetting, StoreError> {
        let cutoff = now.days_earlier(days);
        let steady_since = self.note_clock(now, now.0.abs_diff(cutoff.0) / 2).await?;
        if steady_since > cutoff {
            return Ok(Forgetting::Paused { days_left: steady_since.day() - cutoff.day() });
        }
        let games = self.forget_rows(&GAMES, cutoff).await?;
        self.forget_rows(&PROGRESS, cutoff).await?;
        self.forget_rows(&CLIMBS, cutoff).await?;
        Ok(Forgetting::Done { games })
    }

    /// Records a reading, and returns since when no two in a row were more than `max_step` apart.
    async fn note_clock(&self, now: Moment, max_step: u64) -> Result<Moment, StoreError> {
        let clock = sqlx::query_as("SELECT * FROM clock");
        let last = match self.read(clock.fetch_optional(&self.readers)).await? {
            Some(clock) => clock,
            // Before the first reading, the latest move is the last that is known of the clock.
            None => {
                let latest = sqlx::query_scalar(
                    "SELECT coalesce(max(played_at), ?)
                    FROM (SELECT played_at FROM games UNION ALL SELECT played_at FROM progress
                          UNION ALL SELECT played_at FROM climbs)",
                );
                let read_at = self.read(latest.bind(now).fetch_one(&self.readers)).await?;
                Clock { read_at, steady_since: Moment(i64::MIN) }
            }
        };
        let has_jumped = now.0.abs_diff(last.read_at.0) > max_step;
        let steady_since = if has_jumped { now } else { last.steady_since };
        let sql = "REPLACE INTO clock (id, read_at, steady_since) VALUES (1, ?, ?)";
        self.writer.write(move || sqlx::query(sql).bind(now).bind(steady_since)).await?;
        Ok(steady_since)
    }

    async fn forget_rows(&self, table: &Table, cutoff: Moment) -> Result<u64, StoreError> {
        let (mut deleted, mut after) = (0, Vec::new());
        loop {
            let query = sqlx::query_as(table.last_seen).bind(&after).bind(BATCH);
            let players: Vec<LastSeen> = self.read(query.fetch_all(&self.readers)).await?;
            let Some(last) = players.last() else { return Ok(deleted) };
            after = last.player.clone();
            for idle in players.iter().filter(|seen| seen.last_played_at < cutoff) {
                deleted += self.forget(table.delete, &idle.player, cutoff).await?;
            }
        }
    }

    async fn forget(
        &self,
        sql: &'static str,
        player: &[u8],
        cutoff: Moment,
    ) -> Result<u64, StoreError> {
        let mut deleted = 0;
        loop {
            let player = player.to_vec();
            let build = move || sqlx::query(sql).bind(&player).bind(cutoff).bind(BATCH);
            let batch = self.writer.commit(Write::erasing(build)).await?;
            deleted += batch;
            if batch < BATCH.into() {
                return Ok(deleted);
            }
        }
    }
}
