//! Loading games by id, the read behind nearly every request.
//!
//! A query costs far more in trips to SQLite's thread than in work there. So, as the writer does,
//! this serves whatever is queued at one go. It keeps nothing: each query starts after every
//! request that it serves.

use sqlx::SqlitePool;
use sqlx::types::Json;
use tokio::sync::mpsc;
use uuid::Uuid;

use super::error::StoreError;
use super::queue::{self, Reply, submit};
use super::row::{self, Loaded};

type Job = (Uuid, Reply<Option<Loaded>>);

#[derive(Clone)]
pub struct Loader(mpsc::Sender<Job>);

impl Loader {
    pub fn spawn(readers: SqlitePool) -> Self {
        let (sender, queue) = mpsc::channel(queue::LENGTH);
        tokio::spawn(work(readers, queue));
        Self(sender)
    }

    pub async fn load(&self, id: Uuid) -> Result<Option<Loaded>, StoreError> {
        submit(&self.0, |reply| (id, reply)).await
    }
}

async fn work(readers: SqlitePool, mut queue: mpsc::Receiver<Job>) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, queue::LENGTH).await > 0 {
        let games = load_all(&readers, jobs.iter().map(|(id, _)| *id)).await;
        // A browser that has gone away needs no reply.
        match games {
            Ok(games) => jobs.drain(..).zip(games).for_each(|((_, reply), game)| {
                let _ = reply.send(Ok(game));
            }),
            Err(error) => jobs.drain(..).for_each(|(_, reply)| {
                let _ = reply.send(Err(error.clone()));
            }),
        }
    }
}

/// What each id names, in the order asked.
async fn load_all(
    readers: &SqlitePool,
    ids: impl Iterator<Item = Uuid>,
) -> Result<Vec<Option<Loaded>>, StoreError> {
    let ids = Vec::from_iter(ids.map(Uuid::simple));
    let sql = "SELECT asked.key AS place, games.*
               FROM json_each(?) AS asked JOIN games ON games.id = unhex(asked.value)";
    let mut games = vec![None; ids.len()];
    for row in sqlx::query(sql).bind(Json(&ids)).fetch_all(readers).await? {
        let place: u16 = sqlx::Row::try_get(&row, "place")?;
        if let Some(game) = games.get_mut(usize::from(place)) {
            *game = row::read(&row);
        }
    }
    Ok(games)
}
