//! A game of one heap that counts up.

use crate::support::Seat::A;
use crate::support::Status::Won;
use crate::support::{Ending, Page, Server};

/// The numbers that a chart marks as traps, by following each to its analysis.
fn traps(server: &Server, race: &str) -> Vec<u32> {
    let (player, mut program) = (server.player(), server.player());
    program.headers.push(("accept", "text/plain".into()));
    let chart = player.get(&format!("/chart?counting=up&{race}"));
    let cells = chart.all("main li a");
    let is_trap = |&(number, cell): &(u32, &scraper::ElementRef)| {
        let url = cell.attr("href").unwrap();
        assert!(url.ends_with(&format!("&counting=up&at={number}")), "{url}");
        let is_trap = program.get_text(url).starts_with("Winner: second player");
        assert_eq!(cell.text().any(|text| text == "L"), is_trap, "{url}");
        is_trap
    };
    (0..).zip(&cells).filter(is_trap).map(|(number, _)| number).collect()
}

#[test]
fn the_chart_and_the_analysis_have_the_traps_that_a_class_finds() {
    let server = Server::start();
    assert_eq!(traps(&server, ""), [2, 5, 8, 11, 14, 17, 20]);
    assert_eq!(traps(&server, "heaps=100&max_take=10"), Vec::from_iter((1..=100).step_by(11)));
    assert_eq!(traps(&server, "heaps=20&max_take=2&ending=misere"), [1, 4, 7, 10, 13, 16, 19]);
    assert_eq!(traps(&server, "heaps=16&takes=1,3,4&pattern=on"), [0, 2, 7, 9, 14, 16]);
    assert_eq!(traps(&server, "heaps=9&takes=2,3&ending=misere"), [1, 2, 6, 7]);
    assert!(!server.player().get("/chart?counting=up&key=off").has("main a, main form"));
}

#[test]
fn its_text_and_its_moves_are_those_of_the_same_game_counted_down() {
    let server = Server::start();
    let player = server.player();
    for opponent in ["easy", "medium", "optimal", "local"] {
        for rules in ["max_take=2", "max_take=10&ending=misere", "takes=2,5", "takes=1,3,4"] {
            let [race, heap] = ["up", "down"].map(|way| {
                let link = format!("heaps=23&{rules}&opponent={opponent}&seed=4&counting={way}");
                let mut page = player.start(&link);
                while let Some(mv) = player.game(&page).legal_moves().pop() {
                    page = player.take(&page, &mv);
                }
                assert_eq!(server.database().game(&page.path, "counting"), way);
                player.get_text(&format!("{}/text", page.path))
            });
            assert_eq!(race, heap, "{opponent}, {rules}");
        }
    }
}

#[test]
fn a_tile_is_a_race_and_its_counting_does_not_follow_the_player_to_other_heaps() {
    let server = Server::start();
    let player = server.player();
    let start = |heaps| player.submit(&player.get("/new").press("start").with("heaps", heaps));
    let stored = |page: &Page| server.database().game(&page.path, "heaps, max_take, counting");
    assert_eq!(stored(&start("race-20")), "20|2|up");
    assert_eq!(stored(&start("race-100")), "100|10|up");
    assert_eq!(player.get("/new").field("heaps"), "race-100");
    assert_eq!(stored(&start("3,4,5")), "3/4/5||down");

    let custom = player.get("/new").press("start").with("heaps", "custom").with("custom", "30");
    let page = player.submit(&custom.with("counting", "up").with("max_take", "4"));
    assert_eq!(stored(&page), "30|4|up");
    assert_eq!(stored(&player.press(&player.get("/new"), "start")), "30|4|up");
    assert_eq!(stored(&player.start("counting=up")), "20|2|up");
}

#[test]
fn every_game_made_from_a_race_is_a_race() {
    let server = Server::start();
    let player = server.player();
    let end = player.play_out(player.start("heaps=race-20&opponent=medium"));
    assert_eq!(player.game(&end).status, Won(A));
    for action in ["restart", "random", "rematch", "stronger", "weaker", "retry"] {
        let form = player.get(&end.path).press("random").forging("action", action);
        let next = player.submit(&form.forging("keep", "2"));
        assert_eq!(server.database().game(&next.path, "counting"), "up", "{action}");
    }
    let won = player.play_out(player.start("heaps=race-20&opponent=optimal"));
    let asked = player.get(won.link_to("starter=choose"));
    assert_eq!(server.database().game(&player.press(&asked, "first").path, "counting"), "up");

    let analysed = player.get("/analysis?heaps=30&takes=2,5&ending=misere&counting=up&at=7");
    let page = player.press(&analysed, "me");
    assert_eq!((player.game(&page).heaps, player.game(&page).ending), (vec![30], Ending::Misere));
    assert_eq!(server.database().game(&page.path, "takes, counting"), "2,5|up");
}

#[test]
fn one_form_sent_both_ways_makes_a_game_of_each() {
    let server = Server::start();
    let player = server.player();
    let form = player.get("/new?heaps=30&max_take=3").press("start");
    player.submit(&form.clone().with("ending", "misere"));
    for _ in 0..2 {
        for way in ["up", "down"] {
            let page = player.submit(&form.clone().with("counting", way));
            assert_eq!(server.database().game(&page.path, "counting"), way);
        }
    }
    assert_eq!(server.game_count(), 3);
}

#[test]
fn the_prompt_takes_the_number_to_go_to() {
    let server = Server::start();
    let player = server.player();
    let page = player.take(&player.start("heaps=race-100&opponent=local"), "A7");
    let typed = |text: &str| {
        let form = page.press("take").without("action").forging("at", page.field("at"));
        player.send(&form.forging("typed_move", text)).status
    };
    assert_eq!(["7", "3", "18", "A2", "", "99999999999"].map(typed), [422; 6]);
    assert_eq!((typed(" ١٢ "), player.game_at(&page.path).moves.join(" ")), (303, "A7 A5".into()));
}

#[test]
fn what_cannot_be_a_race_is_refused_at_its_field_and_stores_nothing() {
    let server = Server::start();
    let player = server.player();
    for (path, field) in [
        ("/new?counting=up&heaps=3,4&max_take=2", "counting"),
        ("/new?counting=up&heaps=random&max_take=2", "counting"),
        ("/new?counting=sideways", "counting"),
        ("/new?counting=up&heaps=30", "max_take"),
        ("/new?heaps=race-20&opponent=message", "opponent"),
        ("/chart?counting=up&heaps=3,4&max_take=2", "heaps"),
        ("/chart?counting=up&heaps=30", "max_take"),
        ("/chart?counting=up&takes=0", "takes"),
        ("/analysis?counting=up&heaps=3,4&max_take=2", "heaps"),
        ("/analysis?counting=up&heaps=0&max_take=2", "heaps"),
        ("/analysis?counting=up&at=21", "at"),
    ] {
        let page = player.get(path);
        assert_eq!(page.attrs("[role=alert] a", "href"), [format!("#{field}")], "{path}");
        assert!(page.status == 422 && page.has(&format!("#{field}")), "{path}");
        if let Some(fields) = path.strip_prefix("/new?") {
            assert_eq!(player.post_body("/new", fields).status, 422, "{path}");
        }
    }
    assert_eq!(server.game_count(), 0);
}
