//! A database from an earlier release opens whole, and plays on. These tests only ever grow.

use tempfile::TempDir;

use crate::support::Ending::{Misere, Normal};
use crate::support::Seat::{A, B};
use crate::support::Status::{ToMove, Won};
use crate::support::{Database, Game, Page, Player, Server, assert_has, heaps_after};

pub const DUMP_0_1: &str = include_str!("../fixtures/database-0.1.sql");
const DUMP_0_2: &str = include_str!("../fixtures/database-0.2.sql");

const SETUP: &str =
    "heaps, ending, max_take, opponent, starter, owner_name, opponent_name, dealt, lesson";
const PLAY: &str = "moves, played, revision, last_change, played_at, mover, winner";

fn folder_with(dump: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    Database::open(&folder.path().join("nim.db")).run(dump);
    folder
}

fn old_folder() -> TempDir {
    folder_with(DUMP_0_1)
}

fn path(number: usize) -> String {
    format!("/games/00000000-0000-7000-8000-{number:012}")
}

/// Game 14 is a second player's, and those that version 0.2 added are a third's.
fn owner(server: &Server, number: usize) -> Player {
    let cookie = match number {
        14 => "22222222-2222-4222-8222-222222222222",
        15.. => "33333333-3333-4333-8333-333333333333",
        _ => "11111111-1111-4111-8111-111111111111",
    };
    let player = server.player();
    *player.cookie.lock().unwrap() = format!("nim_player={cookie}");
    player
}

/// The games of the dump, with their numbers.
fn old_games() -> Vec<(usize, Game)> {
    let largest = [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 0];
    let games: [(&[u32], _, _, _, _, _); 14] = [
        (&[1, 3, 5], Normal, None, A, "C3 A1", ToMove(A)),
        (&[1, 2], Normal, None, A, "", ToMove(A)),
        (&[1, 2, 3], Misere, None, B, "C1", ToMove(A)),
        (&[1, 1], Normal, None, A, "A1 B1", Won(B)),
        (&[1, 2], Normal, None, A, "B2 A1", Won(B)),
        (&[21], Normal, Some(3), A, "A3", ToMove(B)),
        (&[6, 4, 4, 3], Normal, None, A, "", ToMove(A)),
        (&[3, 4, 5], Misere, None, B, "", ToMove(B)),
        (&[3, 4, 5], Misere, None, A, "A2 B1", ToMove(A)),
        (&[1, 2], Misere, None, A, "B2", Won(A)),
        (&[5], Normal, None, A, "A5", Won(A)),
        (&[3, 7], Normal, None, A, "B4 A1", ToMove(A)),
        (&largest, Normal, None, A, "K100 I1", ToMove(A)),
        (&[1, 3, 5], Normal, None, A, "A1 C2", ToMove(A)),
    ];
    let games = games.map(|(start, ending, max_take, starter, moves, status)| {
        let moves = Vec::from_iter(moves.split_whitespace().map(str::to_owned));
        let heaps = moves.iter().fold(start.to_vec(), |heaps, mv| heaps_after(&heaps, mv));
        Game { start: start.to_vec(), ending, max_take, takes: None, starter, moves, heaps, status }
    });
    (1..).zip(games).collect()
}

fn lessons_won(player: &Player) -> String {
    player.get("/learn").attrs("progress", "value")[0].to_owned()
}

#[test]
fn every_game_of_version_0_1_reads_as_it_was_left() {
    assert_every_game_reads_as_it_was_left(old_folder());
}

#[test]
fn every_game_of_version_0_2_reads_as_it_was_left() {
    assert_every_game_reads_as_it_was_left(folder_with(DUMP_0_2));
}

/// The games that version 0.1 wrote.
pub fn assert_every_game_reads_as_it_was_left(folder: TempDir) {
    let every_row = format!("SELECT hex(id), hex(player), {SETUP}, {PLAY} FROM games ORDER BY id");
    let rows = Database::open(&folder.path().join("nim.db")).rows(&every_row);
    let server = Server::inside(folder, &[]);

    let revisions = ["1", "3", "1", "2", "3", "2", "1", "1", "3", "2", "1", "1", "2", "1"];
    for ((number, game), revision) in old_games().into_iter().zip(revisions) {
        let player = owner(&server, number);
        let page = player.get(&path(number));
        assert_eq!((player.game(&page), page.field("revision")), (game, revision), "game {number}");
        assert_eq!(page.can_press("undo"), ![2, 3, 7, 8].contains(&number), "game {number}");
        assert_eq!(page.can_press("redo"), number == 2, "game {number}");
        assert_eq!(page.can_press("read"), [8, 10].contains(&number), "game {number}");
    }

    let player = owner(&server, 1);
    assert_eq!(player.get(&path(14)).status, 404);
    assert_eq!(player.get("/").game_path(), path(13));
    assert_eq!(player.get("/games").listed_games(), [13, 10, 9, 8, 6, 5, 4, 2, 1].map(path));
    assert_eq!(player.get("/games?show=awaiting").listed_games(), [path(9)]);
    assert_eq!(player.get("/games").texts("td"), ["0", "1", "0", "1", "1", "0"]);
    assert_eq!(lessons_won(&player), "1");
    assert_eq!(player.get(&path(11)).link_to("/learn/"), "/learn/2");
    assert_has(&player.outgoing(&player.get(&path(8))), "You go first!");
    assert_has(&player.outgoing(&player.get(&path(10))), "I win!");

    let mut database = server.database();
    assert_eq!(database.rows(&every_row), rows);
    database.assert_sound();
    for table in ["games", "scores"] {
        database.run(&format!("DELETE FROM {table} WHERE hex(player) LIKE '33%'"));
    }
    assert_eq!(
        database.rows("SELECT DISTINCT takes, hints, seed, seating FROM games"),
        ["|1||beside"]
    );
    assert_eq!(
        database.scores(),
        ["local|Équipe rouge|Blue's|0|1", "message||Club|1|0", "optimal|||0|1"]
    );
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
    assert_eq!(puzzles.attrs("main a", "href")[..3], [&after_73, "/puzzles/4", "/puzzles/32"]);
    assert_eq!(player.get(&format!("{}/message", path(17))).status, 422, "it needs no invitation");
    assert_eq!(player.get("/new").field("opponent"), "local");
}

#[test]
fn every_setup_of_version_0_1_is_carried_into_a_restart() {
    let server = Server::inside(old_folder(), &[]);
    let mut database = server.database();
    for number in 1..=14 {
        let player = owner(&server, number);
        let restarted = player.post_body(&path(number), "action=restart");
        assert_ne!(restarted.header("location"), path(number));
        assert_eq!(
            database.game(restarted.header("location"), SETUP),
            database.game(&path(number), SETUP)
        );
    }

    let player = owner(&server, 1);
    let setup_after = |number| {
        player.press(&player.get(&path(number)), "restart");
        let form = player.get("/new");
        ["opponent", "name", "opponent_name", "heaps", "max_take"]
            .map(|name| form.field(name).to_owned())
    };
    assert_eq!(setup_after(5), ["local", "Équipe rouge", "Blue's", "custom", ""]);
    assert_eq!(setup_after(6), ["local", "", "", "twenty-one", ""]);
    assert_eq!(setup_after(7), ["medium", "", "", "random", ""]);
    assert_eq!(setup_after(9), ["message", "", "School", "3,4,5", ""]);
}

#[test]
fn the_last_click_in_version_0_1_is_still_known_as_a_repeat() {
    let server = Server::inside(old_folder(), &[]);
    let player = owner(&server, 1);
    for (number, form, status) in [
        (1, "action=take&revision=0&move=C3", 303),
        (1, "action=take&revision=0&move=C2", 409),
        (2, "action=undo&revision=2", 303),
        (6, "action=take&revision=1&move=A3", 303),
        (6, "action=undo&revision=1", 409),
    ] {
        let before = server.database().game(&path(number), PLAY);
        assert_eq!(player.post_body(&path(number), form).status, status, "{form}");
        assert_eq!(server.database().game(&path(number), PLAY), before);
    }
}

#[test]
fn moves_of_version_0_1_can_be_undone_and_redone() {
    let server = Server::inside(old_folder(), &[]);
    let scores = server.database().scores();
    let kept_by_undo =
        [(1, 0), (4, 0), (5, 1), (6, 0), (9, 1), (10, 0), (11, 0), (12, 0), (13, 0), (14, 0)];
    for (number, kept) in kept_by_undo {
        let player = owner(&server, number);
        let game = player.game_at(&path(number));
        let undone = player.press(&player.get(&path(number)), "undo");
        assert_eq!(player.game(&undone).moves, game.moves[..kept], "game {number}");
        assert_eq!(player.game(&player.press(&undone, "redo")), game, "game {number}");
    }
    assert_eq!(server.database().scores(), scores);

    let player = owner(&server, 2);
    assert_eq!(player.game(&player.press(&player.get(&path(2)), "redo")).moves, ["B1", "B1"]);
    server.database().assert_sound();
}

/// Makes the best move for whoever is next, on the board or by message, until the game is over.
fn finish(player: &Player, mut page: Page) -> Game {
    loop {
        let game = player.game(&page);
        if game.is_over() {
            return game;
        }
        page = if page.can_press("take") {
            player.take(&page, &game.best_move())
        } else {
            player.receive(&page, &game.best_move())
        };
    }
}

#[test]
fn every_game_of_version_0_1_plays_to_its_end() {
    let server = Server::inside(old_folder(), &[]);
    let mut database = server.database();
    let winners = [A, A, A, B, B, B, A, B, A, A, A, A, A, B];
    for ((number, old), winner) in old_games().into_iter().zip(winners) {
        let (player, path) = (owner(&server, number), path(number));
        let setup = database.game(&path, SETUP);
        let end = finish(&player, player.get(&path));
        assert!(end.moves.starts_with(&old.moves), "game {number}");
        assert_eq!(end.status, Won(winner), "game {number}");
        assert_eq!(database.game(&path, SETUP), setup);
        let winner = if winner == A { "me" } else { "opponent" };
        assert_eq!(
            database.game(&path, "moves, played, winner"),
            format!("{}|{}|{winner}", end.moves.join(" "), end.moves.len())
        );
    }
    assert_eq!(
        database.scores(),
        [
            "easy|||1|0",
            "local|||0|1",
            "local|Équipe rouge|Blue's|0|1",
            "medium|||2|0",
            "message||Club|1|1",
            "message||School|1|0",
            "optimal|||2|1",
            "medium|||0|1",
        ]
    );
    assert_eq!((lessons_won(&owner(&server, 1)), server.game_count()), ("2".into(), 14));
    database.assert_sound();
}
