//! Keeps heavy work from holding up moves, by doing it on another thread, one request at a time.
//!
//! A long request waits for its turn from the start. Any other runs on an async worker, unless its
//! handler finds that the page will be large and calls [`wait_for_turn`]. The rest of that request,
//! drawing and compressing included, is then done here.

use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, MutexGuard, mpsc};
use tokio::task::{spawn_blocking, yield_now};

use super::error::WebError;
use crate::game::Position;

/// A request past this size takes long to answer.
pub const LARGE_BODY: usize = 8 * 1024;
/// No move or setup has a query and a body that come to more than this.
const SHORT_REQUEST: usize = 512;
/// A board, its analysis and its review each grow with its stones. Up to here they are cheap.
const FEW_STONES: u32 = 100;

/// There are several, so that a huge paste holds up neither a small one nor a teacher's chart.
#[derive(Clone, Copy)]
pub enum Queue {
    /// For work of a few milliseconds.
    Quick,
    LargeChart,
    /// For a long request, which may take most of a second to read.
    LongRequest,
}

static QUICK_TURN: Mutex<()> = Mutex::const_new(());
static CHART_TURN: Mutex<()> = Mutex::const_new(());
static LONG_TURN: Mutex<()> = Mutex::const_new(());

tokio::task_local! {
    /// How a handler asks [`set_aside`] for a turn.
    static ASK: mpsc::Sender<Queue>;
}

/// `length` is that of the request's query and body together.
pub async fn set_aside(
    length: usize,
    handling: impl Future<Output = Response> + Send + 'static,
) -> Response {
    if length > SHORT_REQUEST {
        let queue = if length > LARGE_BODY { Queue::LongRequest } else { Queue::Quick };
        return queue.run(handling).await;
    }
    let (ask, mut asked) = mpsc::channel(1);
    let mut handling = Box::pin(ASK.scope(ask, handling));
    tokio::select! {
        biased;
        Some(queue) = asked.recv() => queue.run(handling).await,
        response = &mut handling => response,
    }
}

/// Returns on the queue's thread. A request that already has a turn keeps that one.
pub async fn wait_for_turn(queue: Queue) {
    if ASK.try_with(|ask| ask.try_send(queue)).is_ok() {
        // This hands control back to `set_aside`, which sees the request before it goes on.
        yield_now().await;
    }
}

/// For a page about a game that begins with these heaps.
pub async fn wait_if_large(start: &Position) {
    if start.total() > FEW_STONES {
        wait_for_turn(Queue::Quick).await;
    }
}

impl Queue {
    pub async fn turn(self) -> MutexGuard<'static, ()> {
        match self {
            Self::Quick => QUICK_TURN.lock().await,
            Self::LargeChart => CHART_TURN.lock().await,
            Self::LongRequest => LONG_TURN.lock().await,
        }
    }

    async fn run(self, handling: impl Future<Output = Response> + Send + 'static) -> Response {
        let turn = self.turn().await;
        let handled = spawn_blocking(move || {
            // The turn ends with the work, even if the client has left.
            let _turn = turn;
            let response = Handle::current().block_on(handling);
            // The allocator would keep what was freed for seconds, and under a run of long bodies
            // that comes to twice the memory in use.
            mimalloc::collect(true);
            response
        });
        handled.await.unwrap_or_else(|cause| {
            tracing::error!(%cause, "a request failed");
            WebError::Internal.into_response()
        })
    }
}
