//! Where a long request, or one for a large page, is handled: on another thread, one at a time.
//!
//! Reading a pasted message, and drawing it back, takes time in step with its length: most of a
//! second at the worst. On an async worker that would hold up every other player's move.

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use crate::web::error::Problem;

/// For a route whose page may run to thousands of links.
pub async fn for_large_pages(request: Request, next: Next) -> Response {
    static LANE: SlowLane = SlowLane::new();
    LANE.run(request, next).await
}

pub struct SlowLane(Mutex<()>);

impl SlowLane {
    pub const fn new() -> Self {
        Self(Mutex::const_new(()))
    }

    pub async fn run(&'static self, request: Request, next: Next) -> Response {
        let turn = self.0.lock().await;
        let handled = spawn_blocking(move || {
            // The turn ends with the work, even if the client has left.
            let _turn = turn;
            let response = Handle::current().block_on(next.run(request));
            // The allocator would keep what was freed for seconds, and under a run of long bodies
            // that comes to twice the memory in use.
            mimalloc::collect(true);
            response
        });
        handled.await.unwrap_or_else(|cause| {
            tracing::error!(%cause, "a request failed");
            Problem::Internal.into_response()
        })
    }
}
