//! Loading games by id, the read behind nearly every request.
//!
//! A query costs far more in trips to SQLite's thread than in work there. So, as the writer does,
//! this serves whatever is queued at one go. It keeps nothing: each query starts after every
//! request that it answers.

use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use super::row::{Row, select_games};
use super::{QUEUE, StoreError, Stored};

type Found = Result<Option<Row>, StoreError>;

#[derive(Clone)]
pub struct Loader(mpsc::Sender<(Uuid, oneshot::Sender<Found>)>);

impl Loader {
    pub fn spawn(readers: SqlitePool) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        tokio::spawn(work(readers, queue));
        Self(sender)
    }

    pub async fn load(&self, id: Uuid) -> Result<Option<Stored>, StoreError> {
        let row = super::ask(&self.0, |reply| (id, reply)).await?;
        // Decoded here, so that a damaged row fails only its own request.
        row.map(Row::decode).transpose()
    }
}

async fn work(readers: SqlitePool, mut queue: mpsc::Receiver<(Uuid, oneshot::Sender<Found>)>) {
    // A join, where `IN` would give one row for a game that two requests both want.
    let sql =
        select_games!("JOIN (SELECT unhex(value) AS wanted FROM json_each(?)) ON id = wanted");
    let mut asked = Vec::new();
    while queue.recv_many(&mut asked, QUEUE).await > 0 {
        let ids = serde_json::Value::from_iter(asked.iter().map(|(id, _)| id.simple().to_string()));
        let mut rows = Row::fetch(sqlx::query(sql).bind(ids.to_string()), &readers).await;
        // From the back, where the rows of the last ids are.
        for (id, reply) in asked.drain(..).rev() {
            let found = rows.as_mut().map_err(|error| error.clone()).map(|rows| {
                rows.iter().rposition(|row| row.id == id).map(|place| rows.remove(place))
            });
            let _ = reply.send(found);
        }
    }
}
