//! The list of games, the score, and the advice at Setup.

use super::{assert_reads, assert_says, mentions};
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
        (player.take(&player.get("/learn/1"), "A5"), "Lesson 1 You won"),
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
    assert_says(&list, "a[href='/games/delete']", "Delete all");
    assert_eq!(list.all("tbody tr").len(), 5);
    for row in [
        "Easy computer 1 0 Optimal computer 0 1 Red against Blue 1 0",
        "By message 1 0",
        "Pen, by message 1 0",
    ] {
        assert_says(&list, "tbody", row);
    }
}

#[test]
fn setup_points_out_unfair_layouts_and_a_remembered_take_limit() {
    let server = Server::start();
    let player = server.player();
    let blank = player.get("/new");
    assert_says(&blank, "main", "1/3/5/7 and 1/2/3 favour whoever goes second");
    assert_reads(&blank, "[value=start]", &["Start game"]);
    assert!(!mentions(&blank, "A take limit is on"));
    player.start("heaps=21&max_take=3");
    assert_says(&player.get("/new"), "main", "A take limit is on: at most 3 a turn");
}
