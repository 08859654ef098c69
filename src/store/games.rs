//! Reading and changing one game.

use sqlx::types::Json;
use uuid::Uuid;

use super::database::Store;
use super::error::StoreError;
use super::read_row::{GamesQuery, fetch, select_games};
use super::stored::{Loaded, PlayerId, StoredGame};
use super::write_row::{ChangedRow, NewRow, played_at};
use super::writer::Statement;

/// The most games that one player may keep.
pub const MAX_GAMES: u32 = 10_000;
/// How many damaged games to look past for the latest sound one.
const MAX_PASSED_OVER: u32 = 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Inserted {
    Yes,
    IdTaken,
    PlayerFull,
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

    /// The latest game whose settings were the player's own choice.
    pub async fn latest_chosen(&self, player: PlayerId) -> Result<Option<StoredGame>, StoreError> {
        self.first_undamaged(player, || {
            select_games!(
                "WHERE player = ? AND listed IN (0, 1) AND coalesce(lesson, daily, puzzle) IS NULL
                 ORDER BY played_at DESC LIMIT 1 OFFSET ?"
            )
        })
        .await
    }

    /// The latest game on a shared device or by message.
    pub async fn latest_between_people(
        &self,
        player: PlayerId,
    ) -> Result<Option<StoredGame>, StoreError> {
        self.first_undamaged(player, || {
            select_games!(
                "INDEXED BY games_between_people
                 WHERE player = ? AND opponent IN ('local', 'message')
                 ORDER BY played_at DESC LIMIT 1 OFFSET ?"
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
            match fetch(query().bind(player).bind(offset), &self.readers).await?.pop() {
                Some(Ok(stored)) => return Ok(Some(stored)),
                Some(Err(_damaged)) => {}
                None => break,
            }
        }
        Ok(None)
    }

    pub async fn insert(&self, new: &StoredGame) -> Result<Inserted, StoreError> {
        loop {
            let row = NewRow::of(new);
            if self.writer.write(move || insert_if_room(&row)).await? == 1 {
                return Ok(Inserted::Yes);
            }
            if self.game(new.id).await?.is_some() {
                return Ok(Inserted::IdTaken);
            }
            if !self.drop_oldest_unlisted(new.player).await? {
                return Ok(Inserted::PlayerFull);
            }
        }
    }

    /// A game that is not listed cannot be seen to be deleted, so it must not hold a player's last place.
    async fn drop_oldest_unlisted(&self, player: PlayerId) -> Result<bool, StoreError> {
        let sql = "DELETE FROM games WHERE id =
                   (SELECT id FROM games WHERE player = ? AND listed = 0 ORDER BY played_at LIMIT 1)";
        Ok(self.writer.write(move || sqlx::query(sql).bind(player)).await? == 1)
    }

    /// Compare and swap: changes nothing unless the stored revision is the one before.
    ///
    /// True means that it is on disk. False means that some update in its batch met a rival, and
    /// the caller must load the game to see which won.
    pub async fn update(&self, next: &StoredGame) -> Result<bool, StoreError> {
        self.writer.update(ChangedRow::of(next)).await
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

    pub async fn delete(&self, player: PlayerId, id: Uuid) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE id = ? AND player = ?";
        self.writer.write(move || sqlx::query(sql).bind(id).bind(player)).await.map(drop)
    }

    pub async fn delete_all(&self, player: PlayerId) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE player = ?1; DELETE FROM progress WHERE player = ?1";
        self.writer.write(move || sqlx::query(sql).bind(player)).await.map(drop)
    }
}

fn insert_if_room(row: &NewRow) -> Statement {
    let sql = concat!(
        "INSERT INTO games (
             id, player,
             owner_name, opponent_name,
             heaps, ending, max_take, opponent,
             starter, dealt, lesson, daily, puzzle,
             takes, hints, seed, seating,
             moves, played, resigned, revision, last_change,
             listed, mover, winner, played_at)
         SELECT
             unhex(new ->> 'id'), unhex(new ->> 'player'),
             new ->> 'owner_name', new ->> 'opponent_name',
             new ->> 'heaps', new ->> 'ending', new ->> 'max_take', new ->> 'opponent',
             new ->> 'starter', new ->> 'dealt', new ->> 'lesson', new ->> 'daily',
             new ->> 'puzzle',
             new ->> 'takes', new ->> 'hints', new ->> 'seed', new ->> 'seating',
             new ->> 'moves', new ->> 'played', new ->> 'resigned',
             new ->> 'revision', new ->> 'last_change',
             new ->> 'listed', new ->> 'mover', new ->> 'winner', ",
        played_at!(),
        "FROM (SELECT jsonb(?) AS new)
         WHERE (SELECT count(*) FROM games WHERE player = unhex(new ->> 'player')) < ?
         ON CONFLICT (id) DO NOTHING"
    );
    sqlx::query(sql).bind(Json(row)).bind(MAX_GAMES)
}
