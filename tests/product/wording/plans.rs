//! The plans for a class open what they speak of, and what they say should be found is true.

use std::collections::HashSet;

use super::{assert_reads, assert_says};
use crate::support::{Page, Server};

/// The numbers in the last sentences of a step, which say what the class should find.
fn numbers_found(teach: &Page, plan: &str, step: u8) -> Vec<u32> {
    let finding = teach.text(&format!("#{plan} ol > :nth-child({step}) > p:last-of-type"));
    finding.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// By trying every move. Lose last is only for takes that include 1.
fn is_trap(heaps: &[u32], takes: &[u32], last_loses: bool) -> bool {
    let mut options = Vec::new();
    for (heap, amount) in (0..heaps.len()).flat_map(|heap| takes.iter().map(move |n| (heap, n))) {
        if let Some(left) = heaps[heap].checked_sub(*amount) {
            options.push([&heaps[..heap], &[left], &heaps[heap + 1..]].concat());
        }
    }
    let is_won = options.is_empty() && last_loses;
    !is_won && options.iter().all(|after| !is_trap(after, takes, last_loses))
}

#[test]
fn there_are_eight_plans_each_with_an_age_the_minutes_and_three_questions() {
    let server = Server::start();
    let teach = server.player().get("/teach");
    let titles = [
        "1. First or second?",
        "2. The game of 21",
        "3. Take 1, 3 or 4",
        "4. Discovering Nim",
        "5. The proof",
        "6. Values, and adding games",
        "7. Race to 20",
        "8. A machine that learns",
    ];
    assert_reads(&teach, "section h3", &titles);
    assert_says(&teach, "#ten", "From about age 6 · 25 minutes");
    for plan in teach.attrs("main a[href^='#']", "href") {
        let counts = ["age", "minutes", "Ask:", "They should find:"]
            .map(|words| teach.text(plan).matches(&format!(" {words} ")).count());
        assert_eq!(counts, [1, 1, 3, 3], "{plan}");
    }
}

#[test]
fn the_traps_that_a_class_should_find_are_traps() {
    let server = Server::start();
    let teach = server.player().get("/teach");
    let traps = |heaps: std::ops::RangeInclusive<u32>, takes: &[u32], last_loses| {
        Vec::from_iter(heaps.filter(|&heap| is_trap(&[heap], takes, last_loses)))
    };
    let found = |plan, step| numbers_found(&teach, plan, step);
    assert_eq!(
        (&found("ten", 2)[..3], traps(1..=10, &[1, 2], false)),
        (&[9, 6, 3][..], vec![3, 6, 9])
    );
    let twenty_one = [&found("twenty-one", 1)[..2], &found("twenty-one", 2)[..4]].concat();
    assert_eq!(twenty_one, traps(0..=21, &[1, 2, 3], true));
    assert_eq!(found("twenty-one", 3)[..5], traps(1..=21, &[1, 2, 3], false));
    assert_eq!(found("never-two", 2)[..6], traps(0..=16, &[1, 3, 4], false));
    assert_eq!(found("nim", 2).len(), 9);
    assert!(found("nim", 2).chunks(3).all(|heaps| is_trap(heaps, &[1, 2, 3, 4, 5, 6, 7], false)));
    let pairs =
        Vec::from_iter(found("values", 1).chunks(2).map(|two| is_trap(two, &[1, 3, 4], false)));
    assert_eq!(pairs, [true, false]);
    let said = |target, takes: &[u32]| {
        Vec::from_iter(traps(1..=20, takes, false).iter().rev().map(|to_go| target - to_go))
    };
    assert_eq!([&found("race", 2)[..], &found("race", 1)[..1]].concat(), said(20, &[1, 2]));
    assert_eq!(found("race", 3), [1, 12, 23, said(100, &Vec::from_iter(1..=10))[0], 100, 11]);
    assert_eq!(found("machine", 3), traps(1..=8, &[1, 2], false));
    let trained = server.player().get(teach.link_to("/machine?practise="));
    assert_says(&trained, "#news", "Now nobody can beat it! Cups that it emptied: 3 and 6.");
    let chart = server.player().get(teach.link_to("values=on&pattern=on"));
    let values = Vec::from_iter(found("values", 2).iter().map(u32::to_string));
    assert_eq!(values[1..], chart.attrs("[data-value]", "data-value")[..7]);
}

#[test]
fn a_button_says_whether_it_opens_a_link_a_sheet_or_the_answers() {
    let server = Server::start();
    let teacher = server.player().speaking("en");
    let teach = teacher.get("/teach");
    let buttons = teach.texts("section a").into_iter().zip(teach.attrs("section a", "href"));
    assert_eq!(buttons.len(), 37);
    for (label, url) in buttons {
        let page = teacher.get(url);
        assert_eq!(page.status, 200, "{url}");
        assert_eq!(label.starts_with("Link:"), url.ends_with("action=share"), "{label}");
        assert_eq!(label == "Print: blank chart", url.ends_with("key=off"), "{label}");
        if label.starts_with("Link:") {
            // The printed plan has the same link as the projector.
            assert!(page.printed_link().contains("/c/"), "{url}");
            assert_says(&teach, &format!("li:has(> a[href='{url}'])"), &page.printed_link());
            let pupil = server.player().open(&page.printed_link());
            assert!(url.starts_with(&pupil.path) && pupil.status == 200, "{url}");
            assert!(!pupil.has("a[href*='/teach']") || url.starts_with("/learn/"), "{url}");
        } else {
            let printed = format!("{}{url}", server.url());
            assert_says(&teach, &format!("li:has(> a[href='{url}'])"), &printed);
        }
    }
}

#[test]
fn learn_and_the_footer_lead_to_the_plans_which_lead_to_the_tools() {
    let server = Server::start();
    let (learn, teach) = (server.player().get("/learn"), server.player().get("/teach"));
    assert_reads(
        &learn,
        "footer p:first-child a",
        &["Rules", "Class code", "Teach", "Paste a message"],
    );
    assert!(learn.has_link_to("/teach") && learn.has("footer a[href='/teach']"));
    for tool in ["/new", "/analysis", "/chart", "/worksheet"] {
        assert!(teach.has(&format!("main a[href='{tool}']")), "{tool}");
    }
}

#[test]
fn no_plan_has_two_links_of_one_name_to_different_games() {
    let teach = Server::start().player().get("/teach");
    let names = ["Link: 21, Lose last", "Link: 21, Win last"];
    assert_reads(&teach, "#twenty-one a[href$=share]", &names);
    for plan in teach.attrs("main a[href^='#']", "href") {
        let games = teach.texts(&format!("{plan} a[href^='/new']"));
        assert_eq!(HashSet::<&String>::from_iter(&games).len(), games.len(), "{games:?}");
    }
}

#[test]
fn the_names_that_teachers_search_for_lead_to_their_games_and_learn_to_both_activities() {
    let server = Server::start();
    let teacher = server.player();
    let follow = |page, name| {
        let page = teacher.get(page);
        let place = page.texts("main a").iter().position(|text| text.starts_with(name));
        teacher.get(page.attrs("main a", "href")[place.unwrap()])
    };
    let stored = |page, button| {
        let game = teacher.press(&page, button);
        server.database().game(&game.path, "heaps, ending, max_take, takes, counting, chosen_at")
    };
    assert_eq!(stored(follow("/teach", "Marienbad"), "first"), "1/3/5/7|misere|||down|");
    assert_eq!(stored(follow("/teach", "21 Flags"), "first"), "21|normal|3||down|");
    let own_rule = follow("/teach", "Invent your own rule");
    assert!(own_rule.has("details[open] [name=takes]"));
    assert_eq!(stored(own_rule, "start"), "20|normal||1,4,5|down|");
    assert_eq!(stored(follow("/learn", "Race to 20"), "start"), "20|normal|2||up|");
    assert_eq!(follow("/learn", "The machine that learns").cups().len(), 8);
}

#[test]
fn a_wrong_code_is_told_in_plain_words() {
    let server = Server::start();
    assert_reads(&server.player().get("/c/K61RNKZS"), "h1", &["Check the code"]);
    assert_reads(&server.player().get("/c"), "h1", &["Type the code"]);
}
