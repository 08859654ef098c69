//! Clients that stall, flood or are in flight at a stop.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use rustix::process::Signal;
use tempfile::TempDir;

use crate::support::{LARGEST, Server, assert_has, eventually};

fn connect(server: &Server, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(sent.as_bytes()).unwrap();
    stream
}

/// Returns once the server has closed the connection.
fn rest_of(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_signal_finishes_what_is_in_flight_and_leaves_one_whole_file() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut server = Server::start();
        let player = server.player();
        let game = player.start("heaps=3,4&opponent=local");
        let body =
            serde_urlencoded::to_string(game.press("take").with("move", "B2").fields).unwrap();
        let (cookie, length) = (player.cookie.lock().unwrap().clone(), body.len());
        let head = format!(
            "POST {} HTTP/1.1\r\nCookie: {cookie}\r\nContent-Length: {length}\r\n",
            game.path
        );
        let _half_sent = [connect(&server, &head), connect(&server, &format!("{head}\r\nmo"))];
        let mut in_flight = connect(&server, &format!("{head}Expect: 100-continue\r\n\r\n"));
        in_flight.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

        let stopped_at = Instant::now();
        server.process.signal(signal);
        eventually(|| TcpStream::connect(server.address).err());
        in_flight.write_all(body.as_bytes()).unwrap();
        assert_has(&rest_of(in_flight), "303 See Other");
        assert_eq!(server.process.wait().code(), Some(0));
        // Not a speed test: this is the promised deadline, which the server keeps by a timer.
        assert!(stopped_at.elapsed() < Duration::from_secs(5));

        let elsewhere = TempDir::new().unwrap();
        std::fs::copy(server.file(), elsewhere.path().join("nim.db")).unwrap();
        let moved = Server::inside(elsewhere, &[]);
        assert_eq!(player.at(&moved).game_at(&game.path).heaps, [3, 2]);
    }
}

#[test]
fn silent_idle_half_sent_and_unread_connections_are_closed() {
    let server = Server::start();
    let silent = connect(&server, "");
    let half_head = connect(&server, "GET / HTTP/1.1\r\nHo");
    let half_body = connect(&server, "POST /reply HTTP/1.1\r\nContent-Length: 9\r\n\r\nPile");
    let idle = connect(&server, "GET /healthz HTTP/1.1\r\n\r\n");
    let mut unread =
        connect(&server, &format!("GET /analysis?heaps={LARGEST} HTTP/1.1\r\n\r\n").repeat(100));
    assert_eq!([rest_of(silent), rest_of(half_head)], ["", ""]);
    assert_has(&rest_of(half_body), "408 Request Timeout");
    assert!(rest_of(idle).ends_with("ok\n"));
    eventually(|| unread.write_all(b"\r\n").err());
}

#[test]
fn past_the_connection_limit_the_answer_is_a_503_until_there_is_room() {
    let server = Server::start();
    let held = server.hold_all_connections();
    let refused = server.player().get("/");
    assert_eq!((refused.status, refused.header("retry-after")), (503, "2"));
    assert!(refused.has("main h1"));
    assert_eq!(server.player().get("/").status, 503);
    assert_eq!(server.log().matches("too many connections are open").count(), 1);
    drop(held);
    eventually(|| (server.player().get("/").status == 200).then_some(()));
}

#[test]
fn an_oversized_body_is_refused_without_waiting_for_it() {
    let server = Server::start();
    let declared = connect(&server, "POST /reply HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n");
    assert_has(&rest_of(declared), "413 Payload Too Large");
    let chunk = format!("40001\r\n{}\r\n", "x".repeat(0x40001));
    let endless = connect(
        &server,
        &format!("POST /reply HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n{chunk}"),
    );
    assert_has(&rest_of(endless), "413 Payload Too Large");

    let long_head =
        connect(&server, &format!("GET / HTTP/1.1\r\nX: {}\r\n\r\n", "x".repeat(64 * 1024)));
    assert_has(&rest_of(long_head), "431");

    let page = server.player().import(&"x".repeat(3_000_000));
    assert_eq!((page.status, page.has("main h1")), (413, true));
}
