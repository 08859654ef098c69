//! Serving the requests of one connection.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use axum::http::header::{CONNECTION, HeaderValue};
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, PollSemaphore};
use tower::ServiceExt;
use tower::util::BoxCloneSyncService;

use super::activity::{Activity, Phase};
use super::stream::{LARGE_HEAD, WatchedStream};

const MAX_HEAD: usize = 64 * 1024;
const MAX_LARGE_HEADS: usize = 16;
const LINGER: Duration = Duration::from_secs(2);

/// The application, as the server calls it.
pub type Service = BoxCloneSyncService<Request, Response, Infallible>;

/// What all connections share.
pub struct Shared {
    service: Service,
    large_heads: PollSemaphore,
    /// No connection can be accepted until one ends.
    pub is_full: AtomicBool,
    pub stopping: CancellationToken,
}

impl Shared {
    pub fn new(service: Service) -> Self {
        Self {
            service,
            large_heads: PollSemaphore::new(Arc::new(Semaphore::new(MAX_LARGE_HEADS))),
            is_full: AtomicBool::new(false),
            stopping: CancellationToken::new(),
        }
    }

    pub async fn serve_connection(
        &self,
        mut socket: TcpStream,
        peer: SocketAddr,
        activity: &Activity,
    ) {
        let _ = socket.set_nodelay(true);
        {
            let stream = WatchedStream::new(&mut socket, activity, self.large_heads.clone());
            let service = service_fn(|request| self.serve_request(request, peer, activity));
            let mut builder = http1::Builder::new();
            builder.header_read_timeout(None).max_header_size(MAX_HEAD);
            let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));
            // A child, because every poll takes the token's lock.
            let stopping = self.stopping.child_token();
            // A connection's errors are its client's: a reset, or something that is not HTTP.
            if stopping.run_until_cancelled(&mut connection).await.is_none() {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
                return;
            }
        }
        let _ = timeout(LINGER, discard_the_rest(socket)).await;
    }

    async fn serve_request(
        &self,
        mut request: Request<Incoming>,
        peer: SocketAddr,
        activity: &Activity,
    ) -> Result<Response, Infallible> {
        let head_bytes = activity.begin_request();
        request.extensions_mut().insert(ConnectInfo(peer));
        let (method, uri) = (request.method().clone(), request.uri().clone());
        let mut response = self.service.clone().oneshot(request.map(Body::new)).await?;
        tracing::debug!(%method, path = ?uri.path(), status = response.status().as_u16());
        // Only closing gives back a place, or the memory that a large head took.
        if self.is_full.load(Ordering::Relaxed) || head_bytes > LARGE_HEAD {
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        }
        activity.advance(Phase::Handling, Phase::Sending);
        Ok(response)
    }
}

/// Closing over unread bytes resets the connection, which can cost the client the very response
/// that says why they went unread.
async fn discard_the_rest(mut socket: TcpStream) -> io::Result<()> {
    let _ = socket.shutdown().await;
    tokio::io::copy(&mut socket, &mut tokio::io::sink()).await.map(drop)
}
