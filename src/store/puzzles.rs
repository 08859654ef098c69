//! The puzzles that a player has tried, and their place in each series.

use std::collections::HashSet;
use std::num::NonZeroU32;

use sqlx::FromRow;

use super::database::Store;
use super::error::StoreError;
use super::moment::Moment;
use super::stored::PlayerId;
use crate::learning::Puzzle;

/// The most puzzles that are remembered for one player.
pub const MAX_PUZZLES: u32 = 10_000;

#[derive(Clone, Copy, FromRow)]
pub struct PuzzlePlace {
    pub puzzle: NonZeroU32,
    /// If so, the place is the puzzle after it.
    pub is_past: bool,
}

#[derive(FromRow)]
pub struct PuzzleCount {
    pub series: u32,
    pub tried: u32,
    pub solved: u32,
}

impl Store {
    /// Whether it was solved, or had its answer shown. `None` if neither has happened.
    pub async fn puzzle_won(
        &self,
        player: PlayerId,
        puzzle: &Puzzle,
    ) -> Result<Option<bool>, StoreError> {
        let sql = "SELECT won FROM progress WHERE player = ? AND kind = 'puzzle' AND number = ?";
        let query = sqlx::query_scalar(sql).bind(player).bind(puzzle.number);
        Ok(self.read(query.fetch_optional(&self.readers)).await?.flatten())
    }

    /// The numbers of those that were solved, or had their answer shown.
    pub async fn finished_puzzles(&self, player: PlayerId) -> Result<HashSet<u32>, StoreError> {
        let sql = "SELECT number FROM progress
                   WHERE player = ? AND kind = 'puzzle' AND won IS NOT NULL";
        let numbers: Vec<i64> =
            self.read(sqlx::query_scalar(sql).bind(player).fetch_all(&self.readers)).await?;
        Ok(numbers.into_iter().filter_map(|number| number.try_into().ok()).collect())
    }

    /// One for each series that has been tried.
    pub async fn puzzle_counts(&self, player: PlayerId) -> Result<Vec<PuzzleCount>, StoreError> {
        let sql = "SELECT abs(number % ?) AS series, count(*) AS tried, sum(won IS 1) AS solved
                   FROM progress WHERE player = ? AND kind = 'puzzle' GROUP BY series";
        self.read(sqlx::query_as(sql).bind(Puzzle::SERIES).bind(player).fetch_all(&self.readers))
            .await
    }

    /// At most one for each series. A damaged one is left out.
    pub async fn puzzle_places(&self, player: PlayerId) -> Result<Vec<PuzzlePlace>, StoreError> {
        let sql = "SELECT puzzle, is_past FROM puzzle_places WHERE player = ?";
        let rows = self.read(sqlx::query(sql).bind(player).fetch_all(&self.readers)).await?;
        Ok(rows.iter().filter_map(|row| PuzzlePlace::from_row(row).ok()).collect())
    }

    /// The first `won` that is not `None` stands. With `moves_place`, the player's place in its
    /// series is now past it, even if they have no room for another puzzle.
    pub async fn record_puzzle(
        &self,
        player: PlayerId,
        puzzle: &Puzzle,
        won: Option<bool>,
        moves_place: bool,
        now: Moment,
    ) -> Result<(), StoreError> {
        let sql = "INSERT INTO progress (player, kind, number, won, played_at)
                   SELECT ?1, 'puzzle', ?2, ?3, ?4
                   WHERE (SELECT count(*) FROM progress
                          WHERE player = ?1 AND kind = 'puzzle' AND number != ?2) < ?5
                   ON CONFLICT DO UPDATE
                   SET won = coalesce(won, excluded.won), played_at = excluded.played_at;
                   REPLACE INTO puzzle_places SELECT ?1, ?6, ?2, 1 WHERE ?7";
        let (number, series) = (puzzle.number, Puzzle::series_of(puzzle.number.get()));
        let build = move || {
            let tried = sqlx::query(sql).bind(player).bind(number).bind(won).bind(now);
            tried.bind(MAX_PUZZLES).bind(series).bind(moves_place)
        };
        self.writer.write(build).await.map(drop)
    }
}
