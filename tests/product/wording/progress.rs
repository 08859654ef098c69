//! What the daily game and the puzzles say of a player's progress.

use super::{assert_reads, assert_says, mentions};
use crate::support::{Page, Player, Server};

/// A Wednesday, and so plain Nim, which going first wins.
const PAST_DAY: &str = "/daily/2026-10-07";

fn mark_of<'a>(page: &'a Page, day: &str) -> (String, &'a str) {
    let css = format!("table a[href='{day}']");
    (page.text(&format!("{css} b")), page.attrs(&css, "aria-label")[0])
}

fn delete(player: &Player, game: &Page) -> Page {
    player.get(&format!("{}/delete", game.path))
}

#[test]
fn a_board_that_cannot_count_says_so_and_its_win_has_another_mark() {
    let server = Server::start();
    let player = server.player();
    assert!(mentions(&player.get("/daily"), "Your first try counts"));
    let late = player.get(PAST_DAY);
    assert!(mentions(&late, "This day is over, so its game cannot count for your streak"));

    player.play_out(player.press(&late, "first"));
    let won = player.get(PAST_DAY);
    assert_eq!(
        mark_of(&won, PAST_DAY),
        ("(✓)".into(), "Wednesday 7 October 2026: won on a later day")
    );
    assert!(mentions(&won, "This is practice") && !mentions(&won, "Your best streak"));
    assert!(mentions(&player.press(&won, "second"), "Practice, Wednesday 7 October 2026"));

    server.database().run("UPDATE progress SET on_time = 1");
    let on_time = player.get(PAST_DAY);
    assert_eq!(mark_of(&on_time, PAST_DAY), ("✓".into(), "Wednesday 7 October 2026: won"));
    assert!(mentions(&on_time, "Your best streak: 1"));
}

#[test]
fn yesterdays_unfinished_try_is_linked_from_the_streak() {
    let server = Server::start();
    let player = server.player();
    let begun = player.press(&player.get("/daily"), "first");
    server.database().run("UPDATE progress SET number = number - 1");
    let today = player.get("/daily");
    assert_says(&today, &format!("a[href='{}']", begun.path), "Finish yesterday’s game");
}

#[test]
fn deleting_says_what_it_costs_and_a_day_given_up_says_so() {
    let server = Server::start();
    let player = server.player();
    let costs = |page: &Page| ["gives up this day", "leaves your score"].map(|c| mentions(page, c));
    let asked = delete(&player, &player.press(&player.get(PAST_DAY), "first"));
    assert_eq!(costs(&asked), [true, false]);
    player.press(&asked, "delete");
    let result = player.get(PAST_DAY);
    assert_says(&result, "h1", "You gave up your first try");
    assert_says(&result, "pre", "I gave this one up");

    let practice = player.play_out(player.press(&result, "first"));
    assert_eq!(costs(&delete(&player, &practice)), [false, false]);
    let ordinary = player.take(&player.start("heaps=1"), "A1");
    assert_eq!(costs(&delete(&player, &ordinary)), [false, true]);
}

#[test]
fn a_solved_puzzle_says_so_and_one_that_is_not_counted_says_why() {
    let server = Server::start();
    let player = server.player();
    let fresh = player.get("/puzzles/1");
    assert!(!mentions(&fresh, "Solved") && !mentions(&fresh, "Not counted"));
    assert!(mentions(&player.get("/puzzles/1?move=C4"), "Not counted: this is a link"));
    for page in [player.take(&fresh, "C4"), player.get("/puzzles/1")] {
        assert!(mentions(&page, "✓ Solved") && !mentions(&page, "Not counted"));
    }

    let shown = player.press(&player.get("/puzzles/2"), "answer");
    let again = player.get("/puzzles/2");
    for page in [&again, &player.take(&again, shown.field("move"))] {
        assert!(
            mentions(page, "Not counted: you have seen the answer") && !mentions(page, "Solved")
        );
    }

    server.database().run(
        "WITH RECURSIVE n(i) AS (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < 10007)
         INSERT INTO progress (player, kind, number, played_at)
         SELECT player, kind, i, played_at FROM n, progress WHERE number = 1",
    );
    let over = player.take(&player.get("/puzzles/4"), "A3");
    assert!(mentions(&over, "Not counted: only 10000 puzzles are kept"));
}

#[test]
fn the_front_page_gives_the_lessons_place_the_streak_and_the_best() {
    let server = Server::start();
    let player = server.player();
    let assert_row = |texts: [&str; 3]| assert_reads(&player.get("/"), "main nav a", &texts);
    player.win_lesson(15);
    assert_row(["Next lesson: 2 of 8", "Daily game: Try it", "Climb: Try it"]);

    player.climb("/climb/win", "++---");
    player.post_body("/climb/win", "action=restart");
    player.press(&delete(&player, &player.press(&player.get("/daily"), "first")), "delete");
    assert_row(["Next lesson: 2 of 8", "Daily game: Played today", "Climb: Best 2"]);

    let daily = "SET won = 1, gave_up = 0, number = number - 1 WHERE kind = 'daily'";
    server.database().run(&format!("UPDATE progress {daily}"));
    assert_row(["Next lesson: 2 of 8", "Daily game: Streak: 1", "Climb: Best 2"]);
}
