//! What a player is told when the cause lies with the host.

use super::{assert_reads, assert_says};
use crate::support::Server;

#[test]
fn a_wrong_address_names_the_setting_and_the_right_address() {
    let server = Server::with(&["--public-url", "https://example.org"]);
    let mut player = server.player();
    let without_cookie = player.get(&format!("/games/{}", uuid::Uuid::nil()));
    assert_says(&without_cookie, "main", "The cookie is made for https://example.org/");

    let form = player.get("/new").press("start");
    player.headers = vec![("origin", "https://example.org:8443".into())];
    let refused = player.send(&form);
    assert_says(&refused, "main", "set --public-url");
    assert_says(&refused, "main", "It is now https://example.org.");
}

#[test]
fn the_limit_on_new_games_is_named() {
    let server = Server::with(&["--new-games-per-minute", "2"]);
    let player = server.player();
    let game = player.start("heaps=9");
    player.press(&game, "restart");
    let lesson = player.get("/learn/1").press("take").with("move", "A1");
    for form in [player.get("/new").press("start"), game.press("random"), lesson] {
        assert_says(&player.send(&form), "[role=alert]", "2 new games a minute");
    }
}

#[test]
fn a_flood_of_answers_is_not_told_of_new_games() {
    let server = Server::with(&["--new-games-per-minute", "1"]);
    let player = server.player();
    let attempt = player.get("/puzzles/1").press("take").with("move", "A1");
    let refused = (0..40).map(|_| player.send(&attempt)).find(|page| page.status == 429).unwrap();
    assert_says(&refused, "[role=alert]", "Too many answers are coming from your network");
}

#[test]
fn the_privacy_page_says_how_long_this_server_keeps_games() {
    for (args, sentence) in [
        (&[][..], "What is saved stays until you delete it."),
        (
            &["--forget-after-days", "1"],
            "If you do not play for a day, what is saved gets deleted.",
        ),
    ] {
        assert_says(&Server::with(args).player().get("/privacy"), "main", sentence);
    }
}

#[test]
fn the_limit_on_kept_games_is_named() {
    let server = Server::start();
    let player = server.player();
    player.take(&player.get("/"), "A1");
    server.database().multiply_game(10_000);
    let refused = player.send(&player.get("/new").press("start"));
    assert_says(&refused, "[role=alert]", "may keep 10000 games");
}

#[test]
fn a_move_that_was_not_saved_says_so() {
    let server = Server::start();
    let player = server.player();
    let form = player.start("heaps=3").press("take").with("move", "A1");
    let mut other_program = server.database();
    other_program.run("BEGIN EXCLUSIVE");
    assert_says(&player.send(&form), "[role=alert]", "That was not saved");
}

#[test]
fn a_server_that_has_lost_its_database_says_that_it_needs_a_restart() {
    let server = Server::start();
    let player = server.player();
    let form = player.start("heaps=3").press("take").with("move", "A1");
    std::fs::remove_file(server.file()).unwrap();
    assert_reads(&player.send(&form), "h1", &["The server needs a restart"]);
}

#[test]
fn a_damaged_game_is_called_that() {
    let server = Server::start();
    let player = server.player();
    let game = player.take(&player.get("/"), "A1");
    server.database().run("UPDATE games SET moves = 'Z9'");
    assert_says(&player.get(&game.path), "main", "Your other games are as they were");
    assert_says(&player.get("/games"), "main", "Unreadable game");
}

#[test]
fn the_limit_on_messages_in_a_thread_is_named() {
    let refused = Server::start().player().post_body("/reply", "A: 2\n".repeat(3000));
    assert_eq!(
        refused.body,
        "Line 2001: a thread may hold at most 2000 messages, so send only the latest (the line reads “A: 2”).\n"
    );
}
