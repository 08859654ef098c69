//! The whole application in this process, for what takes control of its clock or its queues.

use std::future::pending;
use std::net::SocketAddr;
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::Response;
use jiff::tz::TimeZone;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{self, sleep};
use tower::ServiceExt;
use uuid::Uuid;

use super::http::heavy_work::Queue;
use super::{App, Catalogue, Site, TrustedProxies, Urls, service};
use crate::play::Play;
use crate::server;
use crate::store::Store;

const LARGEST: &str = "100,100,100,100,100,100,100,100,100,100,100,100";

async fn app() -> (server::Service, TempDir) {
    let folder = TempDir::new().unwrap();
    let play = Play::new(Store::open(&folder.path().join("nim.db")).await.unwrap(), 0);
    let site = Site {
        name: None,
        links: Vec::new(),
        language: Catalogue::english(),
        time_zone: TimeZone::UTC,
        forget_after_days: None,
    };
    let app = App { play, site, urls: Urls::new(None), proxies: TrustedProxies(Vec::new()) };
    (service(Box::leak(Box::new(app))), folder)
}

/// A post, if it has a body.
fn send(app: &server::Service, path: &str, body: &str) -> JoinHandle<Response> {
    let request = Request::builder()
        .method(if body.is_empty() { "GET" } else { "POST" })
        .uri(path)
        .header("cookie", format!("nim_player={}", Uuid::nil()));
    let response = app.clone().oneshot(request.body(Body::from(body.to_owned())).unwrap());
    tokio::spawn(async { response.await.unwrap() })
}

async fn start(app: &server::Service, heaps: &str) -> String {
    let response = send(app, "/new", &format!("heaps={heaps}")).await.unwrap();
    response.headers()["location"].to_str().unwrap().to_owned()
}

/// With every queue taken, every request here but the small ones must be waiting.
#[tokio::test]
async fn each_large_page_waits_in_its_queue_while_moves_and_small_pages_pass() {
    let (app, _folder) = app().await;
    let (small, large) = (start(&app, "3,4,5").await, start(&app, LARGEST).await);
    let mut turns = Vec::new();
    for queue in [Queue::Quick, Queue::LargeChart, Queue::LongRequest] {
        turns.push(queue.turn().await);
    }

    let get = |path: String| (send(&app, &path, ""), path);
    let paste = |path: &str, body: String| (send(&app, path, &body), path.to_owned());
    let quick = vec![
        get(large.clone()),
        get(format!("{large}/review")),
        get(format!("{large}/text")),
        get(format!("/analysis?heaps={LARGEST}")),
        get(format!("/new?heaps={LARGEST}")),
        get("/new?heaps=3&action=share".into()),
        get("/learn/1?action=share".into()),
        get("/chart?heaps=20,20".into()),
        get("/worksheet".into()),
        get("/machine?practise=1000".into()),
        get("/games".into()),
        paste("/import", "message=A:+2".into()),
        paste("/reply", "A: 100\nB: 100".into()),
        paste("/reply", "A: 2\n".repeat(200)),
    ];
    let charts = vec![get("/chart?heaps=60,60".into())];
    let long =
        vec![get(format!("/rules?x={}", "x".repeat(9000))), paste("/reply", "A: 2\n".repeat(2000))];

    for game in [&small, &large] {
        let moved = send(&app, game, "action=take&revision=1&move=A1").await.unwrap();
        assert_eq!(moved.status(), StatusCode::SEE_OTHER);
    }
    for path in [&small, &format!("{small}/review"), "/analysis?heaps=3,4,5", "/chart"] {
        assert_eq!(send(&app, path, "").await.unwrap().status(), StatusCode::OK, "{path}");
    }
    for (turn, waiting) in turns.into_iter().zip([quick, charts, long]) {
        for (response, path) in &waiting {
            assert!(!response.is_finished(), "{path}");
        }
        drop(turn);
        for (response, path) in waiting {
            assert_eq!(response.await.unwrap().status(), StatusCode::OK, "{path}");
        }
    }
}

async fn serve() -> (SocketAddr, TempDir) {
    let (app, folder) = app().await;
    let listener = server::listen(([127, 0, 0, 1], 0).into()).unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(server::serve(listener, app, pending()));
    (address, folder)
}

async fn let_pass(seconds: u64) {
    time::pause();
    time::advance(Duration::from_secs(seconds)).await;
    time::resume();
}

async fn connect(address: SocketAddr, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(sent.as_bytes()).await.unwrap();
    stream
}

async fn await_answer(stream: &mut TcpStream) {
    stream.read_exact(&mut [0; "HTTP/1.1 200".len()]).await.unwrap();
}

/// Returns once the server has closed the connection.
async fn rest_of(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    answer
}

#[tokio::test]
async fn silent_half_sent_and_unread_connections_are_closed_and_an_idle_one_is_kept() {
    const ROBOTS: &str = "GET /robots.txt HTTP/1.1\r\n\r\n";
    let (address, _folder) = serve().await;
    let mut unread = connect(address, "GET /chart?heaps=100,100 HTTP/1.1\r\n\r\n").await;
    await_answer(&mut unread).await;
    let silent = connect(address, "").await;
    let half_head = connect(address, "GET / HTTP/1.1\r\nHo").await;
    let half_body = connect(address, "POST /reply HTTP/1.1\r\nContent-Length: 9\r\n\r\nPile").await;
    let mut slow_second_head = connect(address, ROBOTS).await;
    await_answer(&mut slow_second_head).await;
    slow_second_head.write_all(b"GET / HT").await.unwrap();
    // There is one thread, so by this answer the server has read all of the above.
    let mut idle = connect(address, ROBOTS).await;
    await_answer(&mut idle).await;

    let_pass(11).await;
    assert_eq!([rest_of(silent).await, rest_of(half_head).await], ["", ""]);
    assert!(rest_of(half_body).await.contains("408 Request Timeout"));
    assert!(!rest_of(slow_second_head).await.contains("HTTP"));
    while unread.write_all(b"\r\n").await.is_ok() {
        sleep(Duration::from_millis(10)).await;
    }
    idle.write_all(b"GET /robots.txt HTTP/1.1\r\nConnection: close\r\n\r\n").await.unwrap();
    assert!(rest_of(idle).await.contains("HTTP/1.1 200 OK"));
}

#[tokio::test]
async fn a_slow_and_steady_reader_gets_the_whole_of_a_large_page() {
    let (address, _folder) = serve().await;
    let socket = TcpSocket::new_v4().unwrap();
    // The usual buffer would take in much of the page by itself.
    socket.set_recv_buffer_size(8 * 1024).unwrap();
    let mut stream = socket.connect(address).await.unwrap();
    let request = "GET /chart?heaps=100,100 HTTP/1.1\r\nConnection: close\r\n\r\n";
    stream.write_all(request.as_bytes()).await.unwrap();
    for _ in 0..4 {
        // This is more than the buffers hold, so the server has written some of it just now.
        stream.read_exact(&mut vec![0; 64 * 1024]).await.unwrap();
        let_pass(6).await;
    }
    assert!(rest_of(stream).await.ends_with("</html>"));
}
