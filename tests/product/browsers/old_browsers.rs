//! A browser with no `:has()`, one that gets the plain board, and one with no styles at all.

use serde_json::json;

use super::Browser;
use super::fitting::misfits;
use super::learning::{PICTURE, picture_of};
use crate::support::Ending::Normal;
use crate::support::Seat::A;
use crate::support::Status::Won;
use crate::support::{LARGEST, Server, eventually, lessons};

#[test]
#[ignore = "needs geckodriver, and FIREFOX_115 set to that program"]
fn firefox_115_draws_the_true_groups_all_through_a_lesson() {
    let (server, browser) = (Server::start(), Browser::firefox_115());
    assert_eq!(browser.evaluate("return CSS.supports('selector(:has(*))')"), false);
    browser.resize_window(500, 760);
    eventually(|| (browser.evaluate("return outerWidth") == 500).then_some(()));
    for (lesson, heap_count) in [("/learn/6", 3), ("/learn/7", 5)] {
        browser.visit(&server, lesson);
        assert_eq!(browser.measure("return all('.tools > :not(input)').some(isOffScreen)"), false);
        assert_eq!(browser.measure("return box(all('.keys')[0]).height"), 0);
        while browser.has("[value=take]") {
            let mut heaps = browser.page().offered_heaps();
            heaps.resize(heap_count, 0);
            assert_eq!(browser.evaluate(PICTURE), picture_of(&heaps));
            assert_eq!(misfits(&browser), json!([]));
            browser.take(&browser.best_move(Normal));
        }
        assert_eq!(browser.game(&server).status, Won(A));
    }
}

/// A browser drops whatever it does not know, so misspelling the newer CSS makes an older browser.
fn make_old(browser: &Browser, server: &Server) {
    let (player, page) = (server.player(), browser.page());
    let sheets = page.attrs("[rel=stylesheet]", "href").into_iter();
    let css = json!(String::from_iter(sheets.map(|sheet| player.get(sheet).body)));
    browser.evaluate(&format!(
        r"const newer = /aspect-ratio|grid|gap|:has|:is|:focus-visible|svh|\b(min|max|clamp)(?=\()|inset(?=:)|(?<!inline)-(inline|block)/g;
          const older = new CSSStyleSheet();
          older.replaceSync({css}.replace(newer, '$&x'));
          for (const sheet of document.styleSheets) sheet.disabled = true;
          document.adoptedStyleSheets = [older];"
    ));
}

/// How many stones each heap has in each of its lines, from the ground up. It counts only stones that
/// are painted, large enough to hit and inside the screen's width.
const LINES: &str = "
    const isDrawn = stone => least(stone) >= 24 && box(stone).left >= 0 && box(stone).right <= innerWidth
        && getComputedStyle(stone.querySelector('b')).backgroundColor != 'rgba(0, 0, 0, 0)';
    return all('.heap').map(heap => [...Map.groupBy(
        [...heap.querySelectorAll('.stone')].filter(isDrawn), stone => box(stone).top).values()]
            .map(line => line.length).reverse())";

#[test]
#[ignore = "needs chromium"]
fn the_plain_board_has_every_stone_in_its_row_and_tells_the_groups_in_words() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    for (path, lines, words) in [
        ("/new?heaps=1,2,3", json!([[1], [1, 1], [1, 1, 1]]), ""),
        ("/new?heaps=21", json!([[5, 5, 5, 5, 1]]), ""),
        ("/new?heaps=20,12", json!([[10, 10], [10, 2]]), ""),
        ("/learn/9", json!([[3, 3, 1]]), "Full rows of 3: 2."),
        ("/learn/19", json!([[1, 3, 3, 2]]), "Extra stones: 2."),
        ("/learn/28", json!([[4, 1], [4, 2], [4, 4]]), "Extra stones: 0."),
        ("/learn/23?question=2", json!([[1], [1, 1], []]), "Heap B is 2."),
        ("/learn/6", json!([vec![1; 3], vec![1; 5], vec![1; 7]]), "One group is alone: 1."),
    ] {
        browser.visit(&server, path);
        make_old(&browser, &server);
        assert_eq!(browser.measure(LINES), lines, "{path}");
        let told = browser.measure(
            "return any('.ground > p').filter(e => box(e).width > 99).map(e => e.innerText).join()",
        );
        assert!(told.as_str().unwrap().contains(words), "{path}: {told}");
        let half_drawn = "return any('.frames i, .pairs span').some(e => least(e) > 0)";
        assert_eq!(browser.measure(half_drawn), false, "{path}");
    }

    browser.click("[value=C1]");
    let colours = "return new Set(all('[value=C1] + b, [value=C2] + b').map(e =>
        getComputedStyle(e).backgroundColor)).size";
    assert_eq!(browser.measure(colours), 2);
    browser.press("[value=take]");
    assert_eq!(browser.game(&server).moves[0], "C1");
}

#[test]
#[ignore = "needs chromium"]
fn an_old_browser_has_the_track_and_the_cups_in_their_rows() {
    let (server, browser) = (Server::start(), Browser::for_measuring());
    for (path, css, rows) in [
        ("/new?heaps=race-20", ".track > span", vec![5; 4]),
        ("/new?heaps=race-100", ".track > span", vec![10; 10]),
        ("/machine", ".tokens", vec![8]),
    ] {
        browser.visit(&server, path);
        make_old(&browser, &server);
        let drawn = format!(
            "const drawn = all('{css}').filter(e => least(e) >= 24 && box(e).right <= innerWidth);
             return [...Map.groupBy(drawn, e => box(e).top).values()].map(row => row.length)"
        );
        assert_eq!(browser.measure(&drawn), json!(rows), "{path}");
    }
}

fn without_styles() -> Browser {
    let browser = Browser::for_measuring();
    browser.devtools("Network.enable", json!({}));
    browser.devtools("Network.setBlockedURLs", json!({ "urls": ["*.css"] }));
    browser
}

/// Each heap, as it reads.
fn heaps(browser: &Browser) -> serde_json::Value {
    browser.measure(r"return all('.heap').map(heap => heap.innerText.trim().replace(/\s+/g, ' '))")
}

#[test]
#[ignore = "needs chromium"]
fn with_no_styles_a_game_a_lesson_a_quiz_and_a_climb_are_read_and_played() {
    let (server, browser) = (Server::start(), without_styles());
    browser.start(&server, "heaps=1,2,4");
    assert_eq!(heaps(&browser), json!(["A 1 1", "B 2 1 2", "C 4 1 2 3 4"]));
    browser.play_out(Normal);
    assert_eq!(browser.game(&server).status, Won(A));

    browser.visit(&server, "/learn/19");
    assert_eq!(heaps(&browser), json!(["9 1 2 ● ● ● ● ● ● ✕"]));
    browser.visit(&server, "/learn/6");
    browser.play_out(Normal);
    assert_eq!(browser.game(&server).status, Won(A));

    browser.visit(&server, "/learn/23?question=2");
    assert_eq!(heaps(&browser), json!(["A 1 ●", "B 2 ● ●", "C 4 ?"]));
    browser.press("[name=answer][value=d]");
    assert!(browser.has(".right"));

    browser.visit(&server, "/climb/win");
    browser.take("B2");
    assert_eq!(server.climbs(), ["win|1|3|0"]);

    browser.visit(&server, "/analysis?heaps=3,4,5");
    assert_eq!(heaps(&browser)[0], "A 3 ○ ○ ●");
}

#[test]
#[ignore = "needs chromium"]
fn with_no_styles_no_picture_fills_the_screen_and_nothing_is_said_twice() {
    let (server, browser) = (Server::start(), without_styles());
    browser.start(&server, "opponent=local&seating=opposite");
    assert_eq!(browser.measure("return all('.players').filter(e => least(e) > 0).length"), 1);
    browser.take("A1");
    let review = format!("{}/review", browser.path());
    browser.start(&server, &format!("heaps={LARGEST}"));
    let pages = ["/", "/new", "/games", "/learn", "/rules", "/climb/why", "/teach", &review];
    let lessons = Vec::from_iter(lessons().map(|number| format!("/learn/{number}")));
    for path in pages.into_iter().chain(lessons.iter().map(String::as_str)) {
        browser.visit(&server, path);
        let widest = browser.measure("return Math.max(...all('svg').map(e => box(e).width))");
        assert!(widest.as_f64().unwrap() <= 240.0, "{path}: {widest}");
    }
}
