//! How much a browser has to download.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::{LARGEST, NAMED_LAYOUTS, ONE_HEAP_GAMES, Server, languages};

/// The size of an answer on the wire, with its headers and its framing.
#[track_caller]
fn weigh(server: &Server, request: &str, cookie: &str, form: &str, status: u16) -> usize {
    let mut stream = TcpStream::connect(server.address).unwrap();
    let request = format!(
        "{request} HTTP/1.1\r\nHost: nim.test\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\
         Cookie: {cookie}\r\nContent-Length: {}\r\n\r\n{form}",
        form.len()
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    assert!(answer.starts_with(format!("HTTP/1.1 {status} ").as_bytes()), "{request}");
    answer.len()
}

#[test]
fn a_first_visit_is_at_most_10_000_bytes_in_3_requests_in_every_language() {
    let server = Server::start();
    let player = server.player();
    let page = player.get("/");
    assert!(page.has("link[rel=icon]"), "a browser would ask for /favicon.ico too");
    for sheet in page.attrs("link[rel=stylesheet]", "href") {
        let css = player.get(sheet).body.replace(['"', '\''], "").replace("url(data:", "");
        assert!(!css.contains("@import") && !css.contains("url("), "{sheet} loads more");
    }

    let mut paths = [vec!["/"], page.attrs("link", "href"), page.attrs("[src]", "src")].concat();
    paths.retain(|path| !path.starts_with("data:"));
    assert!(paths.len() <= 3, "{paths:?}");
    for tag in languages() {
        let weigh_in_it = |path: &&str| {
            let path = path.split('?').next().unwrap();
            weigh(&server, &format!("GET {path}?lang={tag}"), "", "", 200)
        };
        let bytes: usize = paths.iter().map(weigh_in_it).sum();
        assert!(bytes <= 10_000, "{tag}: {bytes} bytes");
    }
}

#[test]
fn a_move_is_at_most_4_000_bytes_on_every_named_layout() {
    let server = Server::start();
    let player = server.player();
    for heaps in NAMED_LAYOUTS.iter().chain(&ONE_HEAP_GAMES) {
        for opponent in ["optimal", "local", "local&seating=opposite", "message"] {
            let mut page = player.start(&format!("heaps={heaps}&opponent={opponent}"));
            let cookie = player.cookie.lock().unwrap().clone();
            let mut heaviest = 0;
            while let Some(mv) = page.moves().first() {
                let button = if page.can_press("take") { "take" } else { "receive" };
                let take = page.press(button).with("move", mv);
                let form = serde_urlencoded::to_string(&take.fields).unwrap();
                let redirect = weigh(&server, &format!("POST {}", take.path), &cookie, &form, 303);
                let board = weigh(&server, &format!("GET {}", take.path), &cookie, "", 200);
                heaviest = heaviest.max(redirect + board);
                page = player.get(&take.path);
            }
            assert!((1..=4_000).contains(&heaviest), "{heaps}, {opponent}: {heaviest} bytes");
        }
    }
}

/// A larger answer may be refused under load, which a board never should be.
#[test]
fn the_largest_board_is_not_a_large_response() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start(&format!("heaps={LARGEST}&opponent=local")), "A1");
    for tag in languages() {
        let request = format!("GET {}?lang={tag}", page.path);
        let bytes = weigh(&server, &request, &player.cookie.lock().unwrap(), "", 200);
        assert!(bytes < 16 * 1024, "{tag}: {bytes} bytes");
    }
}
