//! Reading and changing one game.

use uuid::Uuid;

use super::row::{Play, select_games};
use super::writer::Statement;
use super::{PlayerId, Store, StoreError, Stored};
use crate::game::{Keyword, Origin, Seat, TakeLimit};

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
        let sql =
            select_games!("WHERE player = ? AND listed IN (0, 1) ORDER BY played_at DESC LIMIT 1");
        Ok(self.fetch(sqlx::query(sql).bind(player)).await?.pop())
    }

    /// The latest game whose settings were the player's own choice.
    pub async fn latest_besides_lessons(
        &self,
        player: PlayerId,
    ) -> Result<Option<Stored>, StoreError> {
        let sql = select_games!(
            "WHERE player = ? AND listed IN (0, 1) AND lesson IS NULL ORDER BY played_at DESC LIMIT 1"
        );
        Ok(self.fetch(sqlx::query(sql).bind(player)).await?.pop())
    }

    pub async fn insert(&self, new: &Stored) -> Result<Inserted, StoreError> {
        loop {
            let copy = new.clone();
            if self.writer.write(move || insert_if_room(&copy)).await? == 1 {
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

    /// A game never moved in cannot be seen to be deleted, so it must not hold a player's last place.
    async fn drop_oldest_unlisted(&self, player: PlayerId) -> Result<bool, StoreError> {
        let sql = "DELETE FROM games WHERE id =
                   (SELECT id FROM games WHERE player = ? AND listed = 0 ORDER BY played_at LIMIT 1)";
        Ok(self.writer.write(move || sqlx::query(sql).bind(player)).await? == 1)
    }

    /// Compare and swap: false, and no change, unless the stored revision is the one before.
    pub async fn swap(&self, next: &Stored) -> Result<bool, StoreError> {
        Ok(self.writer.swap(Play::of(next)).await? == 1)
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

fn insert_if_room(new: &Stored) -> Statement {
    let sql = "INSERT INTO games (
                   id, player, heaps, ending, max_take, opponent, starter, owner_name,
                   opponent_name, dealt, lesson, moves, played, revision, last_change, played_at,
                   listed, mover, winner)
               SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17,
                      ?18, ?19
               WHERE (SELECT count(*) FROM games WHERE player = ?2) < ?20
               ON CONFLICT (id) DO NOTHING";
    let (setup, play) = (new.game.setup(), Play::of(new));
    sqlx::query(sql)
        .bind(new.id)
        .bind(new.player)
        .bind(setup.start.to_string())
        .bind(setup.rules.ending.keyword())
        .bind(setup.rules.max_take.map(TakeLimit::get))
        .bind(setup.opponent.keyword())
        .bind(setup.starter.keyword())
        .bind(setup.name(Seat::Owner).unwrap_or_default())
        .bind(setup.name(Seat::Opponent).unwrap_or_default())
        .bind(setup.origin == Origin::Dealt)
        .bind(setup.lesson())
        .bind(play.moves)
        .bind(play.played)
        .bind(play.revision)
        .bind(play.last_change)
        .bind(play.played_at)
        .bind(play.listed)
        .bind(play.mover)
        .bind(play.winner)
        .bind(MAX_GAMES)
}
