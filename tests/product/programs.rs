//! A stored game, its refusals and its analysis, for a client that reads no HTML.

use crate::support::{Page, Player, Server, assert_has};

fn accepting(server: &Server, accept: &str) -> Player {
    let mut program = server.player();
    program.headers.push(("accept", accept.into()));
    program.get("/new");
    program
}

fn is_text(answer: &Page) -> bool {
    answer.header("content-type") == "text/plain; charset=utf-8"
}

#[test]
fn every_kind_of_refusal_is_one_sentence_in_english() {
    let server = Server::start();
    let program = accepting(&server, "text/plain").speaking("fr");
    let game =
        program.post_body("/new", "heaps=3,4&opponent=message").header("location").to_owned();
    let post = |path: &str, body: &str| program.post_body(path, body);
    for (answer, status, cause) in [
        (post(&game, "action=take&revision=1&move=A9"), 422, "heap A has only 3"),
        (post(&game, "action=take&revision=7&move=A1"), 409, "the game had changed"),
        (post(&game, "action=take&revision=1"), 422, "No move"),
        (post("/new", "heaps=3,x"), 422, "“x” is not a number"),
        (post("/import", "message=hello"), 422, "no move or position"),
        (post("/puzzles/1", "action=take&move=L99"), 422, "no heap L"),
        (post("/rules", ""), 405, "kind of request"),
        (program.get("/analysis?heaps=101"), 422, "at most 100"),
        (program.get("/chart?heaps=1,2,3"), 422, "one heap or two"),
        (program.get("/nowhere"), 404, "nothing at this address"),
        (accepting(&server, "text/plain").get(&game), 404, "another browser"),
    ] {
        assert_eq!((answer.status, is_text(&answer)), (status, true), "{}", answer.body);
        assert_has(&answer.body, cause);
        assert!(answer.body.ends_with(".\n") && !answer.body.contains(". "), "{}", answer.body);
    }
    let quoting = post(&game, "action=receive&revision=1&message=Hi.+I+take+1+from+A.+Bye.");
    assert_has(&quoting.body, "“Hi. I take 1 from A. Bye.”).\n");
}

#[test]
fn a_client_that_accepts_html_gets_it() {
    let server = Server::start();
    for (accept, gets_text) in [
        ("text/plain", true),
        ("Text/Plain; charset=utf-8", true),
        ("application/json, text/plain;q=0.5, text/html;q=0", true),
        ("application/json, text/plain, */*", false),
        ("text/html, text/plain", false),
        ("text/plain, text/*;q=0.1", false),
        ("text/plain;q=0", false),
        ("application/json", false),
    ] {
        let program = accepting(&server, accept);
        for path in ["/analysis", "/analysis?heaps=x", "/nowhere"] {
            assert_eq!(is_text(&program.get(path)), gets_text, "{path} with {accept}");
        }
    }
}

#[test]
fn the_analysis_gives_the_winner_and_every_winning_move() {
    let server = Server::start();
    let program = accepting(&server, "text/plain");
    for (query, winner, moves) in [
        ("heaps=3,4,5", "first", &["A: remove 2"][..]),
        ("heaps=5,6,7", "first", &["A: remove 4", "B: remove 4", "C: remove 4"]),
        ("heaps=1,2,3", "second", &[]),
        ("heaps=1,1,7&ending=misere", "first", &["C: remove 6"]),
        ("heaps=21&max_take=3", "first", &["A: remove 1"]),
        ("heaps=7&takes=1,3,4", "second", &[]),
        ("heaps=0", "second", &[]),
        ("heaps=0&ending=misere", "first", &[]),
    ] {
        let moves = String::from_iter(moves.iter().map(|mv| format!("Move: Pile {mv}\n")));
        let answer = program.get_text(&format!("/analysis?{query}"));
        assert_eq!(answer, format!("Winner: {winner} player\n{moves}"), "{query}");
    }
}

#[test]
fn the_revision_is_on_the_board_the_text_the_message_and_a_409() {
    let server = Server::start();
    for accept in ["text/plain", "text/html"] {
        let program = accepting(&server, accept);
        assert_eq!(program.get("/").header("nim-revision"), "0");
        let game = program.start_awaiting_sample().path;
        for path in ["", "/text", "/message"] {
            assert_eq!(program.get(&format!("{game}{path}")).header("nim-revision"), "2");
        }
        let stale = program.post_body(&game, "action=undo&revision=1");
        assert_eq!((stale.status, stale.header("nim-revision")), (409, "2"));
    }
}
