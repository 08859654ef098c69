//! The courses, and the progress that they leave.

use crate::support::Ending::Normal;
use crate::support::Seat::{A, B};
use crate::support::Status::Won;
use crate::support::{
    Page, Player, QUIZZES, Server, eventually, heaps_after, lessons, winning_move,
};

/// In each of the three courses.
fn lessons_won(player: &Player) -> String {
    player.get("/learn").attrs("progress", "value").join(" ")
}

#[test]
fn a_lost_lesson_leads_to_the_mistake_and_a_won_one_to_the_next() {
    let server = Server::start();
    let player = server.player();
    let lost = player.take(&player.get("/learn/3"), "A3");
    assert_eq!((player.game(&lost).status, lessons_won(&player)), (Won(B), "0 0 0".into()));
    let won = player.play_out(player.press(&player.get(lost.link_to("/review")), "retry"));
    assert_eq!((won.link_to("/learn/"), lessons_won(&player)), ("/learn/4", "0 1 0".into()));
}

#[test]
fn a_lost_lesson_offers_one_way_to_try_again() {
    let server = Server::start();
    let player = server.player();
    for number in lessons().filter(|number| !QUIZZES.contains(number)) {
        // A test may be won by luck, and then another is dealt.
        let lost = eventually(|| {
            let mut page = player.get(&format!("/learn/{number}"));
            if page.can_press("first") {
                page = player.press(&page, "first");
            }
            while let Some(mv) = page.moves().first() {
                page = player.take(&page, mv);
            }
            (player.game(&page).status == Won(B)).then_some(page)
        });
        let again = format!("main a[href='/learn/{number}'], main a[href^='/learn/{number}?idea']");
        assert_eq!(lost.all(&again).len(), 1, "lesson {number}");
        assert!(!lost.has("main button"), "lesson {number}");
    }
}

#[test]
fn progress_outlasts_undo_and_its_game_and_goes_with_delete_all() {
    let server = Server::start();
    let (player, other) = (server.player(), server.player());
    let won = player.take(&player.get("/learn/1"), "A5");
    other.take(&other.get("/learn/1"), "A5");
    assert!(player.get("/games").listed_games().is_empty());
    player.press(&won, "undo");
    player.post_body(&won.path, "action=delete");
    assert_eq!((server.game_count(), lessons_won(&player)), (1, "0 1 0".into()));
    player.post_body("/games/delete", "");
    assert_eq!([lessons_won(&player), lessons_won(&other)], ["0 0 0", "0 1 0"]);
}

#[test]
fn nothing_on_a_lesson_or_its_review_makes_an_ordinary_game() {
    let server = Server::start();
    let player = server.player();
    let start = player.get("/learn/3");
    let going = player.take(&start, "B4");
    let won = player.play_out(player.get(&going.path));
    let review = player.get(won.link_to("/review"));
    for page in [&start, &going, &won, &review] {
        assert!(!page.can_press("random") && !page.can_press("rematch"));
    }
    assert_eq!(review.link_to("/learn/"), "/learn/4");
    assert!(server.database().scores().is_empty());
}

#[test]
fn an_idea_stays_open() {
    let server = Server::start();
    let player = server.player();
    let is_open = |page: &Page| page.has("form [name=idea]");
    let closed = player.get("/learn/5");
    assert!(!is_open(&closed) && !is_open(&player.take(&closed, "C1")));
    let moved = player.take(&player.press(&player.get(closed.link_to("idea=1")), "C"), "C1");
    let undone = player.press(&moved, "undo");
    let restarted = player.get(undone.link_to("/learn/5"));
    assert!([moved, undone, restarted].iter().all(is_open));
    assert!(is_open(&player.press(&player.get("/learn/11?idea=1"), "second")));
}

#[test]
fn the_coach_goes_back_to_a_slip_however_long_ago() {
    let server = Server::start();
    let player = server.player();
    let slipped = player.take_all(player.get("/learn/10"), "A1 A1");
    let slipped = player.take(&player.take(&slipped, "A1"), "A1");
    let game = player.game(&slipped);
    let back = player.play_out(player.press(&slipped, "retry"));
    assert_eq!((player.game(&back).status, &game.moves[0]), (Won(A), &"A1".to_owned()));
    assert_eq!(lessons_won(&player), "1 0 0");
}

#[test]
fn the_final_test_deals_fresh_boards_gives_no_help_and_is_passed_only_on_one() {
    let server = Server::start();
    let player = server.player();
    let heaps_of = |page: &Page| page.heap_labels().join(" ");
    let first = player.get("/learn/13");
    assert!((0..20).any(|_| heaps_of(&player.get("/learn/13")) != heaps_of(&first)));
    assert_eq!(server.game_count(), 0);

    let right = loop {
        let offer = player.get("/learn/13");
        let begun = player.press(&offer, "first");
        assert_eq!(heaps_of(&begun), heaps_of(&offer));
        if winning_move(&player.game(&begun).start, Normal).is_some() {
            break begun;
        }
    };
    assert!(
        !right.has_link_to("hint=") && !right.has_link_to("groups=") && !right.can_press("undo")
    );

    let again = player.post_body(&right.path, "action=restart");
    let practice = player.play_out(player.get(again.header("location")));
    assert_eq!((player.game(&practice).status, lessons_won(&player)), (Won(A), "0 0 0".into()));

    let moved = player.take_best(&right);
    assert_eq!(player.send(&moved.press("take").forging("action", "undo")).status, 422);
    assert_eq!(player.play_out(moved).link_to("/learn/"), "/learn/14");
    assert_eq!(lessons_won(&player), "0 1 0");
}

#[test]
fn a_tests_board_counts_once_whichever_side_its_form_is_sent_with() {
    let server = Server::start();
    let player = server.player();
    let (offer, wrong_side) = loop {
        let offer = player.get("/learn/13");
        let begun = player.press(&offer, "first");
        if winning_move(&player.game(&begun).start, Normal).is_none() {
            break (offer, begun);
        }
    };
    assert_eq!(player.press(&offer, "second").path, wrong_side.path);
    let lost = player.play_out(wrong_side);
    let again = player.play_out(player.press(&offer, "second"));
    assert_eq!((&again.path, player.game(&again).status), (&lost.path, Won(B)));
    assert_eq!(lessons_won(&player), "0 0 0");

    // An id that is somebody else's still makes a game, and only one.
    let other = server.player();
    other.get("/");
    let theirs = other.press(&offer, "first").path;
    assert!(theirs != lost.path && other.press(&offer, "second").path == theirs);
}

#[test]
fn a_course_goes_on_with_a_half_played_lesson_and_its_own_address_stays_fresh() {
    let server = Server::start();
    let player = server.player();
    player.take(&player.get("/learn/1"), "A5");
    let abandoned = player.take(&player.get("/learn/6"), "A1");
    let latest = player.take(&player.get("/learn/6"), "B1");
    let learn = player.get("/learn/win");
    assert!(learn.has_link_to(&latest.path) && !learn.has_link_to(&abandoned.path));
    assert!(!learn.has_link_to("/learn/6") && learn.has("a[href='/learn/1']"));
    assert_eq!(player.get("/learn/6").offered_heaps(), [3, 5, 7]);

    player.play_out(latest);
    let learn = player.get("/learn/win");
    assert!(learn.has_link_to("/learn/6") && !learn.has_link_to(&abandoned.path));
}

#[test]
fn the_test_of_values_deals_a_set_and_is_passed_with_its_chart_alone() {
    let server = Server::start();
    let player = server.player();
    let offer = player.get("/learn/32");
    let values = Vec::from_iter(offer.texts("td").iter().map(|it| it.parse::<u32>().unwrap()));
    let is_trap = |heaps: &[u32]| heaps.iter().fold(0, |sum, &it| sum ^ values[it as usize]) == 0;
    let side = if is_trap(&offer.described_heaps()) { "second" } else { "first" };
    let mut page = player.press(&offer, side);
    assert!(player.game(&page).takes.is_some());
    while page.can_press("take") {
        assert!(page.has("table") && !page.has_link_to("hint=") && !page.can_press("undo"));
        let heaps = player.game(&page).heaps;
        let mv = page.moves().into_iter().find(|mv| is_trap(&heaps_after(&heaps, mv))).unwrap();
        page = player.take(&page, mv);
    }
    assert_eq!(lessons_won(&player), "0 0 1");
}

#[test]
fn reset_asks_and_then_forgets_this_players_lessons_and_nothing_else() {
    let server = Server::start();
    let (player, other) = (server.player(), server.player());
    assert!(!player.get("/learn").has_link_to("/learn/reset"));
    let game = player.play_out(player.start("heaps=2"));
    player.take(&player.get("/puzzles/1"), "C4");
    player.press(&player.get("/daily"), "first");
    for learner in [&player, &other] {
        learner.win_lesson(1);
        learner.win_lesson(17);
    }
    let half_played = player.take(&player.get("/learn/6"), "A1");
    let others = "SELECT kind, number FROM progress WHERE kind != 'lesson' ORDER BY kind";
    let kept = || (server.database().rows(others), server.database().scores());
    let before = kept();

    let asked = player.get(player.get("/learn").link_to("/learn/reset"));
    assert_eq!(lessons_won(&player), "1 1 0");
    assert!(player.press(&asked, "delete").has("[role=status]"));
    assert_eq!([lessons_won(&player), lessons_won(&other)], ["0 0 0", "1 1 0"]);
    assert_eq!([&half_played, &game].map(|page| player.get(&page.path).status), [404, 200]);
    assert_eq!(
        (kept(), before.0.len(), player.get("/games").listed_games().len()),
        (before.clone(), 2, 2)
    );
}

#[test]
fn the_daily_game_points_to_its_lesson_or_to_analysis_once_the_first_try_is_over() {
    let server = Server::start();
    let player = server.player();
    let points = |page: &Page| page.has_link_to("/learn/") || page.has_link_to("/analysis");
    for (date, link) in [
        ("2026-10-05", "/learn/11"),
        ("2026-10-08", "/learn/24"),
        ("2026-10-09", "/learn/28"),
        ("2026-10-11", "/analysis?heaps=9,14&ending=misere&takes=1,4"),
    ] {
        let day = format!("/daily/{date}");
        let mut page = player.press(&player.get(&day), "first");
        while let Some(mv) = page.moves().first() {
            assert!(!points(&page) && !points(&player.get(&day)));
            page = player.take(&page, mv);
        }
        assert!(page.has_link_to(link) && player.get(&day).has_link_to(link), "{date}");
    }
}

/// Every test that loops over these tables would otherwise pass over a new lesson.
#[test]
fn the_tests_know_every_lesson_and_which_are_quizzes() {
    let server = Server::start();
    let player = server.player();
    let pages = (0..=u8::MAX).map(|number| (number, player.get(&format!("/learn/{number}"))));
    let served = Vec::from_iter(pages.filter(|(_, page)| page.status == 200));
    let quizzes = served.iter().filter(|(_, page)| page.has("[name=question]"));
    assert_eq!(Vec::from_iter(quizzes.map(|(number, _)| *number)), QUIZZES);
    let mut known = Vec::from_iter(lessons());
    known.sort_unstable();
    assert_eq!(Vec::from_iter(served.iter().map(|(number, _)| *number)), known);
}
