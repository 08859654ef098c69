//! The machine that learns, which lives in its address.

use crate::support::{Page, Server};

/// With no practice at all, but with draws that are always the same.
const FIXED: &str = "/machine?practise=0";
const TRAINED: [&str; 8] = ["1", "2", "", "1", "2", "", "1,2", "2"];

/// It may be written in a bookmark somewhere, so it may not change.
const BOOKMARK: &str =
    "/machine?state=0.2.6.4.2.6.0.2-1-llllllwwllwwwwwwwwwwwwwwwwwwww-30-0-0-44aebb02";

fn tokens(page: &Page) -> usize {
    page.cups().iter().flat_map(|cup| cup.split_terminator(',')).count()
}

#[test]
fn it_starts_with_a_token_for_each_move_and_takes_the_side_that_can_win() {
    let server = Server::start();
    let player = server.player();
    let usual = player.get("/machine");
    assert_eq!(usual.cups(), ["1", "1,2", "1,2", "1,2", "1,2", "1,2", "1,2", "1,2"]);
    assert!([6, 7].contains(&usual.described_heaps()[0]));
    assert_eq!(player.get("/machine?heaps=5&takes=2,4").cups(), ["", "2", "2", "2,4", "2,4"]);
    for (query, stones) in [("heaps=9", 9), ("heaps=21&max_take=3&ending=misere", 21)] {
        assert_eq!(player.get(&format!("/machine?{query}")).described_heaps(), [stones], "{query}");
    }
}

#[test]
fn each_loss_costs_it_a_token_until_the_eighth_and_nothing_is_stored() {
    let server = Server::start();
    let player = server.player();
    let (mut page, mut losses) = (player.get(FIXED), 0);
    for game in 0..60 {
        let before = tokens(&page);
        let mut end = page;
        while end.can_press("take") {
            end = player.take(&end, &end.best_take(game));
        }
        let has_lost = end.text("h1") == "You win!";
        assert_eq!(tokens(&end), before - usize::from(has_lost));
        losses += u32::from(has_lost);
        assert_eq!(end.has_link_to("/chart?heaps=8&"), losses == 8);
        // A reload counts nothing twice.
        assert_eq!(player.get(&end.path).text("main"), end.text("main"));
        page = player.get(end.link_to("state="));
    }
    assert_eq!((losses, page.cups()), (8, TRAINED.to_vec()));
    assert_eq!(tokens(&player.get(page.attrs("form a", "href")[0])), 15, "Start again fills them");
    assert_eq!(server.game_count(), 0);
}

#[test]
fn practice_goes_on_from_the_cups_as_they_are_and_a_bookmark_keeps_them() {
    let server = Server::start();
    let player = server.player();
    let mut page = player.get("/machine?heaps=13&takes=1,3,4&ending=misere&practise=0");
    let mut counts = vec![tokens(&page)];
    for _ in 0..15 {
        page = player.press(&page, "10");
        counts.push(tokens(&page));
    }
    assert!(counts.is_sorted_by(|before, after| before >= after) && counts[1] < counts[0]);
    let at_once = player.get("/machine?heaps=13&takes=1,3,4&ending=misere&practise=150");
    assert_eq!(page.cups(), at_once.cups());
    assert_eq!(Server::start().player().get(&page.path).text("main"), page.text("main"));

    assert_eq!(player.get("/machine?practise=1000").cups(), TRAINED);
    let kept = player.get(BOOKMARK);
    assert_eq!((kept.cups(), kept.described_heaps()), (TRAINED.to_vec(), vec![3]));
}

#[test]
fn an_address_that_is_cut_or_changed_anywhere_is_refused_with_a_way_on() {
    let server = Server::start();
    let player = server.player();
    let first = BOOKMARK.find("state=").unwrap() + "state=".len();
    let cut = (first..BOOKMARK.len()).map(|at| BOOKMARK[..at].to_owned());
    let changed = (first..BOOKMARK.len()).map(|at| {
        let other = if &BOOKMARK[at..=at] == "0" { "1" } else { "0" };
        [&BOOKMARK[..at], other, &BOOKMARK[at + 1..]].concat()
    });
    let other_games =
        ["heaps=9", "ending=misere", "max_take=3"].map(|it| format!("{BOOKMARK}&{it}"));
    for path in cut.chain(changed).chain(other_games) {
        let page = player.get(&path);
        assert_eq!(
            (page.status, page.attrs("[role=alert] a", "href")),
            (422, vec!["#state"]),
            "{path}"
        );
        assert!(page.has("#state form[action='/machine']") && !page.has("[name=state]"), "{path}");
    }
    assert_eq!(player.get(&format!("{BOOKMARK}).")).cups(), TRAINED);
}

#[test]
fn a_bad_field_comes_back_and_a_bad_move_loses_nothing() {
    let server = Server::start();
    let player = server.player();
    for (query, field) in [
        ("heaps=22", "heaps"),
        ("heaps=0", "heaps"),
        ("heaps=3,4", "heaps"),
        ("heaps=3&takes=4,5", "takes"),
        ("max_take=0", "max_take"),
        ("ending=x", "ending"),
        ("practise=1001", "practise"),
        ("practise=-1", "practise"),
    ] {
        let page = player.get(&format!("/machine?{query}"));
        assert_eq!(page.attrs("[role=alert] a", "href"), [format!("#{field}")], "{query}");
        assert!(page.status == 422 && page.has(&format!("#{field}")), "{query}");
    }
    assert_eq!(player.get("/machine/labels?heaps=22").field("heaps"), "22");

    let page = player.get(BOOKMARK);
    for mv in ["A3", "A0", "B1", "x", ""] {
        let refused = player.send(&page.press("take").forging("move", mv));
        assert_eq!((refused.status, refused.field("state")), (422, page.field("state")), "{mv}");
    }
}

#[test]
fn a_class_link_and_the_labels_are_for_the_same_game_with_full_cups() {
    let server = Server::start();
    let teacher = server.player();
    let page = teacher.get("/machine?heaps=4&max_take=3&practise=50");
    let pupil = server.player().open(&teacher.get(page.link_to("action=share")).printed_link());
    assert_eq!(pupil.cups(), ["1", "1,2", "1,2,3", "1,2,3"]);
    let labels = teacher.get(page.link_to("/labels"));
    assert_eq!(labels.texts("ul b").concat(), ["11", "212", "3123", "4123"].concat());
}
