//! What the board says of the rules, the turn, the last moves and the result.

use serde_json::json;

use super::{assert_reads, assert_says};
use crate::browsers::Browser;
use crate::support::{Server, assert_has_words};

#[test]
fn the_board_states_the_rules_the_sides_and_the_turn() {
    let server = Server::start();
    let player = server.player();
    let first = player.get("/");
    assert_says(&first, "main", "Win last Taking the last stone wins.");
    assert_reads(&first, "h1, h2", &["Your turn", "Medium computer"]);
    for (setup, turn, sides) in [
        ("opponent=easy", "Your turn", "Easy computer"),
        ("opponent=optimal", "Your turn", "Optimal computer"),
        ("opponent=local", "Player A’s turn", "Player A against Player B"),
        ("opponent=local&starter=opponent", "Player B’s turn", "Player A against Player B"),
        (
            "opponent=local&name=Équipe&opponent_name=Blue's",
            "Équipe’s turn",
            "Équipe against Blue's",
        ),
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
fn after_a_move_the_title_and_the_focus_give_the_reply() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start("heaps=4,6&opponent=optimal"), "A1");
    assert_reads(&page, "title", &["Computer took 3 from heap B. Your turn · Nim"]);
    assert_reads(&page, "[autofocus]", &["Your turn"]);
    assert_has_words(
        &page.description("[autofocus]"),
        "You took 1 from heap A. Computer took 3 from heap B.",
    );
    assert_reads(&page, "dt, dd", &["Moves", "2", "Left", "6"]);
    assert_reads(&page, "ol li", &["You took 1 from heap A", "Computer took 3 from heap B"]);

    let undone = player.press(&page, "undo");
    assert_reads(&undone, "title", &["Move undone. Your turn · Nim"]);
    assert_reads(&undone, "ol li", &[]);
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
    assert_reads(&player.get("/"), "[value=rematch]", &["Rematch: Blue starts"]);
    let undone = player.press(&player.get("/"), "undo");
    assert_reads(&undone, "title", &["Move undone. Blue’s turn · Nim"]);
}

#[test]
fn heaps_and_stones_are_named_for_a_screen_reader() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start("heaps=2,1,3&opponent=local"), "A2");
    assert_reads(&page, "legend", &["Heap A, 0 stones", "Heap B, 1 stone", "Heap C, 3 stones"]);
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
