//! The front page: its board, and the row of ways to go on.

use crate::support::{COURSES, Page, Player, Server};

const DAY: i64 = 24 * 60;

/// The lesson, the daily game and the climb.
fn row(player: &Player) -> Vec<String> {
    player.get("/").attrs("main nav a", "href").into_iter().map(str::to_owned).collect()
}

fn is_fresh(page: &Page) -> bool {
    page.header("nim-revision") == "0" && page.offered_heaps() == [1, 3, 5]
}

/// The opponent that a move on the front page is stored with.
fn opponent_at_front(server: &Server, player: &Player) -> String {
    server.let_minutes_pass(DAY);
    let front = player.get("/");
    assert!(is_fresh(&front));
    // A hint and a heap's button each lead to the same game.
    let previewed = player.press(&player.get(front.link_to("hint=1")), "C");
    let game = player.press(&previewed, "take");
    let opponent = server.database().game(&game.path, "opponent");
    player.post_body(&game.path, "action=delete");
    opponent
}

#[test]
fn an_unfinished_game_always_resumes_and_an_end_is_shown_for_ten_minutes() {
    let server = Server::start();
    let player = server.player();
    let game = player.start("heaps=2");
    server.let_minutes_pass(100 * DAY);
    assert_eq!(player.get("/").game_path(), game.path);

    player.take(&game, "A2");
    server.let_minutes_pass(5);
    assert_eq!(player.get("/").game_path(), game.path);
    server.let_minutes_pass(5);
    assert!(is_fresh(&player.get("/")));
    // As after a clock that was fast has been put right.
    server.let_minutes_pass(-100 * DAY);
    assert!(is_fresh(&player.get("/")));
    assert_eq!(server.game_count(), 1);
}

#[test]
fn a_fresh_board_is_against_the_computer_after_the_strongest_that_was_beaten() {
    let server = Server::start();
    let player = server.player();
    player.win_lesson(15);
    player.play_out(player.press(&player.get("/daily/2026-10-07"), "first"));
    assert_eq!(server.database().scores(), ["optimal|||1|0"]);
    assert_eq!(opponent_at_front(&server, &player), "easy");
    // Taking one stone wins one heap, and loses two.
    for (setup, reached) in [
        ("heaps=1,1&opponent=optimal", "easy"),
        ("heaps=1&opponent=local", "easy"),
        ("heaps=1&opponent=easy", "medium"),
        ("heaps=1,1&opponent=medium", "medium"),
        ("heaps=1&opponent=medium", "optimal"),
        ("heaps=1&opponent=easy", "optimal"),
    ] {
        player.take(&player.start(setup), "A1");
        assert_eq!(opponent_at_front(&server, &player), reached, "{setup}");
    }

    let expert = server.player();
    expert.take(&expert.start("heaps=1&opponent=optimal"), "A1");
    assert_eq!(opponent_at_front(&server, &expert), "optimal");

    let first_move = player.get("/").press("take").with("move", "C3");
    let won = player.play_out(player.submit(&first_move));
    assert_eq!(server.database().game(&won.path, "opponent, winner"), "optimal|me");
}

#[test]
fn the_row_is_only_on_the_front_page_and_only_for_someone_who_has_played() {
    let server = Server::start();
    let player = server.player();
    assert_eq!(row(&player), [""; 0]);
    player.press(&player.get("/puzzles/1"), "skip");
    assert_eq!(row(&player), ["/learn/15", "/daily", "/climb/count"]);
    let game = player.take(&player.get("/"), "A1");
    assert!(!game.has("main nav") && row(&player).len() == 3);
    player.add_player();
    assert_eq!(row(&player), [""; 0]);
}

#[test]
fn the_next_lesson_is_in_the_learners_course_and_then_in_the_next_that_has_one_to_win() {
    let server = Server::start();
    let player = server.player();
    let half_played = player.take(&player.get("/learn/9"), "A1");
    assert_eq!(row(&player), ["/learn/15", "/daily", "/climb/count"]);
    server.database().run("UPDATE games SET lesson = 1");
    assert_eq!(row(&player), [half_played.game_path(), "/daily", "/climb/win"]);

    let [(_, count), (_, win), (_, why)] = COURSES;
    let mut lessons = [win, why, count].concat().into_iter().peekable();
    while let Some(lesson) = lessons.next() {
        server.database().run(&format!(
            "INSERT INTO progress (player, kind, number, won, played_at)
             SELECT player, 'lesson', {lesson}, 1, (SELECT count(*) FROM progress) FROM games"
        ));
        let next = lessons.peek().map_or("/learn".into(), |next| format!("/learn/{next}"));
        assert_eq!(row(&player)[0], next, "after {lesson}");
    }
}

#[test]
fn the_climb_is_the_one_that_was_last_played() {
    let server = Server::start();
    let player = server.player();
    player.win_lesson(1);
    for climb in ["/climb/why", "/climb/count", "/climb/why"] {
        player.climb(climb, "+");
        assert_eq!(row(&player)[2], climb);
    }
}
