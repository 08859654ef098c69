//! Compare-and-swap on many games in one statement, which saves a trip to SQLite's thread for each.

use sqlx::SqliteConnection;
use uuid::Uuid;

use super::row::Play;

/// The changes that were made, each as its game, its revision and its name.
#[derive(Default)]
pub struct Swapped(Vec<(Uuid, i64, String)>);

impl Swapped {
    /// Of rival changes to one revision SQLite makes one. Two alike are one click, and both count.
    pub fn has(&self, play: &Play) -> bool {
        self.0.iter().any(|(id, revision, change)| {
            (id, *revision, change) == (play.id.as_uuid(), play.revision, &play.last_change)
        })
    }
}

pub async fn swap(connection: &mut SqliteConnection, plays: &[&Play]) -> sqlx::Result<Swapped> {
    if plays.is_empty() {
        return Ok(Swapped::default());
    }
    let sql = "UPDATE games
               SET moves = play ->> 'moves', played = play ->> 'played',
                   revision = play ->> 'revision', last_change = play ->> 'last_change',
                   played_at = play ->> 'played_at', listed = play ->> 'listed',
                   mover = play ->> 'mover', winner = play ->> 'winner'
               FROM (SELECT value AS play FROM jsonb_each(?))
               WHERE id = unhex(play ->> 'id') AND player = unhex(play ->> 'player')
                 AND revision = (play ->> 'revision') - 1
               RETURNING id, revision, last_change";
    let plays = serde_json::to_string(plays).map_err(|error| sqlx::Error::Encode(error.into()))?;
    sqlx::query_as(sql).bind(plays).fetch_all(connection).await.map(Swapped)
}
