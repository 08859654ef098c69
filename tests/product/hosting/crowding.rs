//! No client holds up the others, or more than its share of memory. `cargo bench` has the figures.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};

use super::{connect, rest_of, run_in};
use crate::support::{LARGEST, Server, assert_has, eventually, sample};

const ROBOTS: &str = "GET /robots.txt HTTP/1.1\r\n\r\n";

/// With the other tests' files, these may need more than the usual soft limit allows.
fn allow_many_files() {
    let files = getrlimit(Resource::Nofile);
    let current = files.current.map(|soft| soft.max(8192).min(files.maximum.unwrap_or(u64::MAX)));
    setrlimit(Resource::Nofile, Rlimit { current, ..files }).unwrap();
}

fn status_line(mut stream: &TcpStream) -> String {
    let mut line = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line).into_owned()
}

#[track_caller]
fn assert_serves_a_newcomer(server: &Server) {
    let check =
        run_in(server.folder.path(), &["healthcheck", "--listen", &server.address.to_string()]);
    assert!(check.status.success(), "{check:?}");
    let player = server.player();
    player.take(&player.get("/"), "A1");
}

#[test]
fn five_hundred_browsers_with_two_kept_connections_each_are_all_served() {
    allow_many_files();
    let server = Server::start();
    let served = |_| {
        let stream = connect(&server, ROBOTS);
        assert_eq!(status_line(&stream), "HTTP/1.1 200");
        stream
    };
    let _kept = Vec::from_iter((0..1000).map(served));
    assert_serves_a_newcomer(&server);
}

#[test]
fn silent_and_half_sent_connections_make_way() {
    allow_many_files();
    for sent in ["", "GET / HT", "POST /reply HTTP/1.1\r\nContent-Length: 9\r\n\r\nPile"] {
        let server = Server::start();
        let _held = Vec::from_iter((0..600).map(|_| connect(&server, sent)));
        assert_serves_a_newcomer(&server);
    }
}

#[test]
fn an_idle_connection_makes_way_before_an_older_request_that_is_still_arriving() {
    // That leaves room for 32 connections.
    let server = Server::after("ulimit -n 64");
    let mut arriving = connect(&server, "GET /robots.txt HTTP/1.1\r\n");
    let kept = Vec::from_iter((0..31).map(|_| connect(&server, ROBOTS)));
    kept.iter().for_each(|stream| assert_eq!(status_line(stream), "HTTP/1.1 200"));
    // Until then none of them may be closed.
    thread::sleep(Duration::from_millis(1100));
    assert_serves_a_newcomer(&server);
    arriving.write_all(b"\r\n").unwrap();
    assert_eq!(status_line(&arriving), "HTTP/1.1 200");
}

#[test]
fn the_cap_on_connections_fits_the_limit_on_open_files() {
    allow_many_files();
    let server = Server::after("ulimit -n 256");
    let _held = Vec::from_iter((0..400).map(|_| connect(&server, "")));
    assert_serves_a_newcomer(&server);
    assert!(!server.log().contains("could not be accepted"), "{}", server.log());
}

#[test]
fn a_fifth_large_body_is_left_unread_until_there_is_room_and_small_ones_pass() {
    let server = Server::start();
    let head = "POST /reply HTTP/1.1\r\nContent-Length: 9000\r\nExpect: 100-continue\r\n\r\n";
    let mut admitted = Vec::from_iter((0..4).map(|_| connect(&server, head)));
    admitted.iter().for_each(|stream| assert_eq!(status_line(stream), "HTTP/1.1 100"));

    let mut fifth = connect(&server, head);
    assert_eq!(server.player().post_body("/reply", sample("top-posted")).status, 200);
    fifth.set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    fifth.read(&mut [0]).unwrap_err();
    admitted.pop();
    fifth.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    assert_eq!(status_line(&fifth), "HTTP/1.1 100");
}

#[test]
fn unread_responses_have_a_budget_which_a_browser_at_play_does_not_need() {
    let server = Server::start();
    let player = server.player();
    let largest = player.start(&format!("heaps={LARGEST}"));
    // Every link in this chart repeats the set, which makes it over half of the budget.
    let amounts = Vec::from_iter((1..=100).filter(|n| n % 3 != 0).map(|n| n.to_string()));
    let request = format!("GET /chart?heaps=100,100&takes={} HTTP/1.1\r\n\r\n", amounts.join(","));
    let unread = connect(&server, &request);
    assert_eq!(status_line(&unread), "HTTP/1.1 200");
    assert_eq!(status_line(&connect(&server, &request)), "HTTP/1.1 503");

    player.take(&largest, "A1");
    drop(unread);
    eventually(|| (status_line(&connect(&server, &request)) == "HTTP/1.1 200").then_some(()));
}

#[test]
fn a_large_head_is_served_and_its_connection_is_not_kept() {
    let server = Server::start();
    let request = format!("GET /robots.txt HTTP/1.1\r\nCookie: x={}\r\n\r\n", "x".repeat(30_000));
    for stream in Vec::from_iter((0..20).map(|_| connect(&server, &request))) {
        let response = rest_of(stream);
        assert_has(&response, "200 OK");
        assert_has(&response, "connection: close");
    }
}

#[test]
fn a_thread_may_have_two_thousand_messages() {
    let server = Server::start();
    let status = |messages| server.player().post_body("/reply", "A: 2\n".repeat(messages)).status;
    assert_eq!([status(2000), status(2001), status(52_000)], [200, 422, 422]);
}

#[test]
fn moves_are_played_and_a_stop_keeps_its_deadline_while_long_messages_are_read() {
    let mut server = Server::start();
    let body = "a ".repeat(131_000);
    let request = format!("POST /reply HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    let address = server.address;
    thread::scope(|scope| {
        let send = || {
            let mut stream = TcpStream::connect(address)?;
            stream.write_all(request.as_bytes())?;
            stream.read_exact(&mut [0])
        };
        let senders = Vec::from_iter((0..64).map(|_| scope.spawn(send)));
        eventually(|| senders.iter().any(|sender| sender.is_finished()).then_some(()));
        let player = server.player();
        player.take(&player.get("/"), "A1");

        let stopped_at = Instant::now();
        server.process.signal(Signal::TERM);
        assert!(server.process.wait().success());
        // Not a speed test: this is the promised deadline, which the server keeps by a timer.
        assert!(stopped_at.elapsed() < Duration::from_secs(5));
    });
}
