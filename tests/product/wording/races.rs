//! Every page of a race counts up.

use super::{assert_reads, assert_says};
use crate::support::{Page, Player, Server, languages};

/// Each language's words for a heap and a stone, from its glossary.
const NOT_IN_A_RACE: [(&str, &[&str]); 6] = [
    ("ar", &["كومة", "أكوام", "حجر", "أحجار", "أخذ"]),
    ("de", &["haufen", "stein", "nimm", "genommen"]),
    ("en", &["heap", "stone", "take", "took", "taking"]),
    ("es", &["montón", "montones", "piedra", "quit"]),
    ("fr", &[" tas", "pierre", " prend", " pris"]),
    ("zh-Hans", &["堆", "石子", "颗", "取"]),
];

/// A lost race, and each page on the way.
fn pages_of_a_race(player: &Player, race: &str) -> Vec<Page> {
    let mut board = player.start(&format!("{race}&opponent=optimal&counting=up"));
    let path = board.path.clone();
    let mut pages = vec![player.send(&board.press("take").forging("move", "A99"))];
    pages.push(player.send(&board.press("take")));
    while let Some(mv) = board.moves().first().map(|mv| mv.to_string()) {
        pages.extend([1, 3, 4].map(|step| player.get(&format!("{path}?hint={step}"))));
        pages.push(player.get("/games"));
        let next = player.take(&board, &mv);
        pages.push(std::mem::replace(&mut board, next));
    }
    let review = player.get(board.link_to("/review"));
    pages.extend(review.analysis_links().into_iter().map(|link| player.get(link)));
    pages.extend([board, review, player.get(&format!("{path}/delete"))]);
    let others = ["/new?action=share", "/chart?pattern=on", "/chart?key=off", "/analysis?at=12"];
    pages.extend(others.map(|page| player.get(&format!("{page}&{race}&counting=up"))));
    pages.push(player.get("/analysis?counting=up&heaps=x&takes=0"));
    pages
}

#[test]
fn no_page_of_a_race_speaks_of_heaps_or_stones_in_any_language() {
    assert_eq!(NOT_IN_A_RACE.map(|(tag, _)| tag), languages()[..]);
    let server = Server::start();
    for (tag, words) in NOT_IN_A_RACE {
        let player = server.player().speaking(tag);
        for race in ["heaps=12&max_take=4", "heaps=12&takes=2,5&ending=misere"] {
            for page in pages_of_a_race(&player, race) {
                let labels = page.attrs("[aria-label]", "aria-label").join(" ");
                let text = [page.text("title"), page.text("body"), labels].concat().to_lowercase();
                // An address to share has the field's name.
                let text = text
                    .replace("heaps=", "")
                    .replace("take=", "")
                    .replace("takes=", "")
                    .replace("mistake", "");
                let found = words.iter().find(|word| text.contains(*word));
                assert_eq!(found, None, "{tag}, {}: {text}", page.path);
            }
        }
    }
}

#[test]
fn the_board_the_hints_and_the_list_give_the_numbers_reached() {
    let server = Server::start();
    let player = server.player();
    let first = player.start("heaps=race-20&opponent=optimal");
    assert_says(&first, "main", "Race to 20 Whoever says 20 wins. Add 1 or 2 a turn.");
    let hint = |step| player.get(&format!("{}?hint={step}", first.path));
    assert_says(&hint(3), "#news", "To win, go to 2.");
    assert_says(&hint(4), "#why", "The traps are at 2, 5, 8, 11, 14, 17 and 20. So go to 2.");

    let page = player.take(&first, "A1");
    assert_reads(&page, "#news", &["Computer went to 2."]);
    assert_eq!(page.attrs("[name=move]", "aria-label"), ["Go to 3", "Go to 4"]);
    assert_says(&hint(4), "#why", "2 is one of them, and no move from it reaches another.");
    let refused = player.send(&page.press("take").forging("move", "A3"));
    assert_says(&refused, "[role=alert]", "From 2 you can go to 3 or 4.");
    let details = "Race to 20 · Last number wins · Add 1 or 2 · 2 moves · Now at 2";
    assert_says(&player.get("/games"), "main", details);

    let end = player.play_out(page);
    assert_reads(&end, "#news", &["Computer said 20."]);
    let review = player.get(end.link_to("/review"));
    let story = "You went to 1, which threw the win away. Going to 2 would have won.";
    assert_says(&review, "#story", story);
    assert_reads(&player.get(review.analysis_links()[0]), "h1", &["Race to 20, at 0"]);
}

#[test]
fn a_race_says_how_it_ends_and_how_it_ended() {
    let server = Server::start();
    let player = server.player();
    for (rules, moves, rule, end) in [
        ("max_take=3&ending=misere", "A3 A2", "says 5 loses", "Player B said 5, and lost."),
        ("takes=1,4", "A4 A1", "says 5 wins", "Player B said 5."),
        ("takes=2,4", "A4", "cannot move loses", "There is no move from 4."),
    ] {
        let page = player.start(&format!("heaps=5&counting=up&opponent=local&{rules}"));
        assert_says(&page, "main", rule);
        assert_reads(&player.take_all(page, moves), "#news", &[end]);
    }
}

#[test]
fn the_reason_and_the_pattern_count_back_from_the_end() {
    let server = Server::start();
    let player = server.player();
    let lose_last = player.get("/analysis?counting=up&ending=misere&at=2");
    assert_says(&lose_last, "main", "Whoever says 20 loses, so aim for 19.");
    assert_says(&lose_last, "main", "Count back from 19 in steps of 3.");
    assert_reads(&lose_last, "#winning", &["Go to 4"]);

    let chart = player.get("/chart?heaps=100&max_take=10&counting=up&pattern=on");
    assert_says(&chart, "[role=status]", "repeats every 11. The traps are at 1, 12, 23, 34,");
    let line_ends = chart.texts("main li:last-child");
    assert!(line_ends.len() == 10 && line_ends.iter().all(|cell| cell.ends_with('L')));
}
