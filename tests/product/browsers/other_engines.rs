//! A whole game in Firefox and in WebKit.

use serde_json::json;

use super::Browser;
use super::fitting::misfits;
use crate::support::Ending::Misere;
use crate::support::Seat::{A, B};
use crate::support::Status::Won;
use crate::support::{Server, eventually};

fn play_a_whole_game(browser: &Browser) {
    let server = Server::start();
    browser.visit(&server, "/new");
    for choice in ["optimal", "2,5,7,9", "misere"] {
        browser.choose(&format!("[type=radio][value='{choice}']"));
    }
    browser.press("[value=start]");
    for (width, height) in [(500, 760), (800, 450), (1200, 900)] {
        browser.resize_window(width, height);
        eventually(|| (browser.evaluate("return outerWidth") == width).then_some(()));
        assert_eq!(misfits(browser), json!([]), "{width}x{height}");
    }
    browser.play_out(Misere);
    let game = browser.game(&server);
    assert_eq!((game.start, game.ending, game.status), (vec![2, 5, 7, 9], Misere, Won(A)));
    assert_eq!(misfits(browser), json!([]));
    let held = "document.body.style.animationDuration = '999s';
                return getComputedStyle(document.querySelector('.primary')).pointerEvents";
    assert_eq!(browser.evaluate(held), "none", "a second tap must press nothing");
    browser.press(".next-steps .primary");
    browser.press("[value=second]");
    assert_eq!(browser.game(&server).starter, B);
}

#[test]
#[ignore = "needs firefox and geckodriver"]
fn a_whole_game_in_firefox() {
    play_a_whole_game(&Browser::firefox());
}

#[test]
#[ignore = "needs WebKitWebDriver and Xvfb"]
fn a_whole_game_in_webkit() {
    play_a_whole_game(&Browser::webkit());
}
