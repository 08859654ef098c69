//! The groups and the courses, as a browser shows them.

use serde_json::json;

use super::Browser;
use super::fit::{misfits, without_motion};
use crate::support::Ending::{Misere, Normal};
use crate::support::Seat::A;
use crate::support::Status::Won;
use crate::support::{Server, heaps_after, languages, winning_move};

/// For each heap its frames from the bottom, as the stones that each encloses, negative if it is
/// marked odd. Then the sizes that the tally shows as odd.
const PICTURE: &str = "
    const box = e => e.getBoundingClientRect();
    const holds = (frame, stone) => {
        const [x, y] = [box(stone).left + box(stone).width / 2, box(stone).top + box(stone).height / 2];
        return box(frame).left < x && x < box(frame).right && box(frame).top < y && y < box(frame).bottom;
    };
    const isOdd = (e, part) => getComputedStyle(e, part).opacity == 1;
    const frames = [...document.querySelectorAll('.heap')].map(heap =>
        [...heap.querySelectorAll('.frames i')].filter(frame => box(frame).height).map(frame =>
            [...heap.querySelectorAll('.stone')].filter(stone => holds(frame, stone)).length
                * (isOdd(frame, '::before') ? -1 : 1)));
    const odd = [...document.querySelectorAll('.pairs span')].filter(e => isOdd(e, '::after'));
    return [frames, odd.map(e => parseInt(e.dataset.unpaired))]";

fn picture_of(heaps: &[u32]) -> serde_json::Value {
    let groups = |stones: u32| [8, 4, 2, 1].into_iter().filter(move |size| stones & size != 0);
    let nim_sum = heaps.iter().fold(0, |sum, size| sum ^ size);
    let marked = |size: u32| if nim_sum & size == 0 { size as i32 } else { -(size as i32) };
    let frames = heaps.iter().map(|&stones| Vec::from_iter(groups(stones).map(marked)));
    json!([Vec::from_iter(frames), Vec::from_iter(groups(nim_sum))])
}

#[test]
#[ignore = "needs chromium"]
fn the_groups_follow_every_stone_and_all_pair_up_exactly_when_it_wins() {
    let (server, browser) = (Server::start(), without_motion());
    for (heaps, ending, height) in [
        ("3,5,7", Normal, 640),
        ("3,6,9,11,13", Normal, 640),
        ("1,14,12", Normal, 640),
        ("15,8,2", Normal, 1000),
        ("1,2,2", Misere, 640),
        ("2,5,7,9", Misere, 640),
    ] {
        let ending_field = if ending == Misere { "misere" } else { "normal" };
        browser.resize(360, height);
        browser.start(&server, &format!("heaps={heaps}&ending={ending_field}"));
        browser.press("a[href*='hint=1']");
        browser.press("a[href*='groups=1']");
        let page = browser.page();
        assert_eq!(browser.evaluate(PICTURE), picture_of(&page.offered_heaps()), "{heaps}");
        for mv in page.moves() {
            browser.choose(&format!("[value={mv}]"));
            let (shown, after) =
                (browser.evaluate(PICTURE), heaps_after(&page.offered_heaps(), mv));
            assert_eq!(shown, picture_of(&after), "{heaps} {mv}");
            assert_eq!(shown[1] == json!([]), winning_move(&after, ending).is_none());
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn a_small_phone_shows_the_words_with_the_whole_board_and_take_in_every_language() {
    let (server, browser) = (Server::start(), without_motion());
    let mut faults = Vec::new();
    for tag in languages() {
        browser.visit(&server, &format!("/?lang={tag}"));
        tour_the_teaching(&server, &browser, |state| {
            for (width, height) in [(375, 553), (740, 340), (820, 1100), (1280, 720), (360, 640)] {
                browser.resize(width, height);
                let found = Some(misfits(&browser)).filter(|found| *found != json!([]));
                faults.extend(
                    found.map(|found| format!("{tag}, {state}, {width}x{height}: {found}")),
                );
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Every lesson after each of its moves, and every step of some hints.
fn tour_the_teaching(server: &Server, browser: &Browser, mut look: impl FnMut(&str)) {
    for number in 1..=14 {
        browser.visit(server, &format!("/learn/{number}?idea=1"));
        look(&format!("lesson {number}"));
        if browser.has("[value=second]") {
            browser.press("[value=second]");
        }
        // Every move is the last that is offered, which sooner or later the coach objects to.
        while let Some(mv) = browser.page().moves().last() {
            browser.take(mv);
            look(&format!("lesson {number} after {mv}"));
        }
    }
    // Won, since the groups give way to words near the end of a game of Lose last.
    browser.visit(server, "/learn/8?idea=1");
    while browser.has("[value=take]") {
        browser.take(&browser.best_move(Misere));
        look("lesson 8, on the way to a win");
    }
    for game in ["2,5,7,9&ending=misere", "3,6,9,11,13", "21&max_take=3", "5,9&takes=1,3,4"] {
        browser.start(server, &format!("heaps={game}"));
        for step in 1..=4 {
            browser.visit(server, &format!("/?hint={step}"));
            look(&format!("{game}, hint {step}"));
        }
    }
}

/// The first stone at which the tally shows nothing odd, as a learner would find it.
fn move_by_trying(browser: &Browser) -> Option<String> {
    let page = browser.page();
    let pairs_up = |mv: &&str| {
        browser.choose(&format!("[value={mv}]"));
        browser.evaluate(PICTURE)[1] == json!([])
    };
    page.has(".pairs").then(|| page.moves().into_iter().find(pairs_up).unwrap().to_owned())
}

#[test]
#[ignore = "needs chromium"]
fn both_courses_from_the_first_lesson_to_the_last() {
    let (server, browser) = (Server::start(), without_motion());
    browser.visit(&server, "/learn");
    for course in [&[1, 2, 3, 4, 5, 6, 7, 8, 13, 14][..], &[9, 10, 11, 12]] {
        for &number in course {
            browser.press(&format!("main a.primary[href='/learn/{number}']"));
            if browser.has("[value=first]") {
                let page = browser.page();
                let sizes = page.all(".heap").into_iter().map(|heap| {
                    heap.descendent_elements().filter(|e| e.attr("class") == Some("stone")).count()
                        as u32
                });
                let ending = if number == 14 { Misere } else { Normal };
                let first_wins =
                    number != 11 && winning_move(&Vec::from_iter(sizes), ending).is_some();
                browser.press(if first_wins { "[value=first]" } else { "[value=second]" });
            }
            while browser.has("[value=take]") {
                let left: u32 = browser.text(".counters div + div dd").parse().unwrap();
                let leaving = |safe: &[u32]| {
                    let mut amounts = [1, 2, 3, 4]
                        .into_iter()
                        .filter(|amount| browser.has(&format!("[value=A{amount}]")));
                    format!("A{}", amounts.find(|amount| safe.contains(&(left - amount))).unwrap())
                };
                browser.take(&match number {
                    9 => leaving(&[6, 3, 0]),
                    10 | 11 => leaving(&[20, 16, 12, 8, 4, 0]),
                    12 => leaving(&[9, 7, 2, 0]),
                    8 | 14 => move_by_trying(&browser).unwrap_or_else(|| browser.best_move(Misere)),
                    _ => move_by_trying(&browser).unwrap_or_else(|| browser.best_move(Normal)),
                });
            }
            assert_eq!(browser.game(&server).status, Won(A), "lesson {number}");
        }
        browser.press("main a.primary[href='/learn']");
        assert!(browser.has(&format!("progress[value='{0}'][max='{0}']", course.len())));
    }
}
