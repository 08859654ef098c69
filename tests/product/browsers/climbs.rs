//! The climbs, as a browser shows them.

use serde_json::json;

use super::Browser;
use super::fitting::{Fitting, misfits};
use crate::support::{Server, eventually, languages};

/// The tallest and the widest that each kind of stage deals, and the longest reasons.
const BOARDS: [(&str, u32, &str); 15] = [
    ("count", 1, "9 normal 1-2"),
    ("count", 7, "20 normal 1-2"),
    ("count", 19, "26 misere 1-4"),
    ("count", 22, "24 misere 1-2"),
    ("count", 26, "32 misere 1-3"),
    ("count", 44, "40 misere 1-6"),
    ("win", 4, "8/9 normal any"),
    ("win", 22, "1/8/9 misere any"),
    ("win", 29, "3/9/17/20 misere any"),
    ("win", 44, "5/11/13/19/20 misere any"),
    ("why", 4, "9/10/11 normal 1-3"),
    ("why", 7, "6/9/14 normal 1-2"),
    ("why", 13, "14 normal 1,4,5"),
    ("why", 19, "4/6/9 normal 2,3,5"),
    ("why", 22, "5/7/12 normal 1,3,4"),
];

#[test]
#[ignore = "needs chromium"]
fn the_largest_boards_and_their_reasons_fit_in_every_language() {
    let server = Server::start();
    let player = server.player();
    let mut fitting = Fitting::new(&server, &player);
    for course in ["count", "win", "why"] {
        player.climb(&format!("/climb/{course}"), "+");
    }
    for (course, height, board) in BOARDS {
        let path = &format!("/climb/{course}");
        server.set_climb(course, height, board);
        fitting.check(&player.get(path));
        // The least height at which tall heaps elsewhere are one stone wide.
        fitting.browser.resize(390, 740);
        assert_eq!(misfits(&fitting.browser), json!([]), "{board}");
        fitting.check(&player.climb(path, "-"));
    }
    fitting.assert_all_fitted();
}

#[test]
#[ignore = "needs chromium"]
fn the_three_climbs_are_on_the_first_screen_of_puzzles_under_a_header_of_one_line() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    let script = "return [all('.course').filter(e => !isOffScreen(e)).length,
                          Math.round(box(all('header')[0]).height / 44)]";
    for tag in languages() {
        browser.visit(&server, &format!("/puzzles?lang={tag}"));
        for (width, height) in [(320, 640), (375, 553), (412, 780)] {
            browser.resize(width, height);
            assert_eq!(browser.measure(script), json!([3, 1]), "{tag}, {width}x{height}");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn a_climb_is_played_by_keyboard_and_back_shows_the_board_that_is_open() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    let press = |keys: &[&str]| {
        eventually(|| browser.is_focused("h1").then_some(()));
        browser.leaving(|| keys.iter().for_each(|key| browser.key(key)));
    };
    browser.visit(&server, "/climb/count");
    press(&["Tab", " ", "Enter"]);
    server.set_climb("count", 1, "6 normal 1-2");
    // Past the reason to Next; and then past the stones and Take, with no stone chosen.
    press(&["Tab", "Tab", "Enter"]);
    press(&["Tab", "Tab", "Tab", "Enter"]);
    assert_eq!(server.climbs(), ["count|2|3|0"]);
    browser.back();
    assert_eq!(browser.page().field("revision"), "2");
}

/// However slow the second tap is.
#[test]
#[ignore = "needs chromium"]
fn next_stands_clear_of_the_button_that_answers_at_one_tap() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    browser.visit(&server, "/climb/count");
    let trap_begins = browser.measure("return box(all('[value=trap]')[0]).left").as_f64().unwrap();
    browser.press("[value=trap]");
    let next_ends = browser.measure("return box(all('.next-steps a')[0]).right").as_f64().unwrap();
    assert!(next_ends < trap_begins);
}
