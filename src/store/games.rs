//! Reading and changing one game.

use uuid::Uuid;

use super::row::select_games;
use super::{PlayerId, Store, StoreError, Stored};

/// The most games that one player may keep.
pub const MAX_GAMES: u32 = 10_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Inserted {
    Yes,
    IdTaken,
    PlayerFull,
}

impl Store {
    /// Whoever owns it: the caller compares `player`.
    pub async fn game(&self, id: Uuid) -> Result<Option<Stored>, StoreError> {
        self.loader.load(id).await
    }

    pub async fn latest(&self, player: PlayerId) -> Result<Option<Stored>, StoreError> {
        let sql = select_games!("WHERE player = ? ORDER BY played_at DESC LIMIT 1");
        Ok(sqlx::query_as(sql).bind(player).fetch_optional(&self.readers).await?)
    }

    /// The latest game whose settings were the player's own choice.
    pub async fn latest_besides_lessons(
        &self,
        player: PlayerId,
    ) -> Result<Option<Stored>, StoreError> {
        let sql =
            select_games!("WHERE player = ? AND lesson IS NULL ORDER BY played_at DESC LIMIT 1");
        Ok(sqlx::query_as(sql).bind(player).fetch_optional(&self.readers).await?)
    }

    pub async fn insert(&self, new: &Stored) -> Result<Inserted, StoreError> {
        loop {
            if self.insert_if_room(new.clone()).await? {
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

    async fn insert_if_room(&self, new: Stored) -> Result<bool, StoreError> {
        let sql = "INSERT INTO games (
                       id, player, moves, played, revision, last_change, played_at, listed, mover,
                       winner, heaps, ending, max_take, opponent, starter, owner_name,
                       opponent_name, dealt, lesson)
                   SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10,
                          ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19
                   WHERE (SELECT count(*) FROM games WHERE player = ?2) < ?20
                   ON CONFLICT (id) DO NOTHING";
        let build = move || new.bind_setup(new.bind_play(sqlx::query(sql))).bind(MAX_GAMES);
        Ok(self.writer.write(build).await? == 1)
    }

    /// A game never moved in cannot be seen to be deleted, so it must not hold a player's last place.
    async fn drop_oldest_unlisted(&self, player: PlayerId) -> Result<bool, StoreError> {
        let sql = "DELETE FROM games WHERE id =
                   (SELECT id FROM games WHERE player = ? AND NOT listed ORDER BY played_at LIMIT 1)";
        Ok(self.writer.write(move || sqlx::query(sql).bind(player)).await? == 1)
    }

    /// Compare and swap: false, and no change, unless the stored revision is the one before.
    pub async fn update(&self, next: Stored) -> Result<bool, StoreError> {
        let sql = "UPDATE games SET moves = ?3, played = ?4, revision = ?5, last_change = ?6,
                                    played_at = ?7, listed = ?8, mover = ?9, winner = ?10
                   WHERE id = ?1 AND player = ?2 AND revision = ?5 - 1";
        Ok(self.writer.write(move || next.bind_play(sqlx::query(sql))).await? == 1)
    }

    pub async fn delete(&self, player: PlayerId, id: Uuid) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE id = ? AND player = ?";
        self.writer.write(move || sqlx::query(sql).bind(id).bind(player)).await.map(drop)
    }

    pub async fn delete_all(&self, player: PlayerId) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE player = ?";
        self.writer.write(move || sqlx::query(sql).bind(player)).await.map(drop)
    }
}
