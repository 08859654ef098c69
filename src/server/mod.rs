//! Accepting connections, closing those that are overdue or in the way, and draining at a stop.
//!
//! `axum::serve` has no limit and no timer, so a silent client would hold its place for ever.

mod activity;
mod connection;
mod listener;
mod stream;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use rustix::process::{Resource, getrlimit};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{self, AbortHandle, JoinSet};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

use activity::{Activity, Phase};
pub use connection::Service;
use connection::Shared;
pub use listener::listen;

/// A connection can be made to hold about 100 KiB, in the server and the kernel together.
const MAX_CONNECTIONS: u64 = 256;
/// Files kept back from connections, for the database, the log and the runtime.
const OTHER_FILES: u64 = 32;
const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
/// A connection that has done something this recently is not closed to make way for another.
const GRACE: Duration = Duration::from_secs(1);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(3);

/// Serves until `stop`, then lets the requests in flight finish.
pub async fn serve(listener: TcpListener, service: Service, stop: impl Future<Output = ()>) {
    let mut connections = Connections::new(service);
    let mut sweep = interval(SWEEP_INTERVAL);
    sweep.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut stop = pin!(stop);
    loop {
        let is_full = connections.make_room();
        tokio::select! {
            () = &mut stop => break,
            Some(ended) = connections.tasks.join_next_with_id() => {
                connections.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            }
            _ = sweep.tick(), if !connections.open.is_empty() => connections.close_overdue(),
            accepted = listener.accept(), if !is_full => match accepted {
                Ok((socket, peer)) => connections.add(socket, peer),
                Err(error) => {
                    tracing::warn!(%error, "a connection could not be accepted");
                    // Most likely the system is out of files, and only time gives those back.
                    sleep(SWEEP_INTERVAL).await;
                }
            },
        }
    }
    drop(listener);
    connections.shared.stopping.cancel();
    let drain = async { while connections.tasks.join_next().await.is_some() {} };
    let _ = timeout(DRAIN_TIMEOUT, drain).await;
}

struct Connections {
    capacity: usize,
    shared: Arc<Shared>,
    tasks: JoinSet<()>,
    /// The tasks that have not been told to end.
    open: HashMap<task::Id, (AbortHandle, Arc<Activity>)>,
}

impl Connections {
    fn new(service: Service) -> Self {
        let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
        Self {
            capacity: files.saturating_sub(OTHER_FILES).clamp(1, MAX_CONNECTIONS) as usize,
            shared: Arc::new(Shared::new(service)),
            tasks: JoinSet::new(),
            open: HashMap::new(),
        }
    }

    fn add(&mut self, socket: TcpStream, peer: SocketAddr) {
        let (shared, activity) = (self.shared.clone(), Arc::new(Activity::new()));
        let watched = activity.clone();
        let task =
            self.tasks.spawn(async move { shared.serve_connection(socket, peer, &activity).await });
        self.open.insert(task.id(), (task, watched));
    }

    /// A newcomer is let in one past the capacity. Then the connection that has been still for
    /// longest makes way, an idle one before any other. Returns whether the next must wait.
    fn make_room(&mut self) -> bool {
        if self.open.len() > self.capacity {
            let now = Instant::now();
            let stalest = (self.open.iter())
                .map(|(id, (_, activity))| (*id, activity.state()))
                .filter(|(_, state)| now - state.still_since > GRACE)
                .min_by_key(|(_, state)| (state.phase != Phase::Idle, state.still_since));
            match stalest.and_then(|(id, _)| self.open.remove(&id)) {
                Some((task, _)) => task.abort(),
                None => tracing::warn!("every connection is busy, so new ones are waiting"),
            }
        }
        self.shared.is_full.store(self.open.len() > self.capacity, Ordering::Relaxed);
        self.tasks.len() > self.capacity
    }

    fn close_overdue(&mut self) {
        let now = Instant::now();
        let overdue = self.open.extract_if(|_, (_, activity)| activity.state().is_overdue(now));
        overdue.for_each(|(_, (task, _))| task.abort());
    }
}
