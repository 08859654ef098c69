//! Whole games in Chromium with JavaScript off.

use super::Browser;
use crate::support::Ending::{Misere, Normal};
use crate::support::Seat::{A, B};
use crate::support::Status::Won;
use crate::support::{Server, eventually};

#[test]
#[ignore = "needs chromium"]
fn a_whole_game_by_pointer() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/");
    browser.click("[name=move][value=B2]");
    browser.click("[name=move][value=C3]");
    assert_eq!(server.game_count(), 0);
    browser.press("[value=take]");
    assert_eq!(browser.game(&server).moves[0], "C3");

    browser.take(&browser.best_move(Normal));
    let latest = browser.page();
    browser.back();
    assert_eq!(browser.page().moves(), latest.moves(), "Back must show the game as it stands");
    browser.play_out(Normal);
    assert_eq!(browser.game(&server).status, Won(A));
    browser.press(".next-steps .primary");
    assert_eq!(server.database().game(&browser.path(), "heaps, opponent"), "1/3/5|medium");
}

#[test]
#[ignore = "needs chromium"]
fn a_whole_game_by_keyboard_alone() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    let await_focus = |css: &str| eventually(|| browser.is_focused(css).then_some(()));
    browser.visit(&server, "/new?heaps=3,4,5&opponent=optimal&ending=misere");
    browser.tab_to("[value=start]");
    browser.leaving(|| browser.key("Enter"));

    for key in ["Enter", " "].into_iter().cycle() {
        let mv = browser.best_move(Misere);
        let (heap, amount) = (&mv[..1], mv[1..].parse().unwrap());
        browser.tab_to(&format!("[name=heap][value={heap}]"));
        browser.leaving(|| browser.key(key));
        await_focus(&format!("[name=move][value={heap}1]"));
        (1..amount).for_each(|_| browser.key("ArrowDown"));
        if key == " " {
            browser.tab_to("[value=take]");
        }
        browser.leaving(|| browser.key(key));
        await_focus("h1");
        let game = browser.game(&server);
        assert_eq!(game.moves.iter().step_by(2).next_back(), Some(&mv));
        if game.is_over() {
            break;
        }
    }
    assert_eq!(browser.game(&server).status, Won(A));
}

#[test]
#[ignore = "needs chromium"]
fn the_arrows_go_the_way_they_point_and_the_chosen_heap_is_marked() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    for (heaps, from, key, to) in [
        ("1,3,5", "B3", "ArrowDown", "C1"),
        ("1,3,5", "A1", "ArrowRight", "B1"),
        ("1,3,5", "B1", "ArrowLeft", "A1"),
        ("1,3,5&lang=ar", "A1", "ArrowRight", "B1"),
        // Rows fill from the right, but for every second row of a single heap.
        ("20,15,12", "A2", "ArrowRight", "A1"),
        ("12,12", "A1", "ArrowLeft", "A2"),
        ("15", "A2", "ArrowLeft", "A3"),
        ("15", "A7", "ArrowRight", "A8"),
    ] {
        browser.start(&server, &format!("heaps={heaps}"));
        browser.choose(&format!("[value={from}]"));
        browser.key(key);
        assert!(browser.has(&format!("[value={to}]:checked")), "{heaps}: {key} from {from}");
        let marked = browser.evaluate(
            "return [...document.querySelectorAll('[name=heap]')]
                .filter(e => getComputedStyle(e).textDecorationLine != 'none').map(e => e.value).join()",
        );
        assert_eq!(marked, if heaps == "15" { "" } else { &to[..1] });
    }
}

#[test]
#[ignore = "needs chromium"]
fn two_browsers_play_by_selecting_and_pasting() {
    let server = Server::start();
    let (host, guest) = (Browser::without_javascript(), Browser::without_javascript());
    let copy = |browser: &Browser| {
        browser.click("pre");
        browser.evaluate("return getSelection().toString()").as_str().unwrap().to_owned()
    };
    host.start(&server, "opponent=message&starter=opponent");
    guest.visit(&server, "/import");
    guest.fill("[name=message]", &copy(&host));
    guest.press("[value=read]");
    guest.press("[value=start]");
    let (mut mover, mut waiter) = (&guest, &host);
    while mover.has("[value=take]") {
        mover.take(&mover.best_move(Misere));
        waiter.fill("[name=message]", &copy(mover));
        waiter.press("[value=read]");
        std::mem::swap(&mut mover, &mut waiter);
    }
    assert_eq!([guest.game(&server).status, host.game(&server).status], [Won(A), Won(B)]);
}

#[test]
#[ignore = "needs chromium"]
fn a_first_game_is_played_to_its_end_across_an_undo_and_a_restart_of_the_server() {
    let (server, browser) = (Server::start(), Browser::without_javascript());
    browser.visit(&server, "/");
    browser.take("A1");
    browser.press("[value=undo]");
    browser.take("C3");
    let before = browser.game(&server);

    let server = Server::inside(server.stop(), &[]);
    browser.visit(&server, "/");
    assert_eq!(browser.page().moves(), before.legal_moves());
    browser.play_out(Normal);
    assert_eq!(browser.game(&server).status, Won(A));
}
