//! A database from an earlier release opens whole, and plays on. These tests only ever grow.

use tempfile::TempDir;

use crate::support::{Database, Server, assert_has};

#[test]
fn a_database_from_version_0_1() {
    let folder = TempDir::new().unwrap();
    Database::open(&folder.path().join("nim.db")).run(include_str!("../fixtures/database-0.1.sql"));
    let server = Server::inside(folder, &[]);
    let player = server.player();
    *player.cookie.lock().unwrap() = "nim_player=11111111-1111-4111-8111-111111111111".into();
    let game = |number: u32| player.get(&format!("/games/00000000-0000-7000-8000-{number:012}"));

    let largest = [100, 100, 100, 100, 100, 100, 100, 100, 99, 100, 0, 0];
    let expected: [(&[u32], _, _, _); 13] = [
        (&[0, 3, 2], "Win last", "Medium computer", "Your turn"),
        (&[1, 2], "Win last", "Easy computer", "Your turn"),
        (&[1, 2, 2], "Lose last", "Optimal computer", "Your turn"),
        (&[0, 0], "Win last", "Optimal computer", "Computer wins"),
        (&[0, 0], "Win last", "Équipe rouge against Blue's", "Blue's wins"),
        (&[18], "Win last", "Player A against Player B", "Player B’s turn"),
        (&[6, 4, 4, 3], "Win last", "Medium computer", "Your turn"),
        (&[3, 4, 5], "Lose last", "Club, by message", "Waiting for Club"),
        (&[1, 3, 5], "Lose last", "School, by message", "Your turn"),
        (&[1, 0], "Lose last", "Club, by message", "You win!"),
        (&[0], "Win last", "Optimal computer", "You win!"),
        (&[2, 3], "Win last", "Optimal computer", "Your turn"),
        (&largest, "Win last", "Optimal computer", "Your turn"),
    ];
    for (number, (heaps, ending, matchup, status)) in (1..).zip(expected) {
        let page = game(number);
        assert_eq!(page.heaps(), heaps, "game {number}");
        assert_eq!(
            [page.text(".rule b"), page.text("main > section h2"), page.text("h1")],
            [ending, matchup, status]
        );
    }
    assert_eq!(game(14).status, 404, "that one is another player's");
    let list = player.get("/games");
    assert_eq!(
        (list.all(".list li").len(), list.text(".note")),
        (11, "Your move in 1 game by message".into())
    );
    assert_eq!(
        list.texts(".score tbody tr"),
        ["Optimal computer 0 1", "Équipe rouge against Blue's 0 1", "Club, by message 1 0"]
    );
    assert_eq!(player.get("/learn").text("#progress"), "1 of 8 won");

    assert_eq!(player.play_out(game(1)).text("h1"), "You win!");
    assert_eq!(player.press(&game(2), "redo").heaps(), [1, 0]);
    assert_eq!(player.press(&game(5), "undo").heaps(), [1, 0]);
    assert_eq!(game(6).moves(), ["A1", "A2", "A3"]);
    assert_eq!(player.submit(&game(8).press("receive").with("message", "A2")).heaps(), [1, 4, 5]);
    assert_has(&player.take(&game(9), "C3").text("#outgoing"), "Pile C: remove 3");
    player.play_out(game(12));
    assert_eq!(player.get("/learn").text("#progress"), "2 of 8 won");
    assert_eq!(server.game_count(), 14);
    server.database().assert_sound();
}
