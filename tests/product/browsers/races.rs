//! The track of a race, by touch and by keyboard.

use serde_json::json;

use super::Browser;
use super::fitting::Fitting;
use crate::support::{RACES, Server};

#[test]
#[ignore = "needs chromium"]
fn both_races_fit_from_the_first_move_to_the_end_and_stay_put() {
    let server = Server::start();
    let player = server.player();
    let mut fitting = Fitting::new(&server, &player);
    for race in RACES {
        for opponent in ["optimal", "local&seating=opposite"] {
            let board = player.start(&format!("heaps={race}&opponent={opponent}"));
            let before = fitting.check(&board);
            let board = player.take(&board, "A1");
            assert_eq!(fitting.check(&board), before, "{race}, {opponent}");
            fitting.check(&player.get(&format!("{}?hint=4", board.path)));
            fitting.check(&player.play_out(board));
        }
    }
    fitting.assert_all_fitted();
}

#[test]
#[ignore = "needs chromium"]
fn the_race_to_100_is_a_hundred_square_that_fills_in_each_players_colour() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    browser.start(&server, "heaps=race-100&opponent=local");
    ["A3", "A9"].into_iter().for_each(|mv| browser.take(mv));
    let rows = "return [...Map.groupBy(all('.track > :not(br)'), e => box(e).top).values()]
        .map(row => row.sort((a, b) => box(a).left - box(b).left).map(e => +e.innerText))";
    let square = Vec::from_iter((0..10).map(|row| Vec::from_iter(row * 10 + 1..=row * 10 + 10)));
    browser.visit(&server, &format!("{}?lang=ar", browser.path()));
    assert_eq!(browser.measure(rows), json!(square));
    // Each colour is named by the first number that has it.
    let colours = "const colours = all('.track b').map(e => getComputedStyle(e).backgroundColor);
        return colours.slice(0, 14).map(colour => colours.indexOf(colour) + 1)";
    assert_eq!(browser.measure(colours), json!([1, 1, 3, 4, 4, 4, 4, 4, 4, 4, 4, 12, 13, 13]));
}

#[test]
#[ignore = "needs chromium"]
fn the_keyboard_chooses_a_number_and_the_button_names_it() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.start(&server, "heaps=30&takes=1,3,4&counting=up&opponent=local");
    browser.take("A4");
    browser.tab_to("[name=move]");
    [" ", "ArrowRight"].into_iter().for_each(|key| browser.key(key));
    let tree = browser.devtools("Accessibility.getFullAXTree", json!({}));
    let mut nodes = tree["nodes"].as_array().unwrap().iter();
    let is_go = |node: &serde_json::Value| {
        node["role"]["value"] == "button"
            && node["name"]["value"].as_str().unwrap().starts_with("Go to")
    };
    assert!(nodes.any(is_go));
    let counted = "return all('.track > :not(br)').filter(e => getComputedStyle(e).counterIncrement != 'none').length";
    assert_eq!(browser.measure(counted), 7);
    browser.leaving(|| browser.key("Enter"));
    assert_eq!(browser.game(&server).moves, ["A4", "A3"]);
}
