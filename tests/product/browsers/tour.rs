//! Every kind of page in each of its states, walked once for each language.

use serde_json::json;

use super::Browser;
use super::narrow::Narrow;
use crate::support::{Ending, LARGEST, Server, languages, sample};

#[test]
#[ignore = "needs chromium, and AXE set to axe-core's axe.min.js"]
fn every_page_in_english_fits_a_phone_and_has_no_axe_violation_light_or_dark() {
    let axe =
        std::fs::read_to_string(std::env::var("AXE").expect("AXE must name axe.min.js")).unwrap();
    let run = "return axe.run({ resultTypes: ['violations'] }).then(result => result.violations.map(
               found => found.id + ': ' + found.nodes[0].html + ' ' + found.nodes[0].failureSummary))";
    let (browser, narrow) = (Browser::for_measuring(), Narrow::default());
    tour(&Server::start(), &browser, |state| {
        narrow.check(&browser, state);
        browser.resize(1000, 900);
        browser.evaluate(&axe);
        for scheme in ["light", "dark"] {
            // With no motion, so that no text is measured while it fades in.
            browser
                .prefer(&[("prefers-color-scheme", scheme), ("prefers-reduced-motion", "reduce")]);
            assert_eq!(browser.evaluate(run), json!([]), "{state}, {scheme}");
        }
    });
    narrow.assert_all_fitted();
}

#[test]
#[ignore = "needs chromium"]
fn every_page_in_another_language_fits_a_phone_and_in_another_script_has_no_english() {
    let narrow = Narrow::default();
    for tag in languages().into_iter().filter(|tag| tag != "en") {
        let (server, browser) = (Server::start(), Browser::for_measuring());
        browser.visit(&server, &format!("/?lang={tag}"));
        tour(&server, &browser, |state| {
            let state = &format!("{tag}, {state}");
            assert!(browser.has(&format!("html[lang={tag}]")), "{state}");
            narrow.check(&browser, state);
            if ["ar", "zh-Hans"].contains(&tag.as_str()) {
                assert_no_english(&browser, state);
            }
        });
    }
    narrow.assert_all_fitted();
}

/// All that is read out of a page, but for what is quoted or marked as another language.
const WORDS: &str = "
    const page = document.documentElement.cloneNode(true);
    page.querySelectorAll('body [lang], textarea, code, kbd, #link, .handouts [dir], [hidden]:not(form, ul)').forEach(e => e.remove());
    const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), words = [];
    while (texts.nextNode()) words.push(texts.currentNode.data);
    for (const e of page.querySelectorAll('*')) {
        const names = ['aria-label', 'aria-description', 'data-before', 'data-after', 'data-label',
            'data-left-alone'];
        if (e.matches('[type=submit]')) names.push('value');
        if (e.matches('[property]:not([property$=type])')) names.push('content');
        words.push(...names.map(name => e.getAttribute(name) ?? ''));
    }
    const ownWords = words.join(' ').replace(/“[^”]*”|«[^»]*»|http\\S+/g, '');
    return [...new Set(ownWords.match(/[A-Za-zè]*[a-z]{2,}/g))];";

fn assert_no_english(browser: &Browser, state: &str) {
    let mut found: Vec<String> = serde_json::from_value(browser.evaluate(WORDS)).unwrap();
    let kept = ["Nim", "Tab", "Enter", "cookie", "Cookie", "misère", "Mancala"];
    found.retain(|word| !kept.contains(&word.as_str()));
    assert!(found.is_empty(), "{state}: {found:?}");
}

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
    let pages = "/ /games /new /new?heaps=21&max_take=3&action=share /import /rules \
                 /learn /learn/15 /learn/2 /learn/7?idea=1 /learn/11 /learn/14 /daily /puzzles/2?answer=1 \
                 /learn/win /learn/reset /learn/19 /learn/12 /learn/28?hint=4 /learn/31 /learn/32 /proof \
                 /learn/17 /learn/17?answer=b /learn/20 /learn/23?question=2 /learn/23?question=3 \
                 /learn/24?question=4&answer=a /learn/27?question=3 /chart?heaps=7,7&values=on \
                 /puzzles /puzzles/3 /puzzles/1?move=C4 /puzzles/3?move=A1 \
                 /worksheet?level=hard /analysis /analysis?heaps=0 /games/delete \
                 /analysis?heaps=100,77,1,64&max_take=70 /analysis?heaps=1,5&ending=misere \
                 /new?heaps=ten&starter=choose /new?opponent=local&hints=off /games?deleted=all \
                 /chart?takes=1,3,4&pattern=on /chart?heaps=12,12&max_take=3&pattern=on /chart?heaps=9,9&key=off \
                 /privacy /teach /learn/23?action=share /learn/why?action=share /puzzles/3?action=share \
                 /analysis?heaps=7,9,5&takes=1,3,4 /worksheet?max_take=3 \
                 /new?heaps=race-100&starter=choose /new?heaps=race-20&action=share /analysis?counting=up&at=4 \
                 /chart?heaps=100&max_take=10&counting=up&pattern=on /chart?counting=up&key=off \
                 /machine /machine?practise=10 /machine?heaps=21&max_take=21&practise=1000 /machine?heaps=1 \
                 /machine?action=share /machine/labels";
    pages.split_whitespace().for_each(visit);
    for (path, status) in [
        ("/nowhere", 404),
        ("/c/K61RNKZS", 404),
        ("/new?heaps=x&max_take=0", 422),
        ("/learn/29?answer=z", 422),
        ("/analysis?heaps=x", 422),
        ("/chart?heaps=1,2,3", 422),
        ("/worksheet?sheet=x", 422),
        ("/machine?state=x", 422),
    ] {
        after(&|| browser.visit_with_status(server, path, status), path);
    }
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

    browser.start(server, "heaps=7&max_take=3&ending=misere&counting=up&opponent=optimal");
    let race = browser.path();
    browser.take("A1");
    visit(&format!("{race}?hint=4"));
    after(&|| browser.play_out(Ending::Misere), "the end of a race");
    visit(&format!("{race}/review"));

    browser.visit(server, "/learn/30?question=4");
    after(&|| browser.take("A1"), "a quiz won");

    visit("/climb/why?action=share");
    visit("/climb/win");
    after(&|| browser.take("B2"), "a step up");
    server.set_climb("win", 41, "3/9/17/20 normal any");
    server.database().run("UPDATE climbs SET lives = 1");
    visit("/climb/win");
    after(&|| browser.press("[value=trap]"), "a wrong answer");
    visit("/climb/win");
    visit("/puzzles");

    browser.visit(server, "/learn/6");
    after(&|| browser.take("A2"), "a slip in a lesson");
    browser.visit(server, "/daily/2025-10-08");
    browser.press("[value=first]");
    browser.play_out(Ending::Normal);
    visit("/daily/2025-10-08");

    let name = "W".repeat(24);
    browser.start(server, &format!("heaps=3,6,9,11,13&opponent=message&opponent_name={name}"));
    after(&|| browser.take("A1"), "a long name beside You");
    browser.start(server, "heaps=9,9,9,9,9,9,9,9");
    look("the most cairns");
    browser.start(
        server,
        &format!("heaps=9,9,9,9,9,9&opponent=local&name={name}&opponent_name={name}"),
    );
    after(&|| browser.take("F3"), "a shared device");
    let names = format!("opponent=local&name={name}&opponent_name={name}");
    browser.start(server, &format!("heaps=5&takes=2,4&seating=opposite&{names}"));
    after(&|| browser.take("A2"), "face to face");
    after(&|| browser.take("A2"), "a win with a stone left");
    let game = browser.path();
    visit(&format!("{game}/review"));
    visit(&format!("{game}/delete"));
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
    browser.fill("[name=message]", &sample("mid-game"));
    after(&|| browser.press("[value=read]"), "a paste with nothing new");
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

    visit(&format!("/new?starter=choose&{names}"));
    visit("/players");
    after(&|| browser.press("[value=add]"), "a second player");
    after(&|| browser.visit_with_status(server, &game, 409), "another player's game");
    browser.visit(server, "/learn/1");
    browser.take("A5");
    server.let_minutes_pass(10);
    ["/", "/games/delete", "/learn/reset", "/players/frog/remove"].into_iter().for_each(visit);
    browser.visit(server, "/players");
    (2..8).for_each(|_| browser.press("[value=add]"));
    after(&|| browser.click("summary"), "eight players");
}
