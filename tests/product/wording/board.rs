//! What the board says of the rules, the turn, the last moves and the result.

use serde_json::json;

use super::{assert_reads, assert_says, mentions};
use crate::browsers::Browser;
use crate::support::{END_BUTTONS, Page, Server, assert_has_words};

#[test]
fn the_board_states_the_rules_the_sides_and_the_turn() {
    let server = Server::start();
    let player = server.player();
    let first = player.get("/");
    assert_says(&first, "main", "Win last Taking the last stone wins.");
    assert_says(&first, "main", "You vs Easy computer ★☆☆");
    assert!(!mentions(&first, "Player A"));
    for (setup, turn, sides) in [
        ("opponent=medium", "Your turn", "Medium computer"),
        ("opponent=optimal", "Your turn", "Optimal computer"),
        ("opponent=local", "Player A’s turn", "Player A 0 – 0 Player B"),
        ("opponent=local&starter=opponent", "Player B’s turn", "Player A 0 – 0 Player B"),
        ("opponent=local&name=Équipe&opponent_name=Blue's", "Équipe’s turn", "Équipe 0 – 0 Blue's"),
        ("opponent=message&opponent_name=Club", "Your turn", "Club, by message"),
        (
            "opponent=message&opponent_name=Club&starter=opponent",
            "Waiting for Club",
            "Club, by message",
        ),
    ] {
        let page = player.start(setup);
        assert_reads(&page, "h1", &[turn]);
        assert_says(&page, "main", sides);
    }
    let limited = player.start("heaps=21&ending=misere&max_take=3");
    assert_says(&limited, "main", "Lose last Taking the last stone loses. At most 3 a turn.");
}

#[test]
fn on_a_shared_device_the_buttons_say_by_name_who_starts() {
    let server = Server::start();
    let player = server.player();
    let buttons = "[value=first], [value=second]";
    let shared = player.get("/new?starter=choose&opponent=local&name=Red&opponent_name=Blue");
    assert_reads(&shared, "h1", &["Who starts?"]);
    assert_reads(&shared, buttons, &["Red starts", "Blue starts"]);
    assert_reads(&player.press(&shared, "second"), "h1", &["Blue’s turn"]);
    for opponent in ["optimal", "message&opponent_name=Club"] {
        let alone = player.get(&format!("/new?starter=choose&opponent={opponent}"));
        assert_reads(&alone, buttons, &["I go first", "I go second"]);
    }
}

#[test]
fn after_a_move_the_title_and_the_focus_give_the_reply() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start("heaps=4,6&opponent=optimal"), "A1");
    assert_reads(&page, "title", &["Computer took 3 from heap B. Your turn · Nim"]);
    assert_reads(&page, "[autofocus]", &["Your turn"]);
    assert_eq!(page.description("[autofocus]"), "Computer took 3 from heap B.");
    assert_reads(&page, "dt, dd", &["Moves", "2", "Left", "6"]);
    assert_reads(&page, "ol li", &["You took 1 from heap A", "Computer took 3 from heap B"]);

    let undone = player.press(&page, "undo");
    assert_reads(&undone, "title", &["Move undone. Your turn · Nim"]);
    assert_reads(&undone, "ol li", &[]);

    // No move that still stands is named beside it.
    let later = player.take(&player.press(&undone, "redo"), "A1");
    assert_eq!(player.press(&later, "undo").description("h1"), "Move undone.");
}

#[test]
fn the_end_names_the_winner_and_the_reason() {
    let server = Server::start();
    let player = server.player();
    for (setup, moves, winner, reason) in [
        ("heaps=2", "A2", "You win!", "You took the last stone."),
        ("heaps=1,1", "A1", "Computer wins", "Computer took the last stone."),
        (
            "heaps=1,1&opponent=local&opponent_name=Blue",
            "A1 B1",
            "Blue wins",
            "Blue took the last stone.",
        ),
        (
            "heaps=1,2&ending=misere&opponent=local&opponent_name=Blue",
            "B2 A1",
            "Player A wins",
            "Blue took the last stone, and lost.",
        ),
    ] {
        let end = player.take_all(player.start(setup), moves);
        assert_reads(&end, "h1[autofocus]", &[winner]);
        assert_has_words(&end.description("h1"), reason);
    }
    let undone = player.press(&player.get("/"), "undo");
    assert_reads(&undone, "title", &["Move undone. Blue’s turn · Nim"]);
}

#[test]
fn heaps_and_stones_are_named_for_a_screen_reader() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start("heaps=2,1,3&opponent=local"), "A2");
    assert_eq!(page.heap_labels(), ["Heap A, 0 stones", "Heap B, 1 stone", "Heap C, 3 stones"]);
    assert_eq!(page.attrs("[name=heap]", "aria-label"), ["Heap B, 1 left", "Heap C, 3 left"]);
    assert_eq!(page.attrs("[value=C2]", "aria-label"), ["Take 2 from heap C"]);
    assert_reads(&page, "[value=take]", &["Take"]);
    let preview = player.press(&page, "C");
    assert_has_words(preview.attrs("[checked]", "aria-description")[0], "press Space");
}

#[test]
#[ignore = "needs chromium"]
fn the_take_button_names_the_chosen_move() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/");
    for (mv, label) in [("B2", "Take 2 from B"), ("C3", "Take 3 from C")] {
        browser.click(&format!("[name=move][value={mv}]"));
        // The button's words come from CSS counters, which only the layout knows.
        let layout =
            browser.devtools("DOMSnapshot.captureSnapshot", json!({ "computedStyles": [] }));
        let texts = layout["documents"][0]["layout"]["text"].as_array().unwrap().iter();
        let shown: String =
            texts.filter_map(|i| layout["strings"][i.as_u64()? as usize].as_str()).collect();
        assert_has_words(&shown, label);
    }
}

#[test]
fn the_end_shows_the_running_score_and_names_its_buttons() {
    let server = Server::start();
    let player = server.player();
    let (again, why) = ("Try again", "Why did I lose?");
    for (setup, score, buttons) in [
        (
            "2&opponent=easy",
            "You 1 – 0 Easy computer",
            &["Play Medium", "Play again", "Review"][..],
        ),
        ("1,1&opponent=easy", "You 1 – 1 Easy computer", &[again, why]),
        (
            "2&opponent=medium",
            "You 1 – 0 Medium computer",
            &["Play Optimal", "Play again", "Review"],
        ),
        ("1,1&opponent=medium", "You 1 – 1 Medium computer", &[again, "Easier", why]),
        ("2&opponent=optimal", "You 1 – 0 Optimal computer", &["New board", "Review"]),
        ("1,1&opponent=optimal", "You 1 – 1 Optimal computer", &["Learn the trick", again, why]),
        ("2&opponent=local", "Player A 1 – 0 Player B", &["Rematch", "Review"]),
    ] {
        let end = player.play_out(player.start(&format!("heaps={setup}")));
        assert_says(&end, "main", score);
        assert_reads(&end, END_BUTTONS, buttons);
        assert_eq!(end.attrs("a[href$='/review']", "href").len(), 1, "{setup}");
    }
}

#[test]
fn the_board_has_four_tools_and_more_only_when_they_are_of_use() {
    let server = Server::start();
    let player = server.player();
    let tools = "section form :is(a, button)";
    let page = player.take(&player.get("/"), "A1");
    assert_reads(&page, tools, &["Undo", "Hint", "Restart", "Random"]);
    let undone = player.press(&page, "undo");
    assert_reads(&undone, tools, &["Undo", "Redo", "Hint", "Restart", "Random"]);
    assert_reads(&player.get("/learn/2"), tools, &["Undo", "Hint", "Restart", "Lessons"]);
    assert_reads(&player.play_out(undone), tools, &["Undo", "Restart", "Random"]);
}

#[test]
fn a_game_that_ends_with_stones_left_says_why() {
    let server = Server::start();
    let player = server.player();
    for (setup, rule, reason) in [
        (
            "heaps=5",
            "Whoever cannot move loses. Take 2 or 4 a turn.",
            "You have no move left, so you lose.",
        ),
        (
            "heaps=5&ending=misere",
            "Whoever cannot move wins.",
            "You have no move left, so you win.",
        ),
        ("heaps=3", "Win last", "Computer has no move left, and so loses."),
    ] {
        let end = player.take(&player.start(&format!("{setup}&takes=2,4")), "A2");
        assert_says(&end, "main", rule);
        assert_has_words(&end.description("h1"), reason);
    }
}

#[test]
fn no_page_of_a_game_of_one_heap_gives_it_a_letter() {
    let server = Server::start();
    let player = server.player();
    let check = |page: &Page| {
        assert!(!page.body.contains("eap A") && !page.body.contains("from heap"), "{}", page.body);
        assert!(!page.texts("main b").contains(&"A".to_owned()), "{}", page.body);
    };
    for rule in ["", "&max_take=3", "&takes=1,3,4", "&max_take=3&ending=misere"] {
        let mut page = player.start(&format!("heaps=9&opponent=optimal{rule}"));
        while page.can_press("take") {
            (0..=4).for_each(|step| check(&player.get(&format!("{}?hint={step}", page.path))));
            page = player.take(&page, "A1");
        }
        let review = player.get(page.link_to("/review"));
        let analysis = player.get(review.link_to("/analysis?"));
        [page, review, analysis].iter().for_each(check);
    }
    check(&player.get("/worksheet?max_take=3"));
}

#[test]
fn a_shared_link_says_what_it_is() {
    let server = Server::start();
    for (path, title, description) in [
        ("/", "Play Nim", "Take turns taking stones."),
        ("/new?heaps=21&max_take=3", "A game of Nim: 21, Win last", "wins. At most 3 a turn."),
        ("/puzzles/7", "Nim puzzle 7: find the winning move", "The last one decides"),
    ] {
        let page = server.player().get(path);
        assert_eq!(page.attrs("[property='og:title']", "content"), [title]);
        assert_has_words(page.attrs("[name=description]", "content")[0], description);
    }
}
