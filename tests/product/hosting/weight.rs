//! How much a browser has to download.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::{LARGEST, Server, languages};

/// The size of an answer on the wire, with its headers and its framing.
#[track_caller]
fn weigh(server: &Server, path: &str, cookie: &str) -> usize {
    let mut stream = TcpStream::connect(server.address).unwrap();
    let request = format!(
        "GET {path} HTTP/1.1\r\nHost: nim.test\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\
         Cookie: {cookie}\r\n\r\n"
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    assert!(answer.starts_with(b"HTTP/1.1 200 "), "{request}");
    answer.len()
}

#[test]
fn a_first_visit_is_under_12_000_bytes_in_3_requests_in_every_language() {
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
            weigh(&server, &format!("{path}?lang={tag}"), "")
        };
        let bytes: usize = paths.iter().map(weigh_in_it).sum();
        assert!(bytes < 12_000, "{tag}: {bytes} bytes");
    }
}

/// A larger answer may be refused under load, which a board never should be.
#[test]
fn the_largest_board_is_not_a_large_response() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start(&format!("heaps={LARGEST}&opponent=local")), "A1");
    for tag in languages() {
        let path = format!("{}?lang={tag}", page.path);
        let bytes = weigh(&server, &path, &player.cookie.lock().unwrap());
        assert!(bytes < 16 * 1024, "{tag}: {bytes} bytes");
    }
}
