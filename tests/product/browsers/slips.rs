//! What a thumb does by accident.

use serde_json::{Value, json};

use super::Browser;
use super::driver::HELPERS;
use crate::support::Ending::Normal;
use crate::support::{Server, sample};

#[test]
#[ignore = "needs chromium"]
fn back_after_a_move_leaves_nothing_chosen() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.start(&server, "heaps=3,4,5&opponent=local");
    browser.take("B4");
    browser.leaving(|| browser.back());
    assert_eq!(browser.page().offered_heaps(), [3, 0, 5]);
    assert!(!browser.has("[name=move]:checked"));
}

/// The page's clock is stopped, and then set by hand.
#[test]
#[ignore = "needs chromium"]
fn a_second_tap_presses_nothing_on_a_new_page_but_a_move_never_waits() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    browser.devtools("Animation.setPlaybackRate", json!({ "playbackRate": 0 }));
    let pressable_after = |milliseconds: u32| {
        let script = format!(
            "{HELPERS} document.body.getAnimations()[0].currentTime = {milliseconds};
             return any('a, button, .stone, .tile').filter(e => !isOffScreen(e) && !isCovered(e))
                 .map(e => e.className)"
        );
        Vec::from_iter(browser.evaluate(&script).as_array().unwrap().iter().map(Value::to_string))
    };
    let arrivals: [&dyn Fn(); 5] = [
        &|| browser.visit(&server, "/new"),
        &|| browser.start(&server, "heaps=2&opponent=optimal"),
        &|| browser.take("A2"),
        &|| browser.press(".next-steps .primary"),
        &|| browser.visit(&server, "/puzzles/1?move=C4"),
    ];
    for arrive in arrivals {
        arrive();
        let early = pressable_after(350);
        assert!(early.iter().all(|class| class.contains("stone")), "{early:?}");
        assert!(pressable_after(600).iter().any(|class| class.contains("primary")));
    }

    browser.visit(&server, "/learn/3?heap=B");
    assert!(!pressable_after(0).concat().contains("take"), "the page chose that stone");
    browser.evaluate("document.querySelector('[value=B4]').click()");
    let early = pressable_after(0).concat();
    assert!(early.contains("stone") && early.contains("take"));
}

/// However long the list is, since the two never share a column.
#[test]
#[ignore = "needs chromium"]
fn a_double_tap_cannot_confirm_a_deletion() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/");
    browser.take("A1");
    let edge = |css: &str, side| {
        let script =
            format!("return document.querySelector({css:?}).getBoundingClientRect().{side}");
        browser.evaluate(&script).as_f64().unwrap()
    };
    for (width, height) in [(320, 640), (740, 340), (1920, 1080)] {
        browser.resize(width, height);
        for link in ["a[href='/games/delete']", "li a[href$='/delete']"] {
            browser.visit(&server, "/games");
            let finger = edge(link, "left");
            browser.press(link);
            assert!(edge("[value=delete]", "right") < finger, "{link} at {width}");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn choosing_custom_or_random_shows_its_box_beside_it() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/new");
    for (choice, field) in [("custom", "custom"), ("random", "count")] {
        // With the tile at the very bottom of the screen, where a box below it would be missed.
        let script = format!(
            "const tile = document.querySelector('[value={choice}]');
             tile.scrollIntoView(false);
             tile.click();
             const field = document.getElementById('{field}').getBoundingClientRect();
             return document.elementFromPoint(field.left + 9, field.top + field.height / 2)?.id"
        );
        assert_eq!(browser.measure(&script), field);
    }
}

#[test]
#[ignore = "needs chromium"]
fn the_form_shows_only_the_limit_that_will_be_played() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    let shown = "return [...document.querySelectorAll('#heaps small')]
        .map(note => getComputedStyle(note).visibility)";
    browser.visit(&server, "/new");
    browser.click("[value=twenty-one]");
    assert_eq!(browser.evaluate(shown), json!(vec!["visible"; 4]));
    browser.click("summary");
    browser.fill("[name=max_take]", "4");
    assert_eq!(browser.evaluate(shown), json!(vec!["hidden"; 4]));
    browser.press("[value=start]");
    assert_eq!(browser.game(&server).max_take, Some(4));
}

#[test]
#[ignore = "needs chromium and firefox"]
fn back_from_a_joined_game_or_a_refused_paste_is_the_form_again() {
    let server = Server::start();
    for browser in [Browser::without_javascript(), Browser::firefox()] {
        browser.visit(&server, "/import");
        browser.fill("[name=message]", &sample("challenge"));
        browser.press("[value=read]");
        browser.press("[value=start]");
        browser.leaving(|| browser.back());
        browser.press("[value=start]");

        browser.take("A1");
        for (text, shown) in
            [("what?", "[aria-invalid]"), (" I take 1 from B", "[value=B1]:checked")]
        {
            browser.fill("[name=message]", text);
            browser.press("[value=read]");
            browser.press("a[href='/games']");
            browser.leaving(|| browser.back());
            assert!(browser.has(shown), "{text}");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn a_correspondent_is_named_in_a_field_that_shows() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.start(&server, "opponent=message");
    browser.press("a[href$='/opponent']");
    browser.fill("[name=opponent_name]", "Club");
    browser.press("[value=name]");
    assert_eq!(browser.text(".players .opp bdi"), "Club");
}

#[test]
#[ignore = "needs chromium"]
fn undo_and_redo_stay_under_the_finger_from_the_end_to_the_start_and_back() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    for (tag, width, height) in
        [("en", 360, 640), ("de", 320, 640), ("ar", 820, 1100), ("fr", 1280, 720)]
    {
        browser.resize(width, height);
        browser.visit(&server, &format!("/?lang={tag}"));
        browser.start(&server, "heaps=1,1,1,1&opponent=local");
        browser.play_out(Normal);
        for (action, moves_left) in [("undo", 0), ("redo", 4)] {
            let css = format!("[value={action}]");
            let place = || {
                let script = format!(
                    "const {{ left, right, top }} = box(all('{css}')[0]);
                     return [left, right, top + scrollY].map(Math.round)"
                );
                serde_json::from_value::<[i32; 3]>(browser.measure(&script)).unwrap()
            };
            let [left, right, top] = place();
            for _ in 0..4 {
                browser.press(&css);
                let now = place();
                assert!(now[0] <= left && now[1] >= right && now[2] == top, "{action} in {tag}");
            }
            assert!(browser.has(&format!("{css}:disabled")));
            assert_eq!(browser.game(&server).moves.len(), moves_left);
        }
    }
}
