//! Loading games by id, the read behind nearly every request.
//!
//! A query costs far more in trips to SQLite's thread than in work there. So, as the writer does,
//! this serves whatever is queued at one go. It keeps nothing: each query starts after every
//! request that it serves.

use sqlx::pool::PoolConnection;
use sqlx::types::Json;
use sqlx::{Sqlite, SqlitePool};
use tokio::sync::mpsc;
use uuid::Uuid;

use super::damage::DamageAlarm;
use super::error::StoreError;
use super::queue::{self, Reply, submit};
use super::read_row::{fetch, select_games};
use super::stored::{Bookmark, Loaded};

type Job = (Uuid, Reply<Option<Loaded>>);

#[derive(Clone)]
pub struct Loader(mpsc::Sender<Job>);

impl Loader {
    pub fn spawn(readers: SqlitePool, alarm: DamageAlarm) -> Self {
        let (sender, queue) = mpsc::channel(queue::LENGTH);
        tokio::spawn(work(readers, alarm, queue));
        Self(sender)
    }

    pub async fn load(&self, id: Uuid) -> Result<Option<Loaded>, StoreError> {
        submit(&self.0, |reply| (id, reply)).await
    }
}

async fn work(readers: SqlitePool, alarm: DamageAlarm, mut queue: mpsc::Receiver<Job>) {
    let (mut jobs, mut held) = (Vec::new(), None);
    while queue.recv_many(&mut jobs, queue::LENGTH).await > 0 {
        let loaded = load_all(&jobs, &readers, &mut held).await;
        let mut games = loaded.map_err(|error| alarm.failed_read(error));
        // Giving a connection back is one more trip, so it is kept while there is more to do.
        held.take_if(|_| queue.is_empty() || readers.is_closed() || games.is_err());
        for (id, reply) in jobs.drain(..) {
            let found = match &mut games {
                Ok(games) => Ok(take(games, id)),
                Err(error) => Err(error.clone()),
            };
            // A browser that has gone away needs no reply.
            let _ = reply.send(found);
        }
    }
}

async fn load_all(
    jobs: &[Job],
    readers: &SqlitePool,
    held: &mut Option<PoolConnection<Sqlite>>,
) -> sqlx::Result<Vec<Loaded>> {
    let connection = match held {
        Some(connection) => connection,
        None => held.insert(readers.acquire().await?),
    };
    let ids = Vec::from_iter(jobs.iter().map(|(id, _)| id.simple()));
    // A join, where `IN` would give one row for a game that two requests both want.
    let query =
        select_games!("JOIN (SELECT unhex(value) AS wanted FROM json_each(?)) ON id = wanted");
    fetch(query.bind(Json(ids)), &mut **connection).await
}

fn take(games: &mut Vec<Loaded>, id: Uuid) -> Option<Loaded> {
    let place = games.iter().position(|game| Bookmark::at(game).id == id)?;
    Some(games.swap_remove(place))
}
