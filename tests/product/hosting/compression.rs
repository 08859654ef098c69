//! gzip, for those who ask for it.

use std::io::Read;

use flate2::read::GzDecoder;
use reqwest::blocking::Client;

use crate::support::{Page, Player, Server, assert_has};

/// Asks with exactly this `Accept-Encoding`, and decompresses only what is labelled as gzip.
fn get(server: &Server, player: &Player, path: &str, accepted: Option<&str>) -> Page {
    // Left to itself, reqwest asks for gzip and hides that it came.
    let client = Client::builder().no_gzip().no_proxy().build().unwrap();
    let cookie = player.cookie.lock().unwrap().clone();
    let mut request = client.get(server.url() + path).header("cookie", cookie);
    if let Some(accepted) = accepted {
        request = request.header("accept-encoding", accepted);
    }
    let mut response = request.send().unwrap();
    let (status, headers) = (response.status().as_u16(), response.headers().clone());
    let mut body = String::new();
    if headers.get("content-encoding").is_some_and(|coding| coding == "gzip") {
        GzDecoder::new(response).read_to_string(&mut body).unwrap();
    } else {
        response.read_to_string(&mut body).unwrap();
    }
    Page::new(path, status, headers, body)
}

/// Pages, texts and every asset that they link to.
fn compressible_paths(player: &Player) -> Vec<String> {
    let game = player.take(&player.start("heaps=3,4,5"), "A1").path;
    let mut paths = vec![format!("{game}/text"), format!("{game}/review"), game];
    paths.extend(["/", "/new", "/rules", "/rules.md"].map(str::to_owned));
    for page in [player.get("/"), player.get("/rules")] {
        let assets = page.attrs("link[href^='/static/']", "href");
        assert!(!assets.is_empty());
        paths.extend(assets.into_iter().map(str::to_owned));
    }
    paths
}

/// The body without the ids for new games, which differ at each showing.
fn content(page: &Page) -> String {
    page.attrs("[name=id]", "value").iter().fold(page.body.clone(), |body, id| body.replace(id, ""))
}

#[test]
fn gzip_holds_the_same_content_and_caches_are_told_that_it_varies() {
    let server = Server::start();
    let player = server.player();
    for path in compressible_paths(&player) {
        let plain = get(&server, &player, &path, None);
        assert_has(&plain.header("vary").to_lowercase(), "accept-encoding");
        for accepted in ["gzip", "gzip, deflate, br, zstd", "deflate, gzip"] {
            let zipped = get(&server, &player, &path, Some(accepted));
            assert_eq!(zipped.header("content-encoding"), "gzip", "{path} for {accepted}");
            assert_has(&zipped.header("vary").to_lowercase(), "accept-encoding");
            assert_eq!(zipped.header("content-type"), plain.header("content-type"));
            assert_eq!((zipped.status, content(&zipped)), (plain.status, content(&plain)));
        }
    }
}

#[test]
fn nothing_is_compressed_unless_gzip_is_asked_for() {
    let server = Server::start();
    let player = server.player();
    for path in compressible_paths(&player) {
        let expected = content(&player.get(&path));
        for accepted in [None, Some("identity"), Some("gzip;q=0"), Some("compress")] {
            let page = get(&server, &player, &path, accepted);
            assert_eq!(page.header("content-encoding"), "", "{path} for {accepted:?}");
            assert_eq!(content(&page), expected);
        }
    }
}

#[test]
fn a_client_that_refuses_every_coding_gets_plain_text_and_never_a_406() {
    let server = Server::start();
    let mut player = server.player();
    for accepted in ["identity;q=0", "*;q=0", "gzip;q=0, identity;q=0", "br, identity; q=0.0"] {
        let take = player.start("heaps=3&opponent=local").press("take").with("move", "A1");
        player.headers = vec![("accept-encoding", accepted.to_owned())];
        assert_eq!(player.game(&player.submit(&take)).heaps, [2], "{accepted}");
        assert_eq!(get(&server, &player, "/", Some(accepted)).header("content-encoding"), "");
    }
    assert_eq!(get(&server, &player, "/", Some("GZIP;q=0.5")).header("content-encoding"), "gzip");
}
