//! How long the player's cookie lasts.

use crate::support::{Page, Player, Server};

/// The days for which a response sets each cookie.
fn days(page: &Page) -> Vec<u32> {
    let max_age =
        |cookie: &str| cookie.split("; ").find_map(|it| it.strip_prefix("Max-Age=")?.parse().ok());
    page.cookies()
        .into_iter()
        .map(|cookie| max_age(cookie).map_or(0, |seconds: u32| seconds / 86_400))
        .collect()
}

fn reader(server: &Server) -> Player {
    let player = server.player();
    assert_eq!(days(&player.get("/rules")), [1]);
    player
}

const PAGES: [&str; 9] =
    ["/", "/new", "/games", "/learn", "/learn/1", "/daily", "/puzzles", "/puzzles/1", "/nowhere"];

#[test]
fn a_reader_gets_one_cookie_for_a_day_and_nothing_more() {
    for args in [&[][..], &["--public-url", "http://example.org/nim"]] {
        let server = Server::with(args);
        let player = reader(&server);
        let first_game = player.get("/").press("take");
        let posts_that_store_nothing = [
            player.send(&first_game.clone().forging("move", "A9")),
            player.send(&first_game.without("action").forging("heap", "B")),
            player.post_body("/new", "action=share"),
            player.post_body("/learn/17", "question=1&answer=a"),
            player.import("Pile A: 3"),
        ];
        for page in PAGES.map(|path| player.get(path)).iter().chain(&posts_that_store_nothing) {
            assert_eq!(days(page), [0; 0], "{}", page.path);
        }
    }
}

/// One for each way to store something.
fn posts_that_store() -> [(String, &'static str); 10] {
    let first_move = format!("/games/{}", uuid::Uuid::new_v4());
    [
        (&*first_move, "action=take&revision=0&lesson=9&move=A1"),
        ("/new", "heaps=3"),
        ("/import", "message=Pile+A:+3&action=start"),
        ("/daily/2025-10-05", "action=first"),
        ("/learn/11", "action=first"),
        ("/learn/30", "question=4&move=A1"),
        ("/climb/count", "revision=0&action=trap"),
        ("/climb/win", "action=restart"),
        ("/puzzles/1", "action=skip"),
        ("/puzzles/1", "action=play&move=C4"),
    ]
    .map(|(path, form)| (path.to_owned(), form))
}

#[test]
fn a_post_that_stores_something_makes_it_last_and_no_page_renews_it() {
    let server = Server::start();
    for (path, form) in posts_that_store() {
        let player = reader(&server);
        let secret = player.cookie.lock().unwrap().clone();
        let stored = player.post_body(&path, form);
        assert_eq!(days(&stored), [400], "{path}");
        for page in PAGES.into_iter().chain([stored.header("location")]) {
            assert_eq!(days(&player.get(page)), [0; 0], "{page} after {path}");
        }
        assert_eq!(*player.cookie.lock().unwrap(), secret);
    }
}

#[test]
fn every_change_to_a_game_renews_it_and_deleting_does_not() {
    let server = Server::start();
    let player = server.player();
    let board = player.start("opponent=message");
    let moved = player.send(&board.press("take").with("move", "A1"));
    let named = player.post_body(&format!("{}/opponent", board.path), "opponent_name=Club");
    let deleted = player.post_body(&board.path, "action=delete");
    assert_eq!([moved, named, deleted].map(|page| days(&page)), [vec![400], vec![400], vec![]]);
}

/// As from a tab that was left open while the day's cookie ran out.
#[test]
fn a_post_with_no_cookie_makes_the_player_and_what_it_stores_is_theirs() {
    for agent in ["", "Lynx/2.9.0"] {
        let server = Server::start();
        for (path, form) in posts_that_store() {
            let mut player = server.player();
            player.headers = vec![("user-agent", agent.into())];
            let stored = player.post_body(&path, form);
            let status = if agent.is_empty() { 303 } else { 200 };
            assert_eq!((stored.status, days(&stored)), (status, vec![400]), "{agent} {path}");
            assert!(player.get("/games").has_link_to("/games/delete"), "{agent} {path}");
        }
    }
}

#[test]
fn another_sites_form_never_replaces_it() {
    let server = Server::start();
    for header in [
        ("sec-fetch-site", "cross-site"),
        ("origin", "http://example.org"),
        ("origin", "null"),
        ("referer", "http://example.org/page"),
    ] {
        for (path, form) in posts_that_store() {
            let mut player = server.player();
            player.headers = vec![(header.0, header.1.into())];
            let refused = player.post_body(&path, form);
            assert_eq!((refused.status, days(&refused)), (403, vec![]), "{header:?} {path}");
        }
    }
    assert_eq!(server.game_count(), 0);

    let mut player = server.player();
    player.headers = vec![("referer", format!("{}/new", server.url()))];
    assert_eq!(days(&player.post_body("/new", "")), [400]);
}

/// As on a new machine, whose backup has not been restored yet.
#[test]
fn a_server_that_has_nothing_of_a_players_leaves_their_cookie_alone() {
    let (old, new) = (Server::start(), Server::start());
    let player = old.player();
    let game = player.start("heaps=3");
    let player = player.at(&new);
    for path in PAGES.into_iter().chain([&*game.path]) {
        assert_eq!(days(&player.get(path)), [0; 0], "{path}");
    }
}

#[test]
fn caches_are_told_that_every_answer_but_an_asset_varies_by_the_cookie() {
    let server = Server::start();
    let player = server.player();
    let varies =
        |page: &Page| page.headers.get_all("vary").iter().any(|by| by == "accept-language, cookie");
    let game = player.take(&player.start("opponent=message"), "A1").path;
    let class = player.get("/new?heaps=21&max_take=3&action=share");
    let code = class.printed_link().replace(&server.url(), "");
    assert!(code.starts_with("/c/"), "{code}");
    let pages = ["/", "/rules", "/nowhere", "/analysis?heaps=x", "/manifest.webmanifest", &game];
    let others = [&format!("{game}/text"), &format!("{game}/message"), &code, "/?set_lang=de"];
    for path in pages.into_iter().chain(others) {
        for visitor in [&player, &server.player()] {
            assert!(varies(&visitor.try_get(path).unwrap()), "{path}");
        }
    }
    assert!(varies(&player.import("nothing")) && varies(&server.player().post_body("/new", "")));
    assert!(!varies(&player.get(player.get("/").attrs("[rel=stylesheet]", "href")[0])));
}
