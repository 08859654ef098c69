//! The machine's cups beside its board.

use super::Browser;
use super::fitting::Fitting;
use crate::support::Server;

#[test]
#[ignore = "needs chromium"]
fn the_cups_the_stones_and_take_fit_from_the_first_draw_until_it_cannot_be_beaten() {
    let server = Server::start();
    let player = server.player();
    let mut fitting = Fitting::new(&server, &player);
    let mut page = player.get("/machine?practise=0");
    fitting.check(&page);
    fitting.check(&player.get("/machine?practise=10"));
    let (mut unseen, mut game) = (vec!["is empty", "throws away", "still be beaten"], 0);
    while !page.has("#unbeatable") {
        assert!(game < 60, "it never became unbeatable");
        if unseen.extract_if(.., |news| page.text("#news").contains(*news)).count() > 0 {
            fitting.check(&page);
        }
        game += u32::from(!page.can_press("take"));
        page = match page.can_press("take") {
            true => player.take(&page, &page.best_take(game)),
            false => player.get(page.link_to("state=")),
        };
    }
    assert_eq!(unseen, [""; 0]);
    fitting.check(&page);
    fitting.check(&player.press(&page, "10"));
    fitting.assert_all_fitted();
}

#[test]
#[ignore = "needs chromium"]
fn the_keyboard_plays_a_game_begins_the_next_and_lets_it_practise() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/machine");
    while browser.has("[value=take]") {
        browser.tab_to("[name=move]");
        browser.key(" ");
        browser.leaving(|| browser.key("Enter"));
    }
    for control in [".next-steps a", "[name=practise]"] {
        browser.tab_to(control);
        browser.leaving(|| browser.key("Enter"));
    }
    assert_eq!(browser.page().all(".results .marks i").len(), 11);
}
