//! Every route of docs/http.md, under a sub-path.

use std::collections::BTreeSet;

use crate::support::{Server, assert_has};

/// What tells a route's answer from any other's.
enum Answer {
    /// A page with an element that matches.
    Page(&'static str),
    /// Anything but a page, with this in it.
    Text(&'static str),
    /// A redirect to an address that begins so, below the sub-path.
    Redirect(&'static str),
}

use Answer::{Page, Redirect, Text};

/// Each route as the docs spell it, the form to post, and the answer. They are tried in order.
const ROUTES: &[(&str, &str, Answer)] = &[
    ("GET /", "", Page("[value=undo]")),
    ("GET /new", "", Page("[value=share]")),
    ("GET /games", "", Page("main a[href$='/games/delete']")),
    ("GET /games/{id}/message", "", Text("Move: Pile B: remove 2")),
    ("POST /games/{id}", "action=receive&revision=2&message=A1", Redirect("/games/")),
    ("GET /games/{id}", "", Page("[name=revision][value='3']")),
    ("GET /games/{id}/opponent", "", Page("[name=opponent_name]")),
    ("POST /games/{id}/opponent", "opponent_name=Pat", Redirect("/games/")),
    ("GET /games/{id}/text", "", Text("Player B wins.")),
    ("GET /games/{id}/review", "", Page("[value=retry]")),
    ("GET /games/{id}/delete", "", Page("form:not([action$='/delete']) [value=delete]")),
    ("POST /new", "heaps=3,4", Redirect("/games/")),
    ("POST /new", "action=share", Redirect("/new?")),
    ("GET /import", "", Page("[value=read]")),
    ("POST /import", "message=Pile+A:+3", Page("[name=next]")),
    ("POST /import", "message=Pile+A:+3&action=start", Redirect("/games/")),
    ("GET /reply", "", Text("curl")),
    ("POST /reply", "Pile A: 3", Text("Move: Pile A: remove 2")),
    ("GET /analysis", "", Page("form[action$='/analysis']")),
    ("GET /chart", "", Page("form[action$='/chart']")),
    ("GET /learn", "", Page("progress")),
    ("GET /learn/count", "", Page("ol a[href$='/learn/15']")),
    ("GET /learn/win", "", Page("ol a[href$='/learn/1']")),
    ("GET /learn/why", "", Page("ol a[href$='/learn/24']")),
    ("GET /learn/reset", "", Page("form[action$='/learn/reset']")),
    ("POST /learn/reset", "", Redirect("/learn?")),
    ("POST /learn/{a quiz}", "question=2&answer=b", Redirect("/learn/17?")),
    ("GET /proof", "", Page("main a[href$='/learn/why']")),
    ("GET /learn/{1 to 32}", "", Page("[name=lesson][value='8']")),
    ("POST /learn/{11 or 13 or 14 or 32}", "action=second", Redirect("/games/")),
    ("GET /machine", "", Page("form[action$='/machine'] [name=move]")),
    ("GET /machine/labels", "", Page("main a[href$='/machine']")),
    ("GET /teach", "", Page("main a[href$='/worksheet']")),
    ("GET /c/{code}", "", Redirect("/new?heaps=21&")),
    ("GET /c", "", Page("[name=code]")),
    ("GET /daily", "", Page("[value=second]")),
    ("GET /daily/{date}", "", Page("form[action$='/daily/2025-10-05']")),
    ("POST /daily/{date}", "action=first", Redirect("/games/")),
    ("GET /puzzles", "", Page("a[href$='/puzzles/6']")),
    ("POST /puzzles/{number}", "action=answer", Redirect("/puzzles/7?")),
    ("GET /puzzles/{number}", "", Page("form[action$='/puzzles/7']")),
    ("GET /puzzles/today", "", Redirect("/puzzles/")),
    ("GET /climb/{course}", "", Page("form[action$='/climb/win']")),
    ("POST /climb/{course}", "revision=0&action=trap", Redirect("/climb/win?")),
    ("GET /worksheet", "", Page("[name=sheet]")),
    ("GET /privacy", "", Page("main a[href$='/games/delete']")),
    ("GET /rules", "", Page("main a[href$='/rules.md']")),
    ("GET /rules.md", "", Text("Pile A:")),
    ("GET /healthz", "", Text("ok")),
    ("GET /robots.txt", "", Text("Disallow:")),
    ("GET /manifest.webmanifest", "", Text("start_url")),
    ("GET /static/…", "", Text("{")),
    ("GET /games/delete", "", Page("form[action$='/games/delete']")),
    ("POST /players", "action=add", Redirect("/players")),
    ("GET /players", "", Page("[name=player][value='2']")),
    ("GET /players/{animal}/remove", "", Page("[value=remove]")),
    ("POST /players", "action=switch&player=1", Redirect("/")),
    ("POST /games/delete", "", Redirect("/games")),
];

/// Reads cells such as `` `GET, POST /a` `` and `` `GET /a`, `/b` ``.
fn documented_routes() -> BTreeSet<String> {
    let manual = include_str!("../../../docs/http.md");
    let section = manual.split("\n## ").find(|section| section.starts_with("Routes")).unwrap();
    let mut routes = BTreeSet::new();
    for row in section.lines().filter(|line| line.starts_with('|')).skip(2) {
        let cell = row.split('|').nth(1).unwrap().replace('`', "");
        let (methods, paths) = cell.split_at(cell.find('/').expect(row));
        for method in methods.split(',') {
            routes
                .extend(paths.split(',').map(|path| format!("{} {}", method.trim(), path.trim())));
        }
    }
    routes
}

#[test]
fn the_routes_tried_are_the_routes_documented() {
    let tried = BTreeSet::from_iter(ROUTES.iter().map(|(route, ..)| route.to_string()));
    assert_eq!(tried, documented_routes());
}

/// `forwarded` is what the proxy leaves of the sub-path: all of it, or nothing.
fn try_every_route(prefix: &str, forwarded: &str) {
    let server = Server::with(&["--public-url", &format!("http://example.org{prefix}")]);
    let player = server.player();
    let game = player.take(&player.start("heaps=1,3&opponent=message"), "B2");
    let last_segment = |path: &str| path.rsplit('/').next().unwrap().to_owned();
    let id = last_segment(&game.path);
    let asset = last_segment(game.attrs("link[rel=stylesheet]", "href")[0]);

    for (route, form, expected) in ROUTES {
        let (method, path) = route.split_once(' ').unwrap();
        let path = format!("{forwarded}{path}")
            .replace("{id}", &id)
            .replace("{1 to 32}", "8")
            .replace("{a quiz}", "17")
            .replace("{11 or 13 or 14 or 32}", "11")
            .replace("{course}", "win")
            .replace("{animal}", "frog")
            .replace("{code}", "K61RNKZ5")
            .replace("{date}", "2025-10-05")
            .replace("{number}", "7")
            .replace('…', &asset);
        let answer = match method {
            "GET" => player.try_get(&path).unwrap(),
            "POST" => player.post_body(&path, *form),
            _ => panic!("no way to try {route}"),
        };
        let context = format!("{method} {path} under {prefix}");
        let status = if matches!(expected, Redirect(_)) { 303 } else { 200 };
        assert_eq!(answer.status, status, "{context}");
        match expected {
            Page(css) => assert!(answer.has(css), "{context} has no {css}"),
            Text(part) => {
                assert!(!answer.header("content-type").starts_with("text/html"), "{context}");
                assert_has(&answer.body, part);
            }
            Redirect(target) => {
                let location = answer.header("location");
                assert!(
                    location.starts_with(&format!("{prefix}{target}")),
                    "{context}: {location}"
                );
                assert_eq!(player.get(location).status, 200, "{context}: {location}");
            }
        }
    }
    assert_eq!(server.game_count(), 0, "the last route deletes them all");
}

#[test]
fn every_route_answers_with_the_sub_path_kept() {
    try_every_route("/nim", "/nim");
    try_every_route("/games", "/games");
}

#[test]
fn every_route_answers_with_the_sub_path_stripped() {
    try_every_route("/nim", "");
    try_every_route("/games", "");
}
