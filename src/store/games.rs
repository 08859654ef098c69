//! Reading and changing one game.

use std::sync::LazyLock;

use sqlx::types::Json;
use uuid::Uuid;

use super::columns::{PlayColumns, SetupColumns};
use super::commit::{FirstStep, Statement, Write};
use super::database::Store;
use super::error::StoreError;
use super::moment::Moment;
use super::progress::Progress;
use super::read_row::{GamesQuery, fetch, select_games};
use super::stored::{Loaded, PlayerId, StoredGame};
use super::write_row::{ChangedRow, NewRow, PLAYED_AT};

/// The most games that one player may keep.
pub const MAX_GAMES: u32 = 10_000;
/// How many damaged games to look past for the latest sound one.
const MAX_PASSED_OVER: u32 = 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Inserted {
    Yes,
    /// Another game has its id, or is the first try at its day.
    Taken,
    PlayerFull,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Updated {
    Yes,
    /// The stored game is not at the revision before, so nothing was changed.
    Stale,
}

impl Store {
    /// Whoever owns it: the caller compares `player`.
    pub async fn game(&self, id: Uuid) -> Result<Option<Loaded>, StoreError> {
        self.loader.load(id).await
    }

    pub async fn latest(&self, player: PlayerId) -> Result<Option<StoredGame>, StoreError> {
        self.first_undamaged(player, || {
            select_games!(
                "WHERE player = ? AND listed IN (0, 1) ORDER BY played_at DESC LIMIT 1 OFFSET ?"
            )
        })
        .await
    }

    /// The game last set up on New game.
    pub async fn last_chosen(&self, player: PlayerId) -> Result<Option<StoredGame>, StoreError> {
        self.first_undamaged(player, || {
            select_games!(
                "WHERE player = ? AND chosen_at IS NOT NULL
                 ORDER BY chosen_at DESC LIMIT 1 OFFSET ?"
            )
        })
        .await
    }

    /// The game last set up on New game for a shared device or for play by message.
    pub async fn last_chosen_between_people(
        &self,
        player: PlayerId,
    ) -> Result<Option<StoredGame>, StoreError> {
        self.first_undamaged(player, || {
            select_games!(
                "INDEXED BY games_chosen_between_people
                 WHERE player = ? AND chosen_at IS NOT NULL AND opponent IN ('local', 'message')
                 ORDER BY chosen_at DESC LIMIT 1 OFFSET ?"
            )
        })
        .await
    }

    async fn first_undamaged(
        &self,
        player: PlayerId,
        query: fn() -> GamesQuery,
    ) -> Result<Option<StoredGame>, StoreError> {
        for offset in 0..=MAX_PASSED_OVER {
            match self.read(fetch(query().bind(player).bind(offset), &self.readers)).await?.pop() {
                Some(Ok(stored)) => return Ok(Some(stored)),
                Some(Err(_damaged)) => {}
                None => break,
            }
        }
        Ok(None)
    }

    pub async fn insert(
        &self,
        new: &StoredGame,
        progress: Option<Progress>,
    ) -> Result<Inserted, StoreError> {
        loop {
            let row = NewRow::of(new);
            let then = progress.map(|progress| progress.statement(new.player, new.played_at));
            let write = Write { then, ..Write::of(move || insert_if_room(&row)) };
            if self.writer.commit(write).await? == 1 {
                return Ok(Inserted::Yes);
            }
            if self.game(new.id).await?.is_some() || self.has_room(new.player).await? {
                return Ok(Inserted::Taken);
            }
            if !self.drop_oldest_unlisted(new.player).await? {
                return Ok(Inserted::PlayerFull);
            }
        }
    }

    async fn has_room(&self, player: PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT count(*) < ? FROM games WHERE player = ?");
        self.read(query.bind(MAX_GAMES).bind(player).fetch_one(&self.readers)).await
    }

    /// A game that is not listed cannot be seen to be deleted, so it must not hold a player's last place.
    async fn drop_oldest_unlisted(&self, player: PlayerId) -> Result<bool, StoreError> {
        let sql = "DELETE FROM games WHERE id =
                   (SELECT id FROM games WHERE player = ? AND listed = 0 ORDER BY played_at LIMIT 1)";
        Ok(self.writer.write(move || sqlx::query(sql).bind(player)).await? == 1)
    }

    /// Stores `next` if the stored game is at the revision before.
    pub async fn update(
        &self,
        next: &StoredGame,
        progress: Option<Progress>,
    ) -> Result<Updated, StoreError> {
        let then = progress.map(|progress| progress.statement(next.player, next.played_at));
        let write = Write { first: FirstStep::Swap(ChangedRow::of(next)), then, erases: false };
        Ok(if self.writer.commit(write).await? == 1 { Updated::Yes } else { Updated::Stale })
    }

    /// A name is no part of the play, so the revision stays.
    pub async fn name_opponent(&self, game: &StoredGame, name: &str) -> Result<(), StoreError> {
        let sql = "UPDATE games SET opponent_name = ? WHERE id = ? AND player = ?";
        let (id, player, name) = (game.id, game.player, name.to_owned());
        self.writer
            .write(move || sqlx::query(sql).bind(&name).bind(id).bind(player))
            .await
            .map(drop)
    }

    /// With two named people's last listed game go those that they have not moved in, such as a
    /// rematch. No list shows these, so the names could not otherwise be deleted.
    pub async fn delete(
        &self,
        player: PlayerId,
        id: Uuid,
        progress: Option<Progress>,
        now: Moment,
    ) -> Result<(), StoreError> {
        let sql = "WITH pair AS (SELECT owner_name, opponent_name FROM games
                                 WHERE id = ?1 AND opponent = 'local' AND listed
                                   AND owner_name || opponent_name != ''),
                        theirs AS (SELECT id, listed FROM games JOIN pair
                                   USING (owner_name, opponent_name)
                                   WHERE player = ?2 AND opponent = 'local')
                   DELETE FROM games WHERE player = ?2 AND id IN (
                       SELECT ?1 UNION
                       SELECT id FROM theirs WHERE (SELECT sum(listed) FROM theirs) = 1)";
        let then = progress.map(|progress| progress.statement(player, now));
        let write =
            Write { then, ..Write::erasing(move || sqlx::query(sql).bind(id).bind(player)) };
        self.writer.commit(write).await.map(drop)
    }

    pub async fn delete_all(&self, player: PlayerId) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE player = ?1;
                   DELETE FROM progress WHERE player = ?1;
                   DELETE FROM climbs WHERE player = ?1;
                   DELETE FROM puzzle_places WHERE player = ?1";
        self.writer.commit(Write::erasing(move || sqlx::query(sql).bind(player))).await.map(drop)
    }

    /// Whether [`Self::delete_all`] would find anything.
    pub async fn has_anything(&self, player: PlayerId) -> Result<bool, StoreError> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE player = ?1)
                       OR EXISTS (SELECT 1 FROM progress WHERE player = ?1)
                       OR EXISTS (SELECT 1 FROM climbs WHERE player = ?1)
                       OR EXISTS (SELECT 1 FROM puzzle_places WHERE player = ?1)";
        self.read(sqlx::query_scalar(sql).bind(player).fetch_one(&self.readers)).await
    }
}

fn insert_if_room(row: &NewRow) -> Statement {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        let (setup, play) = (SetupColumns::NAMES, PlayColumns::NAMES);
        let (setup_values, play_values) = (SetupColumns::values(), PlayColumns::values());
        format!(
            "INSERT INTO games (id, player, played_at, chosen_at, {setup}, {play})
             SELECT unhex(new ->> 'id'), unhex(new ->> 'player'),
                 now, iif(new ->> 'sets_defaults', now, NULL), {setup_values}, {play_values}
             FROM (SELECT new, {PLAYED_AT} AS now FROM (SELECT jsonb(?) AS new))
             WHERE (SELECT count(*) FROM games WHERE player = unhex(new ->> 'player')) < ?
             ON CONFLICT DO NOTHING"
        )
    });
    sqlx::query(SQL.as_str()).bind(Json(row)).bind(MAX_GAMES)
}
