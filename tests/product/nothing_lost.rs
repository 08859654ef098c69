//! Nothing is lost or played twice, whatever the browser does.

use std::thread;

use crate::support::{Page, Server, assert_has};

#[track_caller]
fn assert_refused(page: &Page, status: u16) {
    assert_eq!(page.status, status, "{}", page.body);
    assert!(page.has("link[rel=stylesheet]") && page.has("main a, main form"), "no way back");
}

#[test]
fn a_double_click_on_any_button_acts_once() {
    let server = Server::start();
    let player = server.player();
    let twice = |form| {
        let [first, second] = [player.send(&form), player.send(&form)];
        assert_eq!([first.status, second.status], [303, 303]);
        assert_eq!(first.header("location"), second.header("location"));
        player.get(second.header("location"))
    };
    let first = twice(player.get("/").press("take").with("move", "C1"));
    assert_eq!(player.game(&first).moves.len(), 2);
    let page =
        twice(player.get("/new").press("start").with("heaps", "3,4,5").with("opponent", "local"));
    let page = player.take(&twice(page.press("take").with("move", "C1")), "C1");
    let page = twice(page.press("undo"));
    assert_eq!(player.game(&page).heaps, [3, 4, 4]);
    let page = twice(player.press(&page, "undo").press("redo"));
    assert_eq!(player.game(&page).heaps, [3, 4, 4]);
    twice(twice(page.press("restart")).press("random"));
    twice(player.get("/new").press("start").with("heaps", "random"));
    assert_eq!(server.game_count(), 5);
    twice(player.get(&format!("{}/delete", page.path)).press("delete"));
    assert_eq!(server.game_count(), 4);
}

#[test]
fn back_edit_and_submit_makes_a_second_game_once() {
    let server = Server::start();
    let player = server.player();
    let form = player.get("/new").press("start");
    let first = player.submit(&form);
    let edited = form.with("heaps", "3,4,5");
    let second = player.submit(&edited);
    assert_eq!(player.submit(&edited).path, second.path);
    assert_eq!([player.game(&first).heaps, player.game(&second).heaps], [[1, 3, 5], [3, 4, 5]]);
    assert_eq!(server.game_count(), 2);
}

#[test]
fn a_stale_tab_is_shown_the_board_as_it_stands() {
    let server = Server::start();
    let player = server.player();
    for tab in [player.get("/"), player.start("heaps=3,4,5")] {
        let current = player.take(&tab, "C1");
        let stale = player.send(&tab.press("take").with("move", "B1"));
        assert_refused(&stale, 409);
        assert!(stale.has("[role=alert]"));
        assert_eq!(stale.moves(), current.moves());
        // The page with the refusal is itself ready to play on.
        player.press(&stale, "undo");
        assert_eq!(player.send(&tab.press("take").with("move", "C1")).status, 409);
    }
}

#[test]
fn of_simultaneous_moves_exactly_one_is_played() {
    let server = Server::start();
    let player = server.player();
    for page in [player.get("/"), player.start("heaps=4,4,4,4&opponent=local")] {
        let forms =
            Vec::from_iter(page.moves().iter().map(|mv| page.press("take").with("move", mv)));
        let mut statuses: Vec<u16> = thread::scope(|scope| {
            let posts =
                Vec::from_iter(forms.iter().map(|form| scope.spawn(|| player.send(form).status)));
            posts.into_iter().map(|post| post.join().unwrap()).collect()
        });
        statuses.sort_unstable();
        assert_eq!(statuses[0], 303);
        assert!(statuses[1..].iter().all(|&status| status == 409), "{statuses:?}");
    }
    assert_eq!(server.database().number("SELECT sum(played) FROM games"), 2 + 1);
}

#[test]
fn an_illegal_or_missing_move_is_refused_on_the_board() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=0,2&opponent=local");
    let take = page.press("take");
    for form in [
        take.clone(),
        take.clone().forging("move", "B-1"),
        take.clone().forging("move", "B3"),
        take.clone().forging("move", "A1"),
        take.clone().forging("move", "B0"),
        take.clone().forging("move", "Z1"),
        take.clone().with("move", "B1").without("action"),
        take.clone().with("move", "B1").without("revision"),
        take.clone().forging("action", "undo"),
        take.clone().forging("action", "redo"),
        take.clone().forging("action", "receive"),
    ] {
        let refused = player.send(&form);
        assert_refused(&refused, 422);
        assert!(refused.has("[role=alert][autofocus]"), "{form:?}");
        assert_eq!((player.game(&refused).heaps, refused.field("revision")), (vec![0, 2], "1"));
    }
    for revision in [i64::MIN, i64::MAX] {
        let form = take.clone().with("move", "B1").forging("revision", &revision.to_string());
        assert_eq!(player.send(&form).status, 409);
    }
    let end = player.take(&page, "B2");
    let late = player.send(&end.press("undo").forging("action", "take").forging("move", "B1"));
    assert_refused(&late, 422);
}

#[test]
fn a_game_stays_with_the_browser_that_started_it() {
    let server = Server::start();
    let (owner, other) = (server.player(), server.player());
    let first_take = owner.get("/").press("take").with("move", "A1");
    let game = owner.submit(&first_take);
    other.get("/");
    let before = owner.game(&game);
    for tail in ["", "?revision=0", "/text", "/review", "/message", "/delete"] {
        assert_refused(&other.get(&format!("{}{tail}", game.path)), 404);
    }
    let undo = game.press("undo");
    for form in [first_take, game.press("restart"), undo.clone().forging("action", "delete"), undo]
    {
        assert_refused(&other.send(&form), 404);
    }
    // An id that is somebody else's is no obstacle to a new game.
    let id = game.path.trim_start_matches("/games/");
    assert_ne!(other.submit(&other.get("/new").press("start").forging("id", id)).path, game.path);
    assert_eq!(owner.game_at(&game.path), before);
}

#[test]
fn the_cookie_is_guarded_renewed_and_kept_out_of_pages_and_logs() {
    let server = Server::with(&["--log", "trace"]);
    let player = server.player();
    let first = player.get("/");
    let (cookie, attributes) = first.header("set-cookie").split_once("; ").unwrap();
    assert_eq!(attributes, "Path=/; Max-Age=86400; HttpOnly; SameSite=Lax");
    let secret = cookie.strip_prefix("nim_player=").unwrap();
    let taken = player.send(&first.press("take").with("move", "A1"));
    let moved = player.get(taken.header("location"));
    assert_eq!(
        taken.header("set-cookie"),
        first.header("set-cookie").replace("=86400", "=34560000")
    );
    assert_eq!(moved.header("cache-control"), "no-store, no-cache");
    assert_has(&server.log(), &moved.path);
    for text in [&first.body, &moved.body, &moved.path, &server.log()] {
        assert!(!text.contains(secret));
    }

    *player.cookie.lock().unwrap() = format!("theme=é; nim_player=junk; {cookie}; SameSite=Lax");
    assert_eq!(player.get("/").game_path(), moved.path);
}

#[test]
fn a_mangled_cookie_is_replaced_and_cannot_move_in_a_stored_game() {
    let server = Server::start();
    let player = server.player();
    for cookie in ["", "nim_player=' OR 1=1", "nim_player="] {
        let page = player.start("heaps=3,4");
        *player.cookie.lock().unwrap() = cookie.to_owned();
        let refused = player.send(&page.press("take").with("move", "A1"));
        assert_refused(&refused, 403);
        assert_eq!(refused.header("set-cookie"), "");
        assert!(player.get("/").header("set-cookie").starts_with("nim_player="));
    }
    assert_eq!(server.database().number("SELECT sum(played) FROM games"), 0);
}

#[test]
fn a_post_from_another_site_is_refused() {
    let server = Server::start();
    let mut player = server.player();
    let form = player.get("/").press("take").with("move", "A1");
    for (name, value) in [
        ("origin", "http://other.example"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        player.headers = vec![(name, value.to_owned())];
        assert_refused(&player.send(&form), 403);
    }
    assert_eq!(server.game_count(), 0);
    player.headers = vec![("origin", server.url())];
    player.submit(&form);
}

#[test]
fn a_request_that_makes_no_sense_gets_a_page_too() {
    let server = Server::start();
    let player = server.player();
    for path in [
        "/nowhere",
        "/games/7",
        "/games/%FF",
        "/learn/255",
        "/puzzles/0",
        "/static/x",
        "/games?after=x",
    ] {
        assert_refused(&player.get(path), 404);
    }
    assert_refused(&player.get("/new?heaps=1&heaps=2"), 400);
    let refused = player.post_body("/rules", "");
    assert_refused(&refused, 405);
    assert_eq!(refused.header("allow"), "GET,HEAD");
}
