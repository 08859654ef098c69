//! A refused form or request names its cause.

use super::{assert_reads, assert_says};
use crate::support::{Server, assert_has_words};

#[test]
fn a_refused_move_names_its_cause() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=0,2,9&max_take=3&opponent=local");
    let take = || page.press("take");
    for (form, cause) in [
        (take(), "No move was chosen"),
        (take().forging("move", "B-1"), "No move was chosen"),
        (take().forging("move", "B3"), "heap B has only 2"),
        (take().forging("move", "A1"), "heap A is empty"),
        (take().forging("move", "B0"), "at least one stone"),
        (take().forging("move", "C4"), "at most 3"),
        (take().forging("move", "Z1"), "no heap Z"),
        (take().with("move", "B1").without("action"), "did not say what to do"),
        (take().with("move", "B1").without("revision"), "no revision"),
        (take().with("move", "B1").forging("revision", "7"), "the game had changed"),
        (take().forging("action", "undo"), "no move to undo"),
        (take().forging("action", "redo"), "no move to redo"),
        (take().forging("action", "receive"), "not played by message"),
    ] {
        assert_says(&player.send(&form), "[role=alert]", cause);
    }
    let end = player.take(&player.start("heaps=1"), "A1");
    let late = end.press("undo").forging("action", "take").forging("move", "A1");
    assert_says(&player.send(&late), "[role=alert]", "the game is over");
}

#[test]
fn a_refused_setup_gives_each_limit_beside_its_field() {
    let server = Server::start();
    let player = server.player();
    let form = player.get("/new").press("start").with("heaps", "custom").with("opponent", "local");
    for (field, typed, limit) in [
        ("custom", "1 1 1 1 1 1 1 1 1 1 1 1 1", "at most 12 heaps"),
        ("custom", "3 101", "at most 100 stones"),
        ("custom", "0 0", "needs a stone"),
        ("custom", "3 <b>", "“<b>” is not a number"),
        ("custom", "", "such as 3 4 5"),
        ("max_take", "0", "from 1 to 100"),
        ("name", &"n".repeat(25), "at most 24 characters"),
    ] {
        let page = player.send(&form.clone().with("custom", "3 4").with(field, typed));
        assert_has_words(&page.description(&format!("[name={field}]")), limit);
    }
}

#[test]
fn another_browsers_game_is_explained() {
    let server = Server::start();
    let (owner, other) = (server.player(), server.player());
    let game = owner.start("heaps=3");
    other.get("/");
    let reason = "Games stay with the browser that started them";
    for tail in ["", "?revision=0", "/text", "/review", "/message", "/delete"] {
        assert_says(&other.get(&format!("{}{tail}", game.path)), "main", reason);
    }
    for action in ["take", "undo", "restart", "delete"] {
        let form = game.press("take").with("move", "A1").forging("action", action);
        assert_says(&other.send(&form), "main", reason);
    }
}

#[test]
fn a_request_that_makes_no_sense_is_told_what_is_wrong() {
    let server = Server::start();
    let mut player = server.player();
    for path in [
        "/nowhere",
        "/games/7",
        "/games/%FF",
        "/learn/255",
        "/puzzles/0",
        "/static/x",
        "/games?after=x",
    ] {
        assert_says(&player.get(path), "main", "nothing at this address");
    }
    assert_says(&player.get("/new?heaps=1&heaps=2"), "main", "repeats a field");
    assert_says(&player.post_body("/rules", ""), "main", "does not take that kind");
    assert_reads(&player.import(&"x".repeat(300_000)), "h1", &["That is too long"]);

    player.headers = vec![("content-type", "application/json".into())];
    assert_says(&player.post_body("/new", "{}"), "main", "application/x-www-form-urlencoded");
}

#[test]
fn a_bad_take_set_is_refused_with_its_cause_wherever_sets_are_taken() {
    let server = Server::start();
    let player = server.player();
    let everywhere = ["/new", "/analysis", "/chart", "/worksheet"];
    for (query, routes, cause) in [
        ("takes=,", &everywhere[..], "Enter the amounts"),
        ("takes=0,1", &everywhere, "0 cannot be one of the amounts"),
        ("takes=1,101", &everywhere, "No amount may be over 100"),
        ("takes=1,%3Cb%3E", &everywhere, "“<b>” is not an amount"),
        ("takes=1,3&max_take=3", &everywhere, "are different games"),
        ("takes=6,7&heaps=3,4,5&ending=normal", &["/new"], "the smallest take is 6"),
        ("takes=1,3&heaps=3,4,5&ending=misere", &["/new", "/analysis"], "stops at 2 heaps"),
    ] {
        for route in routes {
            let page = player.get(&format!("{route}?{query}"));
            assert_eq!(page.status, 422, "{route}?{query}");
            assert_has_words(&page.description("[name=takes]"), cause);
        }
        let answer = player.post_body(&format!("/reply?{query}"), "A: 3\nB: 4\nC: 5");
        assert_eq!(answer.status, 422);
        assert_has_words(&answer.body, cause);
    }
    assert_says(&player.get("/worksheet?takes=100"), "[role=alert]", "too few different positions");
    let page = player.start("heaps=9&takes=1,3-5,8");
    let refused = player.send(&page.press("take").forging("move", "A2"));
    assert_says(&refused, "[role=alert]", "a move must take 1, 3 to 5 or 8 in this game");
}

#[test]
fn a_browser_that_refuses_cookies_is_told_so_wherever_it_would_lose_something() {
    let server = Server::start();
    for (path, form, words) in [
        ("/new", "", "If this browser blocks cookies"),
        ("/daily/2025-10-05", "action=first", "If this browser blocks cookies"),
        ("/learn/17", "question=5&move=A1", "cookies are off"),
        ("/puzzles/1", "move=C4", "cookies are off"),
    ] {
        let stored = server.player().post_body(path, form);
        assert_says(&server.player().get(stored.header("location")), "main", words);
    }
}
