//! Whole games in Chromium with JavaScript off.

use serde_json::json;

use super::Browser;
use crate::support::{Server, assert_has, eventually};

#[test]
#[ignore = "needs chromium"]
fn a_whole_game_by_pointer() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/");
    for (mv, label) in [("B2", " 2 from BTake"), ("C3", " 3 from CTake")] {
        browser.click(&format!("[value={mv}]"));
        // The button's words come from CSS counters, which only the layout knows. It lists them first.
        let layout =
            browser.devtools("DOMSnapshot.captureSnapshot", json!({ "computedStyles": [] }));
        let texts = layout["documents"][0]["layout"]["text"].as_array().unwrap().iter();
        let shown: String =
            texts.filter_map(|i| layout["strings"][i.as_u64()? as usize].as_str()).collect();
        assert_has(&shown, label);
    }
    assert_eq!(server.game_count(), 0);
    browser.press(".take");
    browser.take(&browser.best_move());
    let heaps = browser.heaps();
    browser.back();
    assert_eq!(browser.heaps(), heaps, "Back must show the game as it stands");
    assert_eq!(browser.win_by_pointer(), "You win!");
    browser.press("[value=rematch]");
    assert_has(&browser.text("#news"), "Computer took");
}

#[test]
#[ignore = "needs chromium"]
fn a_whole_game_by_keyboard_alone() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    let tab_to = |name: &str| {
        let found = (0..30).any(|_| {
            browser.key("Tab");
            browser.focused().starts_with(name)
        });
        assert!(found, "Tab never reached {name}");
    };
    let await_focus = |name: &str| eventually(|| (browser.focused() == name).then_some(()));
    browser.visit(&server, "/new?heaps=3,4,5&opponent=optimal&ending=misere");
    tab_to("Start game");
    browser.leaving(|| browser.key("Enter"));

    for key in ["Enter", " "].into_iter().cycle() {
        let mv = browser.best_move();
        let (heap, amount) = (&mv[..1], mv[1..].parse().unwrap());
        tab_to(&format!("Heap {heap}"));
        browser.leaving(|| browser.key(key));
        await_focus(&format!("Take 1 from heap {heap}"));
        (1..amount).for_each(|_| browser.key("ArrowDown"));
        if key == " " {
            tab_to("Take");
        }
        browser.leaving(|| browser.key(key));
        assert_has(&browser.text("#news"), &format!("You took {amount} from heap {heap}"));
        if !browser.has(".take") {
            break;
        }
        await_focus("Your turn");
    }
    await_focus("You win!");
}

#[test]
#[ignore = "needs chromium"]
fn every_lesson_from_the_first_to_the_last() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/learn");
    for number in 1..=8 {
        browser.press("a.primary");
        assert_has(&browser.text("#lesson"), &format!("Lesson {number} of 8"));
        assert_eq!(browser.win_by_pointer(), "You win!");
    }
    browser.press("a.primary");
    assert_eq!(browser.text("#progress"), "8 of 8 won");
}

#[test]
#[ignore = "needs chromium"]
fn two_browsers_play_by_selecting_and_pasting() {
    let server = Server::start();
    let (host, guest) = (Browser::without_javascript(), Browser::without_javascript());
    let copy = |browser: &Browser| {
        browser.click("#outgoing");
        browser.evaluate("return getSelection().toString()").as_str().unwrap().to_owned()
    };
    host.start(&server, "opponent=message&starter=opponent");
    guest.visit(&server, "/import");
    guest.fill("#message", &copy(&host));
    guest.press("[value=read]");
    guest.press("[value=start]");
    let (mut mover, mut waiter) = (&guest, &host);
    while mover.has(".take") {
        mover.take(&mover.best_move());
        waiter.fill("#message", &copy(mover));
        waiter.press("[value=receive]");
        std::mem::swap(&mut mover, &mut waiter);
    }
    assert_eq!([guest.text("h1"), host.text("h1")], ["You win!", "Opponent wins"]);
}
