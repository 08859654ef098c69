//! A shared device, and the front page's row.

use super::Browser;
use super::fitting::Fitting;
use crate::support::{Server, languages, lessons};

#[test]
#[ignore = "needs chromium"]
fn beside_an_animal_and_the_row_every_board_still_fits() {
    let server = Server::start();
    let device = server.player();
    device.add_player();
    let mut fitting = Fitting::new(&server, &device);
    for path in lessons().map(|number| format!("/learn/{number}")) {
        fitting.check(&device.get(&path));
    }
    for path in ["/climb/win", "/daily", "/puzzles/3"] {
        fitting.check(&device.get(path));
    }
    let check_front = |fitting: &mut Fitting| {
        let front = device.get("/");
        assert!(front.has("main nav") && front.has("header .animal"));
        fitting.check(&front);
    };
    device.take(&device.get("/learn/28"), "A1");
    check_front(&mut fitting);
    device.win_lesson(6);
    check_front(&mut fitting);
    server.let_minutes_pass(10);
    check_front(&mut fitting);
    fitting.assert_all_fitted();
}

#[test]
#[ignore = "needs chromium"]
fn below_a_fresh_board_the_row_is_on_the_first_screen_and_the_header_keeps_its_height() {
    let server = Server::with(&["--site-name", "The Mathematics Club of the Upper School"]);
    let device = server.player();
    device.add_player();
    device.climb("/climb/count", "+");
    let browser = Fitting::new(&server, &device).browser;
    let fits =
        "return all('.shortcuts a, .take, header a').every(e => !isOffScreen(e) && !isCovered(e))
                && box(all('header')[0]).height < 80";
    for tag in languages() {
        browser.visit(&server, &format!("/?lang={tag}"));
        for (width, height) in [(320, 568), (375, 553), (360, 640), (820, 1100), (1280, 720)] {
            browser.resize(width, height);
            assert_eq!(browser.measure(fits), true, "{tag}, {width}x{height}");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn a_player_is_added_changed_and_removed_by_keyboard() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    let follow = |css: &str| {
        browser.tab_to(css);
        browser.leaving(|| browser.key("Enter"));
    };
    browser.start(&server, "heaps=3");
    let game = browser.path();
    ["[href='/games']", "[href='/players']", "[value=add]"].into_iter().for_each(follow);
    browser.visit_with_status(&server, &game, 409);
    follow("[name=player][value='1']");
    assert_eq!(browser.path(), game);

    follow("header [href='/players']");
    browser.tab_to("summary");
    browser.key("Enter");
    ["[href$='fox/remove']", "[value=remove]"].into_iter().for_each(follow);
    assert_eq!((server.game_count(), browser.has("header .animal")), (0, false));
}
