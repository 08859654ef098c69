//! The climbs. Their boards are checked against a search in `src/learning/tests/climbs.rs`.

use std::thread;

use crate::support::{COURSES, Server};

const COUNT: &str = "/climb/count";

#[test]
fn every_climb_goes_up_forty_steps_by_what_its_pages_show_and_three_wrong_answers_end_it() {
    let server = Server::start();
    for (name, _) in COURSES {
        let (player, path) = (server.player(), &format!("/climb/{name}"));
        player.climb(path, &"+".repeat(40));
        let board = player.get(path);
        assert!(!board.has_link_to("hint=") && !board.can_press("undo"));
        assert!(!board.has("a[href*='/analysis'], a[href*='/teach']"));
        assert_eq!(server.climbs(), [format!("{name}|40|3|0")]);

        let reason = player.climb(path, "-+--");
        assert!(!reason.can_press("take") && !reason.can_press("trap"));
        let result = player.get(reason.link_to(path));
        assert!(!result.can_press("take"));
        assert_eq!(server.climbs(), [format!("{name}|41|0|0")]);
        let late = format!("action=trap&revision={}", result.header("nim-revision"));
        assert_eq!(player.post_body(path, late).status, 422);

        assert!(player.press(&result, "restart").can_press("trap"));
        assert_eq!(server.climbs(), [format!("{name}|0|3|41")]);
        player.post_body("/games/delete", "");
        assert_eq!(server.climbs(), [""; 0]);
    }
}

#[test]
fn reading_stores_nothing_and_a_first_answer_needs_no_cookie() {
    let server = Server::start();
    let [right, _] = server.player().climb_answers(&server.player().get(COUNT));
    for query in ["action=trap&revision=0", "action=restart", "answered=1", "move=A1"] {
        assert_eq!(server.player().get(&format!("{COUNT}?{query}")).status, 200);
    }
    assert_eq!(server.climbs(), [""; 0]);
    let newcomer = server.player();
    assert!(!newcomer.submit(&right).can_press("take"));
    assert_eq!(server.climbs(), ["count|1|3|0"]);
    assert!(newcomer.get("/games").has_link_to("/games/delete"));
    assert_eq!(server.player().get("/climb/higher").status, 404);
}

#[test]
fn the_board_and_the_best_outlast_a_reload_and_a_restart_of_the_server() {
    let server = Server::start();
    let player = server.player();
    player.climb("/climb/win", "+++---");
    player.post_body("/climb/win", "action=restart");
    let reason = player.climb("/climb/win", "++-");
    let board = player.get("/climb/win");
    assert!(board.header("cache-control").contains("no-store"), "Back must load it afresh");

    let server = Server::inside(server.kill(), &[]);
    let player = player.at(&server);
    for page in [&reason, &board] {
        assert_eq!(player.get(&page.path).text("main"), page.text("main"));
    }
    player.post_body("/learn/reset", "");
    assert_eq!(server.climbs(), ["win|2|2|3"]);
}

#[test]
fn back_a_second_tab_and_a_double_tap_give_no_second_try_and_cost_no_life() {
    let server = Server::start();
    let player = server.player();
    let first = player.get(COUNT);
    let [right, wrong] = player.climb_answers(&first);
    let reason = player.submit(&wrong);
    assert_eq!(player.send(&wrong).header("location"), reason.path);
    let second_try = player.send(&right);
    assert_eq!((second_try.status, second_try.has("[role=alert]")), (409, true));
    assert_eq!((second_try.field("revision"), second_try.chosen_move()), ("1", None));
    assert_ne!(second_try.heap_labels(), first.heap_labels());
    assert_eq!(server.climbs(), ["count|0|2|0"]);

    player.climb(COUNT, "+");
    assert_eq!([&right, &wrong].map(|form| player.send(form).status), [409, 409]);
    assert_eq!(player.get(&reason.path).field("revision"), "2", "an old reason shows the board");
    assert_eq!(server.climbs(), ["count|1|2|0"]);
}

#[test]
fn of_answers_that_arrive_together_only_one_counts() {
    let server = Server::start();
    for _ in 0..10 {
        let player = &server.player();
        let forms = player.climb_answers(&player.get(COUNT));
        let statuses = thread::scope(|scope| {
            let send = |tab: usize| {
                let form = &forms[tab % 2];
                scope.spawn(move || player.send(form).status)
            };
            [0, 1, 2, 3].map(send).map(|tab| tab.join().unwrap())
        });
        let expected = match &*server.climbs()[0] {
            "count|1|3|0" => [303, 409, 303, 409],
            "count|0|2|0" => [409, 303, 409, 303],
            other => panic!("{other}"),
        };
        assert_eq!(statuses, expected);
        player.post_body("/games/delete", "");
    }
}

#[test]
fn an_old_result_cannot_end_the_climb_that_it_began() {
    let server = Server::start();
    let player = server.player();
    player.climb(COUNT, "+---");
    let again = player.get(COUNT).press("restart");
    let board = player.submit(&again);
    assert_eq!(player.submit(&again).text("main"), board.text("main"));
    player.climb(COUNT, "++");
    assert_eq!(player.send(&again).status, 409);
    assert_eq!(server.climbs(), ["count|2|3|1"]);
}

#[test]
fn a_form_that_is_no_answer_is_refused_over_the_board_and_costs_nothing() {
    let server = Server::start();
    let player = server.player();
    player.climb(COUNT, "+");
    for form in [
        "revision=1&action=take",
        "revision=1&action=take&move=A3",
        "revision=1&action=take&move=B1",
        "revision=1&action=undo",
        "revision=1&move=A1",
        "action=trap",
        "revision=one&action=trap",
        "revision=one&action=restart",
    ] {
        let page = player.post_body(COUNT, form);
        assert_eq!((page.status, page.has("[role=alert]")), (422, true), "{form}");
        assert!(page.can_press("trap"));
    }
    let from_lynx = player.post_body("/climb/win", "revision=0&move=A1&heap=B");
    assert_eq!(player.get(from_lynx.header("location")).chosen_move(), Some("B1"));
    assert_eq!(server.climbs(), ["count|1|3|0"]);
}

#[test]
fn a_damaged_climb_can_be_played_on_and_keeps_its_best() {
    let server = Server::start();
    for damage in [
        "board = '1/2/3 misere 1,3'",
        "board = '0 normal any'",
        "last_answer = 'Z9'",
        "last_board = ''",
        "height = -1, lives = -1",
        "height = 4294967295",
    ] {
        let player = server.player();
        let reason = player.climb(COUNT, "+");
        server.database().run(&format!("UPDATE climbs SET earlier_best = 9, {damage}"));
        assert_eq!(player.get(&reason.path).status, 200, "{damage}");
        player.climb(COUNT, "+---");
        assert!(player.get(COUNT).can_press("restart"), "{damage}");
        assert!(server.climbs()[0].ends_with("|0|9"), "{damage}");
        player.post_body("/games/delete", "");
    }
}

#[test]
fn the_header_leads_to_the_climbs_and_so_does_a_finished_course() {
    let server = Server::start();
    let player = server.player();
    let puzzles = player.get(player.get("/").attrs("header [href='/puzzles']", "href")[0]);
    let climbs = COURSES.map(|(name, _)| format!("/climb/{name}"));
    assert_eq!(puzzles.attrs("main a", "href")[..3], climbs);
    assert!(puzzles.has_link_to("/puzzles/today"));
    for &number in COURSES[0].1 {
        player.win_lesson(number);
    }
    for path in ["/learn", "/learn/count"] {
        assert_eq!(player.get(path).link_to("/climb/"), COUNT);
    }
}
