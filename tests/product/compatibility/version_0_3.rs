//! Format 3.

use super::{assert_every_game_reads_as_it_was_left, folder_with, owner, path};
use crate::support::{SERIES, Server};

const DUMP_0_3: &str = include_str!("../../fixtures/database-0.3.sql");

#[test]
fn every_game_of_version_0_3_reads_as_it_was_left() {
    assert_every_game_reads_as_it_was_left(folder_with(DUMP_0_3));
}

#[test]
fn what_version_0_3_added_reads_as_it_was_left() {
    let server = Server::inside(folder_with(DUMP_0_3), &[]);
    let player = owner(&server, 24);
    assert_eq!(player.get("/games").listed_games(), [27, 24].map(path));
    assert_eq!(player.post_body(&path(24), "action=restart").header("location"), path(24));
    assert_eq!(player.get(&format!("{}/message", path(27))).status, 422, "it was joined");
    let form = player.get("/new");
    assert_eq!(["heaps", "starter"].map(|name| form.field(name)), ["random", "choose"]);
    assert_eq!(player.get("/puzzles").attrs(SERIES, "href")[0], "/puzzles/7");
    assert!(player.get("/learn/win").has_link_to(&path(30)));

    let mut database = server.database();
    let scores = database.scores();
    let mut practice = player.get(&path(26));
    while let Some(mv) = practice.moves().pop() {
        practice = player.take(&practice, mv);
    }
    assert_eq!(database.scores(), scores, "it is practice");
    player.play_out(player.get(&path(24)));
    let tries = "SELECT number, won, on_time, gave_up FROM progress WHERE kind = 'daily' AND number > 20800";
    assert_eq!(database.rows(tries), ["20814|0|0|1", "20815|1|1|0"]);
    assert_eq!(database.scores().last().unwrap(), "optimal|||1|0");
}
