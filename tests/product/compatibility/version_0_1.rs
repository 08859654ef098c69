//! Format 1.

use tempfile::TempDir;

use super::{folder_with, lessons_won, owner, path};
use crate::support::Ending::{Misere, Normal};
use crate::support::Seat::{A, B};
use crate::support::Status::{ToMove, Won};
use crate::support::{Database, Game, Page, Player, Server, assert_has, heaps_after};

pub const DUMP_0_1: &str = include_str!("../../fixtures/database-0.1.sql");

const SETUP: &str =
    "heaps, ending, max_take, opponent, starter, owner_name, opponent_name, dealt, lesson";
const PLAY: &str = "moves, played, revision, last_change, played_at, mover, winner";

fn old_folder() -> TempDir {
    folder_with(DUMP_0_1)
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

#[test]
fn every_game_of_version_0_1_reads_as_it_was_left() {
    assert_every_game_reads_as_it_was_left(old_folder());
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
        database.run(&format!(
            "DELETE FROM {table} WHERE hex(player) LIKE '33%' OR hex(player) LIKE '44%'"
        ));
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
    let winners = [A, A, A, B, B, B, A, B, A, A, A, A, A, A];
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
            "medium|||1|0",
        ]
    );
    assert_eq!((lessons_won(&owner(&server, 1)), server.game_count()), ("2".into(), 14));
    database.assert_sound();
}
