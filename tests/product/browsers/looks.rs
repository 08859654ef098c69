//! Accessibility, on every kind of page.

use serde_json::json;

use super::Browser;
use crate::support::{Ending, LARGEST, Server, languages, sample};

/// Brings up each page in each of its states, and calls `look` there.
pub fn tour(server: &Server, browser: &Browser, look: impl Fn(&str)) {
    let visit = |path: &str| {
        browser.visit(server, path);
        look(path);
    };
    let after = |step: &dyn Fn(), state: &str| {
        step();
        look(state);
    };
    let pages = "/ /games /new /new?heaps=x&max_take=0 /new?heaps=21&max_take=3&action=share /import /rules \
                 /learn /learn/2 /learn/7?idea=1 /learn/11 /learn/14 /daily /puzzles/2?answer=1 \
                 /learn/win /learn/reset /learn/19 /learn/12 /learn/28?hint=4 /learn/31 /learn/32 /proof \
                 /learn/17 /learn/17?answer=b /learn/20 /learn/23?question=2 /learn/23?question=3 \
                 /learn/24?question=4&answer=a /learn/27?question=3 /learn/29?answer=z /chart?heaps=7,7&values=on \
                 /puzzles /puzzles/3 /puzzles/1?move=C4 /puzzles/3?move=A1 \
                 /worksheet?level=hard /analysis /analysis?heaps=x /analysis?heaps=0 /games/delete /nowhere \
                 /analysis?heaps=100,77,1,64&max_take=70 /analysis?heaps=1,5&ending=misere \
                 /new?heaps=ten&starter=choose /new?opponent=local&hints=off /games?deleted=all \
                 /chart?takes=1,3,4&pattern=on /chart?heaps=12,12&max_take=3&pattern=on /chart?heaps=9,9&key=off \
                 /privacy /teach /c/K61RNKZS /learn/23?action=share /learn/why?action=share /puzzles/3?action=share \
                 /chart?heaps=1,2,3 /analysis?heaps=7,9,5&takes=1,3,4 /worksheet?max_take=3 /worksheet?sheet=x";
    pages.split(' ').for_each(visit);
    visit(&format!("/analysis?heaps={LARGEST}"));

    browser.start(server, "heaps=2,5,7,9&opponent=optimal");
    let game = browser.path();
    (1..=4).for_each(|step| visit(&format!("{game}?hint={step}")));
    after(&|| browser.take("A1"), "after a move");
    after(&|| browser.play_out(Ending::Normal), "the end");
    visit(&format!("{game}/review"));
    visit(&format!("{game}/delete"));
    browser.start(server, "heaps=1,1");
    after(&|| browser.take("A1"), "a loss");
    browser.visit(server, "/learn/1");
    after(&|| browser.take("A4"), "a lost lesson");

    browser.visit(server, "/learn/30?question=4");
    after(&|| browser.take("A1"), "a quiz won");

    browser.visit(server, "/learn/6");
    after(&|| browser.take("A2"), "a slip in a lesson");
    browser.visit(server, "/daily/2025-10-08");
    browser.press("[value=first]");
    browser.play_out(Ending::Normal);
    visit("/daily/2025-10-08");

    let name = "W".repeat(24);
    browser.start(
        server,
        &format!("heaps=9,9,9,9,9,9&opponent=local&name={name}&opponent_name={name}"),
    );
    after(&|| browser.take("F3"), "a shared device");
    let names = format!("opponent=local&name={name}&opponent_name={name}");
    browser.start(server, &format!("heaps=5&takes=2,4&seating=opposite&{names}"));
    after(&|| browser.take("A2"), "face to face");
    after(&|| browser.take("A2"), "a win with a stone left");
    visit(&format!("{}/review", browser.path()));
    visit(&format!("{}/delete", browser.path()));
    browser.start(server, &format!("heaps=1&{names}"));
    after(&|| browser.take("A1"), "a win side by side");
    visit(&format!("/new?heaps=20,30&starter=opponent&{names}"));
    browser.start(server, &format!("heaps={LARGEST}"));
    after(&|| browser.take("L50"), "the largest position");
    visit(&format!("{}/review", browser.path()));

    browser.visit(server, "/import");
    browser.fill("[name=message]", &sample("mid-game"));
    after(&|| browser.press("[value=read]"), "what was understood");
    browser.press("[value=start]");
    visit("/games");
    browser.visit(server, "/");
    after(&|| browser.take("A1"), "a message to send");
    browser.fill("[name=message]", "2 6");
    after(&|| browser.press("[value=read]"), "a refused paste");
    visit(&format!("{}/opponent", browser.path()));
    browser.visit(server, "/");
    browser.fill("[name=message]", "I take 1 from B");
    after(&|| browser.press("[value=read]"), "a previewed move");
    browser.visit(server, "/import");
    browser.fill("[name=message]", &sample("state-against-history"));
    after(&|| browser.press("[value=read]"), "a warning");
    for (text, what) in [
        ("I take 1 from B", "a game that takes the text"),
        ("I take 9 from B", "a game that does not"),
        ("I resign.", "a resignation"),
        ("Starting position: 8, 9\nPlayed by message.\nPlayer A goes first.", "a choice of side"),
    ] {
        browser.visit(server, "/import");
        browser.fill("[name=message]", text);
        after(&|| browser.press("[value=read]"), what);
    }
}

#[test]
#[ignore = "needs chromium, and AXE set to axe-core's axe.min.js"]
fn no_page_has_an_axe_violation_light_or_dark() {
    let axe =
        std::fs::read_to_string(std::env::var("AXE").expect("AXE must name axe.min.js")).unwrap();
    let (server, browser) = (Server::start(), Browser::with_javascript());
    let run = "return axe.run({ resultTypes: ['violations'] }).then(result => result.violations.map(
               found => found.id + ': ' + found.nodes[0].html + ' ' + found.nodes[0].failureSummary))";
    browser.resize(1000, 900);
    tour(&server, &browser, |state| {
        browser.evaluate(&axe);
        for scheme in ["light", "dark"] {
            // With no motion, so that no text is measured while it fades in.
            browser
                .prefer(&[("prefers-color-scheme", scheme), ("prefers-reduced-motion", "reduce")]);
            assert_eq!(browser.evaluate(run), json!([]), "{state}, {scheme}");
        }
    });
}

#[test]
#[ignore = "needs chromium"]
fn no_page_scrolls_sideways_and_no_name_leaves_its_box_at_320_px_in_any_language() {
    let browser = Browser::without_javascript();
    browser.resize(320, 640);
    let overflowing = "return [...document.querySelectorAll('bdi')].filter(name => {
        const box = name.closest('p, li, h1, th, button, label').getBoundingClientRect();
        const text = document.createRange();
        text.selectNodeContents(name);
        const { left, right } = text.getBoundingClientRect();
        const isSeen = box.width > 1;
        return isSeen && (left < Math.max(box.left - 1, 0) || right > Math.min(box.right + 1, 320));
    }).map(name => name.parentElement.outerHTML)";
    let spilling = "return [...document.querySelectorAll('.tile, button, .button, .calendar th')]
        .filter(box => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1).map(box => box.innerText)";
    for tag in languages() {
        let server = Server::start();
        browser.visit(&server, &format!("/?lang={tag}"));
        tour(&server, &browser, |state| {
            let width = browser.evaluate("return document.documentElement.scrollWidth");
            assert_eq!(width, 320, "{tag}, {state}");
            assert_eq!(browser.evaluate(overflowing), json!([]), "{tag}, {state}");
            assert_eq!(browser.evaluate(spilling), json!([]), "{tag}, {state}");
        });
    }
}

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
