//! Puzzles, and a player's place among them.

use crate::support::Ending::{Misere, Normal};
use crate::support::Seat::A;
use crate::support::Status::Won;
use crate::support::{Player, SERIES, Server, heaps_after, winning_move};

/// Easy, medium and hard, each under Win last and then Lose last.
fn places(player: &Player) -> String {
    player.get("/puzzles").attrs(SERIES, "href").join(" ").replace("/puzzles/", "")
}

#[test]
fn a_puzzle_accepts_any_winning_move_and_offers_the_answer_after_any_other() {
    let server = Server::start();
    let player = server.player();
    let puzzle = player.get("/puzzles/1");
    assert_eq!(puzzle.offered_heaps(), [3, 3, 4]);
    assert_eq!(player.take(&puzzle, "C4").link_to("/puzzles/"), "/puzzles/7");
    assert_eq!(player.get("/puzzles/1?move=A1&heap=B").chosen_move(), Some("B1"));
    let from_lynx = player.post_body("/puzzles/1", "move=A1&heap=B");
    assert_eq!(from_lynx.header("location"), "/puzzles/1?heap=B");
    assert_eq!(player.get("/puzzles/1?move=A9").status, 422);
    assert_eq!(player.send(&puzzle.press("take")).status, 422);

    for (number, ending) in (1..).zip([Normal, Normal, Normal, Misere, Misere, Misere]) {
        let puzzle = player.get(&format!("/puzzles/{number}"));
        assert!(winning_move(&puzzle.offered_heaps(), ending).is_some());
        for mv in puzzle.moves() {
            let loses = winning_move(&heaps_after(&puzzle.offered_heaps(), mv), ending).is_some();
            assert_eq!(player.take(&puzzle, mv).can_press("answer"), loses, "{number} {mv}");
        }
    }
    assert_eq!(server.game_count(), 0);
}

#[test]
fn a_post_remembers_the_place_and_a_link_remembers_nothing() {
    let server = Server::start();
    let player = server.player();
    player.get("/puzzles/1?move=C4");
    player.get("/puzzles/1?answer=1");
    assert_eq!(places(&player), "1 4 2 5 3 6");
    assert_eq!(server.database().number("SELECT count(*) FROM progress"), 0);

    player.take(&player.get("/puzzles/1"), "C4");
    player.take(&player.get("/puzzles/1"), "A1");
    player.take(&player.get("/puzzles/1000"), "A4");
    let shown = player.press(&player.get("/puzzles/2"), "answer");
    assert_eq!(places(&player), "7 4 8 5 3 6");
    assert_eq!(shown.link_to("/puzzles/"), "/puzzles/8");

    // A puzzle whose answer has been shown is not solved by giving it back.
    player.take(&player.get("/puzzles/2"), shown.field("move"));
    let records = server.database().rows("SELECT number, won FROM progress");
    assert_eq!(records, ["1|1", "2|0", "1000|"]);
    player.post_body("/games/delete", "");
    assert_eq!(places(&player), "1 4 2 5 3 6");
}

#[test]
fn skip_moves_the_place_on_and_an_earlier_shared_or_daily_puzzle_leaves_it_alone() {
    let server = Server::start();
    let player = server.player();
    let mut page = player.get("/puzzles/1");
    while page.path != "/puzzles/31" {
        page = player.press(&page, "skip");
    }
    assert_eq!(places(&player), "31 4 2 5 3 6");
    for (path, ending) in
        [("/puzzles/1", Normal), ("/puzzles/1003", Normal), ("/puzzles/10", Misere)]
    {
        let puzzle = player.get(path);
        player.take(&puzzle, &winning_move(&puzzle.offered_heaps(), ending).unwrap());
        player.press(&puzzle, "skip");
    }
    player.press(&player.get("/puzzles/today"), "answer");
    assert_eq!(places(&player), "31 4 2 5 3 6");
}

#[test]
fn the_next_puzzle_is_never_one_that_is_solved_already() {
    let server = Server::start();
    let player = server.player();
    let solve = |number: u32| {
        let puzzle = player.get(&format!("/puzzles/{number}"));
        player.take(&puzzle, &winning_move(&puzzle.offered_heaps(), Normal).unwrap())
    };
    solve(7);
    solve(13);
    let first = solve(1);
    assert_eq!(first.link_to("/puzzles/"), "/puzzles/19");
    assert_eq!(places(&player), "19 4 2 5 3 6");

    solve(19);
    assert_eq!(places(&player), "25 4 2 5 3 6");
    let played_out = player.play_out(player.press(&first, "play"));
    for page in [&player.get(&first.path), &played_out, &player.get(played_out.link_to("/review"))]
    {
        assert_eq!(page.link_to("/puzzles/"), "/puzzles/25", "{}", page.path);
    }
    assert_eq!(player.press(&player.get("/puzzles/7"), "skip").path, "/puzzles/25");
}

#[test]
fn a_browser_with_no_cookie_can_still_solve_one() {
    let server = Server::start();
    let tried = server.player().post_body("/puzzles/1", "action=take&move=C4");
    assert_eq!(tried.header("location"), "/puzzles/1?move=C4");
    let skipped = server.player().post_body("/puzzles/1", "action=skip");
    assert_eq!(skipped.header("location"), "/puzzles/7");
}

#[test]
fn a_solved_puzzle_is_played_out_against_optimal_and_not_scored() {
    let server = Server::start();
    let player = server.player();
    let solved = player.take(&player.get("/puzzles/1"), "C4");
    player.press(&solved, "play");
    let end = player.play_out(player.press(&solved, "play"));
    assert_eq!(end.link_to("/puzzles/"), "/puzzles/7");
    let end = player.game(&end);
    assert_eq!((end.start, end.moves[0].as_str(), end.status), (vec![3, 3, 4], "C4", Won(A)));
    assert_eq!(server.database().scores(), [""; 0]);
}

#[test]
fn todays_puzzle_has_the_days_number() {
    let server = Server::start();
    let today =
        || format!("/puzzles/{}", std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400);
    let (before, path, after) = (today(), server.player().get("/puzzles/today").path, today());
    assert!(path == before || path == after, "{path}");
}

#[test]
fn a_switch_in_a_link_is_on_or_1_and_off_or_0_on_every_page() {
    let server = Server::start();
    let player = server.player();
    let game = player.start("heaps=3,4,5").path;
    // Each with what the page has only while its switch is on.
    for (link, shown) in [
        ("/puzzles/3?answer=", "[value=play]"),
        ("/learn/6?idea=", "[name=idea]"),
        (&format!("{game}?groups="), "[data-groups]"),
        ("/chart?key=", "a[href*='/analysis']"),
        ("/worksheet?key=", "#key"),
        ("/chart?pattern=", "[role=status]"),
        ("/chart?takes=1,3,4&values=", "[data-value]"),
    ] {
        for (value, is_on) in [("on", true), ("1", true), ("off", false), ("0", false)] {
            let page = player.get(&format!("{link}{value}"));
            assert_eq!((page.status, page.has(shown)), (200, is_on), "{link}{value}");
        }
    }
    assert!(!player.get("/puzzles/3?answer=no").has("[value=play]"));
}
