//! The list of games, the score, and the advice at Setup.

use super::{assert_reads, assert_says};
use crate::support::{Server, sample};

#[test]
fn the_list_tells_games_apart_and_the_score_names_each_opponent() {
    let server = Server::start();
    let player = server.player();
    let play = |setup, mv| player.take(&player.start(setup), mv);
    let games = [
        (play("heaps=2&opponent=easy", "A2"), "Easy computer You won"),
        (play("heaps=1,1&opponent=optimal", "A1"), "Optimal computer Computer won"),
        (
            play("heaps=1&opponent=local&name=Red&opponent_name=Blue", "A1"),
            "Red against Blue Red won",
        ),
        (play("heaps=2&opponent=message", "A1"), "By message You won"),
        (play("heaps=2&opponent=message&opponent_name=Pen", "A1"), "Pen, by message You won"),
        (player.press(&player.get("/puzzles/1?move=C4"), "play"), "Puzzle 1 Your turn"),
        (
            player.receive(&player.start_awaiting_sample(), &sample("mid-game")),
            "Club, by message Your turn",
        ),
        (
            player.start("opponent=message&starter=opponent&opponent_name=School"),
            "School, by message Waiting for School",
        ),
    ];
    let list = player.get("/games");
    assert_reads(&list, "h1", &["Your games"]);
    for (game, words) in games {
        assert_says(&list, &format!("li:has(a[href='{}'])", game.path), words);
    }
    assert_reads(&list, "a[href$='show=awaiting']", &["Your move in 1 game by message"]);
    assert_says(&list, "a[href='/games/delete']", "Delete everything");
    assert_eq!(list.all("tbody tr").len(), 5);
    for row in [
        "You 1 0 Easy computer You 0 1 Optimal computer Red 1 0 Blue",
        "You 1 0 Opponent, by message",
        "You 1 0 Pen, by message",
    ] {
        assert_says(&list, "tbody", row);
    }
}

#[test]
fn setup_points_out_unfair_layouts() {
    let server = Server::start();
    let player = server.player();
    let blank = player.get("/new");
    assert_says(&blank, "main", "1/3/5/7 and 1/2/3 favour whoever goes second");
    assert_reads(&blank, "[value=start]", &["Start game"]);
}

#[test]
fn two_people_have_one_score_whoever_sits_first_and_however_their_names_are_cased() {
    let server = Server::start();
    let player = server.player();
    let start = |(first, second)| {
        player.start(&format!("heaps=1&opponent=local&name={first}&opponent_name={second}"))
    };
    // Whoever is named first takes the only stone.
    for names in [("Éva", "Bob"), ("Éva", "Bob"), ("Bob", "Éva"), ("éva", "BOB"), ("Éva", "Cy")]
    {
        player.take(&start(names), "A1");
    }
    assert_reads(&player.get("/games"), "tr", &["Éva 3 1 Bob", "Éva 1 0 Cy"]);
    assert_says(&start(("bob", "ÉVA")), "main", "bob 1 – 3 ÉVA");
}

#[test]
fn deleting_says_that_it_happened() {
    let server = Server::start();
    let player = server.player();
    let game = player.take(&player.get("/"), "A1");
    for (path, said) in [
        (format!("{}/delete", game.path), "The game has been deleted."),
        ("/games/delete".to_owned(), "All your games and your progress have been deleted."),
    ] {
        assert_reads(&player.press(&player.get(&path), "delete"), "[role=status]", &[said]);
    }
    assert!(!player.get("/games").has("[role=status]"));
}

#[test]
fn back_after_a_new_move_does_not_say_that_everything_is_deleted() {
    let server = Server::start();
    let player = server.player();
    player.take(&player.get("/"), "A1");
    let deleted = player.press(&player.get("/games/delete"), "delete");
    assert!(player.get(&deleted.path).has("[role=status]"));
    player.take(&player.get("/"), "A1");
    assert!(!player.get(&deleted.path).has("[role=status]"));
}
