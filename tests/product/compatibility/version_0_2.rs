//! Format 2.

use super::{assert_every_game_reads_as_it_was_left, folder_with, lessons_won, owner, path};
use crate::support::Seat::{A, B};
use crate::support::Status::{ToMove, Won};
use crate::support::{SERIES, Server};

const DUMP_0_2: &str = include_str!("../../fixtures/database-0.2.sql");

#[test]
fn every_game_of_version_0_2_reads_as_it_was_left() {
    assert_every_game_reads_as_it_was_left(folder_with(DUMP_0_2));
}

#[test]
fn what_version_0_2_added_reads_as_it_was_left() {
    let server = Server::inside(folder_with(DUMP_0_2), &[]);
    let player = owner(&server, 15);
    let played_out_puzzle = "/games/1b72e6f0-5580-58ea-acf3-ecde13a60c4c".to_owned();
    for (path, heaps, status, kept) in [
        (path(15), &[15][..], ToMove(A), "1,3,4|0|-1|beside|||||"),
        (path(16), &[2, 2], ToMove(B), "|1||opposite||||حمراء|蓝队"),
        (path(17), &[1, 4, 5], Won(A), "|1||beside|||opponent||Club"),
        (path(18), &[20], ToMove(A), "|0|20731|beside|20731||||"),
        (played_out_puzzle, &[2, 3, 0], ToMove(A), "|1||beside||1|||"),
    ] {
        let game = player.game(&player.get(&path));
        assert_eq!((&game.heaps[..], game.status), (heaps, status), "{path}");
        let columns =
            "takes, hints, seed, seating, daily, puzzle, resigned, owner_name, opponent_name";
        assert_eq!(server.database().game(&path, columns), kept);
    }
    assert_eq!(player.get(&path(15)).moves(), ["A1", "A3", "A4"]);
    assert_eq!(player.game(&player.press(&player.get(&path(17)), "undo")).status, ToMove(B));
    assert_eq!(lessons_won(&player), "1");
    assert_eq!(player.get("/daily/2026-10-05").link_to("/games/"), path(18));
    assert!(!player.get("/puzzles").has("main a[href='/puzzles/1']"), "it is solved");
}

/// The third player's.
const THIRD: &str = "x'33333333333343338333333333333333'";

/// The dump of version 0.2, with copies of its daily game as games 21 to 23, and then `sql`, which
/// that version's triggers act on.
fn version_0_2_after(sql: &str) -> Server {
    let copy = |number: u32, day: u32| {
        format!(
            "INSERT INTO games
             SELECT x'000000000000700080000000000000{number}', player, heaps, ending, max_take,
                    opponent, starter, '', '', 0, NULL, '', 0, 1, '', played_at, 0, 'me', NULL,
                    NULL, 0, {day}, seating, {day}, NULL, NULL
             FROM games WHERE id = x'00000000000070008000000000000018';"
        )
    };
    let copies = [copy(21, 20_731), copy(22, 20_730), copy(23, 20_730)].concat();
    Server::inside(folder_with(&[DUMP_0_2, &copies, sql].concat()), &[])
}

#[test]
fn a_daily_try_of_version_0_2_goes_on_and_one_never_moved_in_is_practice() {
    let server = version_0_2_after("UPDATE progress SET played_at = 20731 * 86400000000");
    let player = owner(&server, 15);
    let tries =
        || server.database().rows("SELECT number, won, on_time FROM progress WHERE kind = 'daily'");
    for practice in [21, 22] {
        player.play_out(player.get(&path(practice)));
    }
    assert_eq!(server.database().scores().last().unwrap(), "message||Club|1|0");
    assert!(player.get("/daily/2026-10-04").can_press("first"));
    assert_eq!(player.post_body(&path(21), "action=restart").header("location"), path(18));

    assert_eq!(player.game(&player.play_out(player.get(&path(18)))).status, Won(B));
    assert_eq!(tries(), ["20731|0|1"]);
    assert_eq!(server.database().scores().last().unwrap(), "optimal|||0|1");
    server.database().assert_sound();
}

#[test]
fn what_version_0_2_scored_stays_in_the_score_and_a_forfeited_try_is_given_up() {
    let moved_in = |number, moves: &str, winner| {
        let played = moves.split(' ').count();
        format!(
            "UPDATE games SET moves = '{moves}', played = {played}, listed = 1, winner = {winner}
             WHERE id = x'000000000000700080000000000000{number}';"
        )
    };
    let won = "A2 A4 A1 A4 A1 A4 A1 A4 A1";
    let server =
        version_0_2_after(&[moved_in(22, "A1 A1", "NULL"), moved_in(23, won, "'me'")].concat());
    let (player, mut database) = (owner(&server, 15), server.database());
    assert_eq!(database.scores().last().unwrap(), "optimal|||1|0");
    assert_eq!(database.rows("SELECT won, gave_up FROM progress WHERE number = 20730"), ["0|1"]);

    player.play_out(player.get("/games/1b72e6f0-5580-58ea-acf3-ecde13a60c4c"));
    player.play_out(player.get(&path(22)));
    assert_eq!(database.scores().last().unwrap(), "optimal|||1|0");
    player.post_body(&path(23), "action=delete");
    assert_eq!(database.scores().last().unwrap(), "message||Club|1|0");
    database.assert_sound();
}

#[test]
fn the_puzzle_places_and_a_joined_game_of_version_0_2_are_kept() {
    let server = version_0_2_after(&format!(
        "INSERT INTO progress VALUES ({THIRD}, 'puzzle', 73, 1, NULL, 2000000000000000),
                                     ({THIRD}, 'puzzle', 32, NULL, NULL, 2),
                                     ({THIRD}, 'puzzle', 38, 0, NULL, 1);
         UPDATE games SET moves = '', played = 0, resigned = NULL, winner = NULL, mover = 'me',
                          last_change = 'join'
         WHERE resigned IS NOT NULL"
    ));
    let player = owner(&server, 15);
    let after_73 = player.post_body("/puzzles/73", "action=skip").header("location").to_owned();
    let puzzles = player.get("/puzzles");
    assert_eq!(puzzles.attrs(SERIES, "href")[..3], [&after_73, "/puzzles/4", "/puzzles/32"]);
    assert_eq!(player.get(&format!("{}/message", path(17))).status, 422, "it needs no invitation");
    assert_eq!(player.get("/new").field("opponent"), "local");
}
