//! Clients that stall, send too much, or are in flight at a stop.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use rustix::process::Signal;
use tempfile::TempDir;

use super::{connect, rest_of};
use crate::support::{LARGEST, Server, assert_has, eventually};

const HEALTH: &str = "GET /healthz HTTP/1.1\r\n\r\n";

#[test]
fn a_signal_finishes_what_is_in_flight_and_leaves_one_whole_file() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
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
fn silent_half_sent_and_unread_connections_are_closed_and_an_idle_one_is_kept() {
    let server = Server::start();
    let mut idle = connect(&server, HEALTH);
    let silent = connect(&server, "");
    let half_head = connect(&server, "GET / HTTP/1.1\r\nHo");
    let half_body = connect(&server, "POST /reply HTTP/1.1\r\nContent-Length: 9\r\n\r\nPile");
    let mut slow_second_head = connect(&server, HEALTH);
    slow_second_head.read_exact(&mut [0; "HTTP/1.1 200".len()]).unwrap();
    slow_second_head.write_all(b"GET / HT").unwrap();
    let mut unread =
        connect(&server, &format!("GET /analysis?heaps={LARGEST} HTTP/1.1\r\n\r\n").repeat(100));
    assert_eq!([rest_of(silent), rest_of(half_head)], ["", ""]);
    assert_has(&rest_of(half_body), "408 Request Timeout");
    assert!(!rest_of(slow_second_head).contains("HTTP"));
    eventually(|| unread.write_all(b"\r\n").err());

    idle.write_all(b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
    assert_eq!(rest_of(idle).matches("200 OK").count(), 2);
}

#[test]
fn under_nohup_a_closed_terminal_stops_nothing() {
    let server = Server::after("trap '' HUP");
    server.process.signal(Signal::HUP);
    for _ in 0..20 {
        assert_eq!(server.player().get("/healthz").status, 200);
    }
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
