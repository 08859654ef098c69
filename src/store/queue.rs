//! Handing a job to the task that serves its kind in batches.

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use super::error::StoreError;

/// How many loads, and how many writes, may wait.
pub const LENGTH: usize = 512;

pub type Reply<T> = oneshot::Sender<Result<T, StoreError>>;

/// Queues a job and waits for its outcome. A full queue refuses at once.
pub async fn submit<Job, T>(
    queue: &mpsc::Sender<Job>,
    job: impl FnOnce(Reply<T>) -> Job,
) -> Result<T, StoreError> {
    let (reply, outcome) = oneshot::channel();
    queue.try_send(job(reply)).map_err(|error| match error {
        TrySendError::Full(_) => StoreError::Overloaded,
        TrySendError::Closed(_) => StoreError::Closed,
    })?;
    outcome.await.map_err(|_| StoreError::Closed)?
}
