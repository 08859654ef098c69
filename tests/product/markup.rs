//! Markup that only the look depends on. A restyle may change anything here.

use std::collections::HashSet;

use crate::support::{Page, Server, longest_game, without_whitespace};

#[test]
fn the_stones_just_taken_leave_gaps_in_their_takers_colour() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start("heaps=4,6&opponent=optimal"), "A1");
    assert_eq!([page.all("#heap-A i.own").len(), page.all("#heap-B i.opp").len()], [1, 3]);
}

#[test]
fn a_shared_board_takes_the_movers_colour() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=1,2&opponent=local");
    assert!(page.has(".shared.for-own h1"));
    assert!(player.take(&page, "B2").has(".shared.for-opp h1"));
}

#[test]
fn a_hint_marks_its_heap_from_the_second_step_and_draws_groups_at_the_fourth() {
    let server = Server::start();
    let player = server.player();
    for (query, is_shown, marked, has_groups) in [
        ("", false, vec![], false),
        ("hint=1", true, vec![], false),
        ("hint=2", true, vec!["heap-C"], false),
        ("hint=3", true, vec!["heap-C"], false),
        ("hint=4", true, vec!["heap-C"], true),
    ] {
        let page = player.get(&format!("/?{query}"));
        let found = (page.has(".hint"), page.attrs(".marked", "id"), page.has(".frames"));
        assert_eq!(found, (is_shown, marked, has_groups), "{query}");
    }
    player.start("heaps=1,3&opponent=message");
    assert!(!player.get("/?hint=4").has(".hint, .marked, .frames"));
}

#[test]
fn groups_give_way_to_the_explanation_where_pairing_stones_does_not_decide() {
    let server = Server::start();
    let player = server.player();
    for (setup, are_drawn) in [
        ("3,4,5&ending=misere", true),
        ("2,3&max_take=3", true),
        ("15,15,15,15,15", true),
        ("1,1,5&ending=misere", false),
        ("1,1&ending=misere", false),
        ("3,4,5&max_take=3", false),
        ("3,4&takes=1,3,4", false),
        ("21", false),
        ("20,15,12", false),
    ] {
        player.start(&format!("heaps={setup}"));
        let page = player.get("/?groups=1");
        assert_eq!(
            [page.has(".frames"), page.has(".status .why")],
            [are_drawn, !are_drawn],
            "{setup}"
        );
    }
    assert!(player.get("/?groups=1").has("table.groups"));
}

#[test]
fn the_groups_table_draws_each_group_and_marks_the_unpaired() {
    let server = Server::start();
    let page = server.player().get("/analysis?heaps=3,5,7");
    assert_eq!(page.texts(".groups code"), ["011", "101", "111", "001"]);
    assert_eq!([".groups i", ".odd .g1", ".odd i"].map(|css| page.all(css).len()), [7, 3, 3]);
}

#[test]
fn groups_are_not_marked_where_pairing_does_not_decide() {
    let server = Server::start();
    let player = server.player();
    assert!(!player.get("/analysis?heaps=21&max_take=3&ending=misere").has(".groups"));
    for heaps in ["4,4&max_take=3", "1,1", "1,1,1", "1,5"] {
        let page = player.get(&format!("/analysis?heaps={heaps}&ending=misere"));
        assert!(page.has(".why") && !page.has(".odd"), "{heaps}");
    }
}

#[test]
fn the_review_draws_who_stood_to_win_and_each_move() {
    let server = Server::start();
    let player = server.player();
    let end = player.take_all(player.start("heaps=2,4&opponent=local"), "B2 A1 B2 A1");
    let review = player.get(end.link_to("/review"));
    assert_eq!(review.attrs(".strip path", "d"), ["M0 0h3v1H0z", "M3 1h2v1H3z"]);
    assert_eq!(review.attrs(".reviewed .dots span", "class"), ["own", "opp", "own", "opp"]);
    let third = review.texts(".reviewed > :nth-child(3) :is(.size, .dots)").concat();
    assert_eq!(without_whitespace(&third), "1●2○○→0");
}

#[test]
fn a_long_list_of_moves_is_cut_and_keeps_its_numbers() {
    let server = Server::start();
    let player = server.player();
    let end = player.press(&player.import(&longest_game()), "start");
    assert_eq!((end.attrs(".moves", "start"), end.all(".moves > li").len()), (vec!["1161"], 40));
    let last = player.get(&format!("{}/review?page=999", end.path));
    assert_eq!(last.attrs(".reviewed", "start"), ["1171"]);
    assert_eq!(last.all(".reviewed > li").len(), 30);
}

#[test]
fn a_worksheet_has_twelve_positions_and_a_key_to_print_apart() {
    let server = Server::start();
    let player = server.player();
    for (query, has_key) in [("", true), ("?key=off", false)] {
        let page = player.get(&format!("/worksheet{query}"));
        assert_eq!((page.all(".sheet > li").len(), page.has(".key")), (12, has_key));
    }
}

#[test]
fn only_the_moves_that_have_just_been_made_are_set_in_motion() {
    let server = Server::start();
    let player = server.player();
    let counts =
        |page: &Page| [".leaving", ".replying", ".returning"].map(|css| page.all(css).len());
    let page = player.take(&player.start("heaps=4,6&opponent=optimal"), "A1");
    assert_eq!(counts(&page), [1, 3, 0]);
    assert_eq!(counts(&player.press(&page, "B")), [0, 0, 0], "a preview is no news");
    assert_eq!(counts(&player.press(&page, "undo")), [0, 0, 4]);
    let shared = player.take_all(player.start("heaps=4,6&opponent=local"), "A1 B2");
    assert_eq!(counts(&shared), [2, 0, 0]);
}

#[test]
fn a_miniature_draws_the_position_over_its_start() {
    let server = Server::start();
    let player = server.player();
    player.take(&player.start("heaps=1,3&opponent=local"), "B2");
    let paths = player.get("/games");
    assert_eq!(paths.attrs(".miniature path", "d"), ["M5-5v-5M17-5v-25", "M5-5v-5M17-5v-5"]);
}

#[test]
fn the_computer_has_its_face_from_new_game_until_the_end_whoever_is_ahead() {
    let server = Server::start();
    let player = server.player();
    let form = server.player().get("/new");
    let face = |page: &Page| page.one(".players svg").html();
    let mut faces = HashSet::new();
    for strength in ["easy", "medium", "optimal"] {
        let calm = form.one(&format!("label:has([name=opponent][value={strength}]) svg")).html();
        for heaps in ["1,1", "2"] {
            let page = player.start(&format!("heaps={heaps}&opponent={strength}"));
            assert_eq!(face(&page), calm);
            let end = player.play_out(page);
            assert_eq!(face(&end), end.one(".scene svg + svg").html());
            faces.insert(face(&end));
        }
        faces.insert(calm);
    }
    assert_eq!(faces.len(), 9);
}

#[test]
fn the_cup_is_for_beating_optimal_and_for_finishing_a_course() {
    let server = Server::start();
    let player = server.player();
    let has_cup = |page: Page| player.play_out(page).has(".triumph .cup");
    assert!(has_cup(player.start("heaps=2&opponent=optimal")));
    for setup in ["2&opponent=medium", "2&opponent=local", "1,1&opponent=optimal"] {
        assert!(!has_cup(player.start(&format!("heaps={setup}"))), "{setup}");
    }
    let cups = [9, 10, 12, 11].map(|number| has_cup(player.win_lesson(number)));
    assert_eq!(cups, [false, false, false, true]);
    assert!(player.get("/learn").has(".prize .cup"));
}

#[test]
fn every_tool_and_every_button_at_the_end_has_a_picture_and_one_is_large() {
    let server = Server::start();
    let player = server.player();
    for end in [
        player.play_out(player.start("heaps=2")),
        player.play_out(player.start("heaps=1,1")),
        player.take(&player.get("/learn/1"), "A1"),
        player.take(&player.get("/puzzles/1"), "C4"),
    ] {
        assert!(!end.has(":is(.tools, .next-steps) > :is(a, button):not(:has(svg))"));
        assert_eq!(end.all("main .primary").len(), 1);
    }
}
