//! Accessibility and fit, on every kind of page.

use serde_json::json;

use super::Browser;
use crate::support::{Ending, LARGEST, NAMED_LAYOUTS, Server, sample};

/// Brings up each page in each of its states, and calls `look` there.
fn tour(server: &Server, browser: &Browser, look: impl Fn(&str)) {
    let visit = |path: &str| {
        browser.visit(server, path);
        look(path);
    };
    let after = |step: &dyn Fn(), state: &str| {
        step();
        look(state);
    };
    let pages = "/ /games /new /new?heaps=x&max_take=0 /new?heaps=21&max_take=3&action=share /import /rules \
                 /learn /learn/2 /learn/7?idea=1 /puzzles /puzzles/3 /puzzles/1?move=C4 /puzzles/3?move=A1 \
                 /worksheet?level=hard /analysis /analysis?heaps=x /analysis?heaps=0 /games/delete /nowhere \
                 /analysis?heaps=100,77,1,64&max_take=70 /analysis?heaps=1,5&ending=misere";
    pages.split(' ').for_each(visit);
    visit(&format!("/analysis?heaps={LARGEST}"));

    browser.start(server, "heaps=2,5,7,9&opponent=optimal");
    let game = browser.path();
    (1..=4).for_each(|step| visit(&format!("{game}?hint={step}")));
    after(&|| browser.take("A1"), "after a move");
    after(&|| browser.play_out(Ending::Normal), "the end");
    visit(&format!("{game}/review"));
    visit(&format!("{game}/delete"));
    browser.visit(server, "/learn/1");
    after(&|| browser.take("A4"), "a lost lesson");

    let name = "W".repeat(24);
    browser.start(
        server,
        &format!("heaps=9,9,9,9,9,9&opponent=local&name={name}&opponent_name={name}"),
    );
    after(&|| browser.take("F3"), "a shared device");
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
    after(&|| browser.press("[value=receive]"), "a refused paste");
}

#[test]
#[ignore = "needs chromium, and AXE set to axe-core's axe.min.js"]
fn no_page_has_an_axe_violation_light_or_dark() {
    let axe =
        std::fs::read_to_string(std::env::var("AXE").expect("AXE must name axe.min.js")).unwrap();
    let (server, browser) = (Server::start(), Browser::with_javascript());
    let run = "return axe.run({ resultTypes: ['violations'] }).then(result => result.violations.map(
               found => found.id + ': ' + found.nodes[0].html + ' ' + found.nodes[0].failureSummary))";
    // Tall enough that no target lies half under the pinned Take, which axe would count as small.
    browser.resize(1000, 9000);
    tour(&server, &browser, |state| {
        browser.evaluate(&axe);
        for scheme in ["light", "dark"] {
            browser.prefer("prefers-color-scheme", scheme);
            assert_eq!(browser.evaluate(run), json!([]), "{state}, {scheme}");
        }
    });
}

#[test]
#[ignore = "needs chromium"]
fn no_page_scrolls_sideways_at_320_px() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.resize(320, 640);
    tour(&server, &browser, |state| {
        assert_eq!(browser.evaluate("return document.documentElement.scrollWidth"), 320, "{state}");
    });
}

#[test]
#[ignore = "needs chromium"]
fn every_named_layout_fits_a_small_phone_with_44_px_targets() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    // Take is pinned to the screen, so it must also stand clear of the heaps.
    let misfits = "
        const box = element => element.getBoundingClientRect();
        const all = css => [...document.querySelectorAll(css)];
        const floor = box(all('[value=take]')[0]).top;
        return [
            ...all('.rule, .heap').filter(e => box(e).top < 0 || box(e).bottom > floor),
            ...all('[value=take]').filter(e => scrollY > 0 || box(e).bottom > 640),
            ...all('[name=heap], [name=move], [name=action]').filter(e => Math.min(box(e).width, box(e).height) < 44),
        ].map(e => e.outerHTML.slice(0, 80))";
    for heaps in NAMED_LAYOUTS {
        for opponent in ["optimal", "local"] {
            browser.start(&server, &format!("heaps={heaps}&opponent={opponent}&ending=misere"));
            assert_eq!(browser.evaluate(misfits), json!([]), "{heaps}");
            browser.take("B1");
            assert_eq!(browser.evaluate(misfits), json!([]), "{heaps}, after a move");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn stones_leave_with_motion_unless_that_is_unwanted() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/");
    browser.take("C1");
    for (preference, animation) in [("no-preference", "leave"), ("reduce", "none")] {
        browser.prefer("prefers-reduced-motion", preference);
        let script =
            "return getComputedStyle(document.querySelector('i.own'), '::after').animationName";
        assert_eq!(browser.evaluate(script), animation);
    }
}
