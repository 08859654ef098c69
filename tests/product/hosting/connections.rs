//! Clients that send too much, or are in flight at a stop. `src/web/tests.rs` has those that stall.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use rustix::process::Signal;
use tempfile::TempDir;
use tokio::signal::unix::{self, SignalKind};

use super::{connect, rest_of};
use crate::support::{Server, assert_has, eventually};

#[test]
fn a_signal_finishes_what_is_in_flight_and_leaves_one_whole_file() {
    // Under `nohup` the server would inherit an ignored SIGHUP. A handler is not inherited.
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let _handler = runtime.block_on(async { unix::signal(SignalKind::hangup()).unwrap() });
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
