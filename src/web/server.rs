//! Connections: accepting, bounding and timing them, and draining them at a stop.
//!
//! `axum::serve` sets no timer, so a silent client would hold its place, and a shutdown, for ever.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use axum::response::Response;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::{Domain, Socket, Type};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;
use tower::util::BoxCloneSyncService;

/// The application, as the server calls it.
pub type Service = BoxCloneSyncService<Request, Response, Infallible>;

/// With those being refused, this stays under the usual limit of 1,024 open files.
const MAX_CONNECTIONS: u32 = 512;
const MAX_REFUSALS: usize = 256;
/// How long to wait on a connection that is about to be closed anyway.
const LINGER: Duration = Duration::from_secs(2);
const DRAIN: Duration = Duration::from_secs(3);
/// How long a client may idle, take over a head, or leave a response unread.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEAD: usize = 64 * 1024;

/// `[::]` takes IPv4 as well, and falls back to IPv4 alone on a machine without IPv6.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    bind(address).or_else(|error| {
        if address.ip() == Ipv6Addr::UNSPECIFIED && error.kind() != io::ErrorKind::AddrInUse {
            bind((Ipv4Addr::UNSPECIFIED, address.port()).into())
        } else {
            Err(error)
        }
    })
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(1024)?;
    TcpListener::from_std(socket.into())
}

/// Serves until `stop`, then lets the requests in flight finish.
pub async fn serve(
    listener: TcpListener,
    app: Service,
    busy: Service,
    stop: impl Future<Output = ()>,
) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
    let refusals = Arc::new(Semaphore::new(MAX_REFUSALS));
    let (stopping, _) = watch::channel(());
    let mut stop = pin!(stop);
    loop {
        let accepted = tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => accepted,
        };
        let Ok((stream, peer)) =
            accepted.inspect_err(|error| tracing::warn!(%error, "accept failed"))
        else {
            // Most likely out of files, and only time gives those back.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (app, busy) = (app.clone(), busy.clone());
        if let Ok(place) = places.clone().try_acquire_owned() {
            let stopping = stopping.subscribe();
            tokio::spawn(async move {
                serve_connection(stream, peer, app, stopping).await;
                drop(place);
            });
        } else if let Ok(place) = refusals.clone().try_acquire_owned() {
            tokio::spawn(async move {
                let _ = timeout(LINGER, refuse(stream, busy)).await;
                drop(place);
            });
        }
    }
    drop(listener);
    stopping.send_replace(());
    let _ = timeout(DRAIN, places.acquire_many(MAX_CONNECTIONS)).await;
}

async fn serve_connection(
    mut stream: TcpStream,
    peer: SocketAddr,
    app: Service,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    {
        let mut timed = pin!(TimeoutWriter::new(&mut stream));
        timed.as_mut().set_timeout_pinned(Some(CLIENT_TIMEOUT));
        let service = service_fn(|mut request| {
            request.extensions_mut().insert(ConnectInfo(peer));
            app.clone().oneshot(request.map(Body::new))
        });
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(CLIENT_TIMEOUT)
                .max_header_size(MAX_HEAD)
                .serve_connection(TokioIo::new(timed), service)
        );
        // A connection's errors are its client's: a timeout, a reset, something that is not HTTP.
        tokio::select! {
            _ = &mut connection => {}
            _ = stopping.changed() => {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
                return;
            }
        }
    }
    let _ = timeout(LINGER, linger(stream)).await;
}

async fn refuse(mut stream: TcpStream, app: Service) -> io::Result<()> {
    let service = service_fn(|request| app.clone().oneshot(request.map(Body::new)));
    tracing::warn!("too many connections are open");
    let mut builder = http1::Builder::new();
    builder.keep_alive(false).max_header_size(MAX_HEAD);
    let _ = builder.serve_connection(TokioIo::new(&mut stream), service).await;
    linger(stream).await
}

/// Closing over unread bytes resets the connection, which can cost the client the very answer
/// that says why they went unread.
async fn linger(mut stream: TcpStream) -> io::Result<()> {
    let _ = stream.shutdown().await;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}
