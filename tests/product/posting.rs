//! Forms as a program posts them, by docs/http.md and with no page in hand.

use crate::support::{Player, Server, sample};

const ID: &str = "01234567-89ab-7def-8123-456789abcdef";
const OTHER_ID: &str = "fedcba98-7654-4321-8fed-cba987654321";

/// A player who has a cookie, and has been shown no form.
fn program(server: &Server) -> Player {
    let player = server.player();
    player.get("/rules");
    player
}

/// Posts a form that must be accepted, and gives the address that it leads to.
#[track_caller]
fn post(player: &Player, path: &str, form: &str) -> String {
    let answer = player.post_body(path, form);
    assert_eq!(answer.status, 303, "{form}: {}", answer.body);
    answer.header("location").to_owned()
}

#[test]
fn a_body_with_no_content_type_is_read_as_a_form() {
    let server = Server::start();
    let player = program(&server);
    let path = post(&player, "/new", "heaps=9%2C8&opponent=local");
    post(&player, &path, "action=take&revision=1&move=B2");
    assert_eq!(player.game_at(&path).heaps, [9, 6]);
}

#[test]
fn a_body_that_is_no_form_does_not_pass_for_a_blank_one() {
    let server = Server::start();
    let mut player = program(&server);
    player.headers = vec![("content-type", "application/json".into())];
    let refused = player.post_body("/new", r#"{"heaps": "9,9"}"#);
    assert_eq!((refused.status, server.game_count()), (415, 0));

    player.headers[0].1 = "Application/X-WWW-Form-Urlencoded; charset=UTF-8".into();
    assert_eq!(player.game_at(&post(&player, "/new", "custom=9,9")).heaps, [9, 9]);
}

#[test]
fn a_game_started_with_an_id_lives_at_that_id() {
    let server = Server::start();
    let player = program(&server);
    for (id, starter) in [(ID, "me"), (OTHER_ID, "opponent")] {
        let form = format!("id={id}&heaps=6,7&starter={starter}");
        for _ in 0..2 {
            assert_eq!(post(&player, "/new", &form), format!("/games/{id}"));
        }
        assert_eq!(player.game_at(&format!("/games/{id}")).start, [6, 7]);
    }
    assert_eq!(server.game_count(), 2);
}

#[test]
fn the_computers_reply_is_fixed_by_the_games_id_and_the_position() {
    for (id, opponent, expected) in [
        (ID, "easy", "B22 A1 E11 A1 A8 A1 C5"),
        (ID, "medium", "A18 A1 D1 A1 D11 A1 B13"),
        (ID, "optimal", "C22 A1 C1 A1 B5 A1 D1"),
        (OTHER_ID, "easy", "D10 A1 A16 A1 D8 A1 E19"),
        (OTHER_ID, "medium", "A4 A1 D15 A1 C15 A1 A4"),
        (OTHER_ID, "optimal", "D10 A1 C1 A1 C5 A1 E1"),
    ] {
        let server = Server::start();
        let player = program(&server);
        let form = format!("id={id}&heaps=21,22,23,25,27&opponent={opponent}&starter=opponent");
        let mut page = player.get(&post(&player, "/new", &form));
        for _ in 0..3 {
            page = player.take(&page, page.moves()[0]);
        }
        let game = player.game(&page);
        assert_eq!(game.moves.join(" "), expected, "{opponent} in {id}");

        let undone = player.press(&page, "undo");
        assert_eq!(player.game(&player.take(&undone, undone.moves()[0])), game, "Undo re-rolled");
    }
}

#[test]
fn a_message_that_is_already_known_needs_no_revision() {
    let server = Server::start();
    let player = server.player();
    let page = player.start_awaiting_sample();
    let paste = |name| page.press("read").with("message", &sample(name)).without("revision");
    assert_eq!(player.send(&paste("first-move")).status, 303);
    assert_eq!(player.send(&paste("mid-game")).status, 422, "a new move does need one");

    player.receive(&page, &sample("mid-game"));
    let known = player.send(&paste("mid-game"));
    assert_eq!(known.status, 303);
    let board = player.get(known.header("location"));
    assert_eq!(player.game(&board).moves, ["D3", "C6"]);
    assert_eq!(board.field("revision"), "3");
}

#[test]
fn a_form_that_would_be_refused_anyway_is_stale_first() {
    let server = Server::start();
    let player = program(&server);
    let path = post(&player, "/new", "heaps=3,4&opponent=message&ending=normal");
    post(&player, &path, "action=take&revision=1&move=A1");
    for form in [
        "action=take",
        "action=take&move=B9",
        "action=redo",
        "action=receive&message=hello",
        "action=receive&message=B9",
        "action=retry&keep=9",
        "action=unknown",
    ] {
        let statuses = [1, 2]
            .map(|revision| player.post_body(&path, format!("{form}&revision={revision}")).status);
        assert_eq!(statuses, [409, 422], "{form}");
    }
    assert_eq!(player.game_at(&path).moves, ["A1"]);
}
