//! Motion, keys and forced colours.

use serde_json::json;

use super::Browser;
use crate::support::Server;

#[test]
#[ignore = "needs chromium"]
fn a_turn_is_told_in_order_unless_motion_is_unwanted() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.start(&server, "heaps=4,6&opponent=optimal");
    browser.take("A1");
    let told = "return ['i.own', 'i.opp'].map(css => {
        const style = getComputedStyle(document.querySelector(css), '::after');
        return `${style.animationName} after ${style.animationDelay}`;
    })";
    for (preference, expected) in [
        ("no-preference", ["leave after 0s", "notice, leave after 0.35s, 0.95s"]),
        ("reduce", ["none after 0s", "none after 0s"]),
    ] {
        browser.prefer(&[("prefers-reduced-motion", preference)]);
        assert_eq!(browser.evaluate(told), json!(expected));
    }
}

#[test]
#[ignore = "needs chromium"]
fn the_keys_are_shown_at_the_first_tab_and_not_before() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    let is_in_view = "const box = document.querySelector('.keys').getBoundingClientRect();
                      return box.height > 0 && box.bottom <= innerHeight";
    for (width, height) in [(360, 640), (740, 340), (820, 1100), (1280, 800)] {
        browser.resize(width, height);
        browser.visit(&server, "/");
        browser.click("[value=C2]");
        assert_eq!(browser.evaluate(is_in_view), false);
        browser.visit(&server, "/");
        browser.key("Tab");
        assert_eq!(browser.evaluate(is_in_view), true, "{width}x{height}");
    }
}

#[test]
#[ignore = "needs chromium"]
fn in_forced_colours_a_stone_shows_and_so_does_its_choice() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/");
    browser.prefer(&[("forced-colors", "active"), ("prefers-reduced-motion", "reduce")]);
    browser.click("[value=C2]");
    let colours = "return new Set(['html', '[value=C1] + b', '[value=C3] + b'].map(css =>
        getComputedStyle(document.querySelector(css)).backgroundColor)).size";
    assert_eq!(browser.evaluate(colours), 3);
}
