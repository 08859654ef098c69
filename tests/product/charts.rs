//! Charts of won and lost positions.

use crate::support::{Page, Server};

/// The heaps of each position that a chart marks with an L.
fn lost(page: &Page) -> Vec<&str> {
    let cells = page.all("main a[href^='/analysis?']").into_iter();
    let lost = cells.filter(|cell| cell.text().any(|text| text == "L"));
    lost.map(|cell| cell.attr("href").unwrap().split(['=', '&']).nth(1).unwrap()).collect()
}

#[test]
fn a_strip_and_a_grid_mark_the_lost_positions() {
    let server = Server::start();
    for (query, cells, expected) in [
        ("", 22, "0 4 8 12 16 20"),
        ("heaps=9&max_take=3&ending=misere", 10, "1 5 9"),
        ("heaps=16&takes=1,3,4", 17, "0 2 7 9 14 16"),
        ("heaps=16&takes=1,3,4&pattern=on", 17, "0 2 7 9 14 16"),
        ("heaps=2,3", 12, "0,0 1,1 2,2"),
        ("heaps=2,3&ending=misere", 12, "0,1 1,0 2,2"),
        ("heaps=1,4&takes=2,3&ending=misere", 10, "0,2 0,3 1,2 1,3"),
    ] {
        let page = server.player().get(&format!("/chart?{query}"));
        assert_eq!(page.analysis_links().len(), cells, "{query}");
        assert_eq!(lost(&page).join(" "), expected, "{query}");
    }
    assert_eq!(lost(&server.player().get("/chart?heaps=100,100")).len(), 101);
}

#[test]
fn a_cell_leads_to_its_analysis_and_that_leads_back() {
    let server = Server::start();
    let player = server.player();
    let chart = player.get("/chart?heaps=5,6&takes=1,3,4&ending=misere");
    let analysis = player.get(chart.link_to("heaps=5,6&ending=misere&takes=1,3,4"));
    assert_eq!(lost(&player.get(analysis.link_to("/chart?"))), lost(&chart));
    assert!(player.get("/analysis?heaps=21").has_link_to("/chart?heaps=21&"));
    assert!(!player.get("/analysis?heaps=1,2,3").has_link_to("/chart"));
}

#[test]
fn a_blank_chart_gives_nothing_away() {
    let server = Server::start();
    let player = server.player();
    for heaps in ["21", "6,6"] {
        let chart = player.get(&format!("/chart?heaps={heaps}&max_take=3"));
        for slip in ["", "f", "&pattern=on"] {
            let blank = player.get(&format!("{}{slip}", chart.link_to("key=off")));
            assert_eq!(blank.status, 200);
            assert_eq!(blank.all("main li, main td").len(), chart.all("main li, main td").len());
            assert!(
                !blank.has(
                    "main a, main form, [role=status], [href='/teach'], a[href*='/chart']:not([href*='key=off'])"
                )
            );
        }
    }
}

#[test]
fn whatever_is_first_typed_into_charts_is_what_it_shows() {
    let server = Server::start();
    let player = server.player();
    let opened = player.get("/chart");
    for (field, typed, expected) in [
        ("takes", "1 3 4", "0 2 7 9 14 16 21"),
        ("max_take", "6", "0 7 14 21"),
        ("ending", "misere", "1 5 9 13 17 21"),
        ("heaps", "4 4", "0,0 1,1 2,2 3,3 4,4"),
    ] {
        let sent = ["heaps", "max_take", "takes", "ending"]
            .map(|name| (name, if name == field { typed } else { opened.field(name) }));
        let page = player.get(&format!("/chart?{}", serde_urlencoded::to_string(sent).unwrap()));
        assert_eq!(lost(&page).join(" "), expected, "{field}");
    }
}

#[test]
fn a_refused_chart_comes_back_as_typed() {
    let server = Server::start();
    let page = server.player().get("/chart?heaps=1,2,3&takes=1+3&key=off");
    assert_eq!((page.status, page.attrs("[role=alert] a", "href")), (422, vec!["#heaps"]));
    assert_eq!(["heaps", "takes", "key"].map(|name| page.field(name)), ["1 2 3", "1 3", "off"]);
}

#[test]
fn values_are_shown_for_one_heap_and_nim_added_for_two() {
    let server = Server::start();
    let player = server.player();
    for (query, expected) in [
        ("heaps=9&takes=1,3,4", "0 1 0 1 2 3 2 0 1 0"),
        ("heaps=5&max_take=3", "0 1 2 3 0 1"),
        ("heaps=2,3", "0 1 2 3 1 0 3 2 2 3 0 1"),
        ("heaps=1,5&takes=1,3,4&pattern=on", "0 1 0 1 2 3 1 0 1 0 3 2"),
        ("heaps=9&takes=1,3,4&ending=misere", ""),
        ("heaps=9&takes=1,3,4&key=off", ""),
    ] {
        let page = player.get(&format!("/chart?{query}&values=on"));
        let values = page.attrs("[data-value]", "data-value");
        assert_eq!((page.status, values.join(" ")), (200, expected.into()), "{query}");
        let shown = page.texts("[data-value]");
        assert!(shown.iter().zip(values).all(|(text, value)| text.ends_with(value)), "{query}");
    }
    let traps = player.get("/chart?heaps=9&takes=1,3,4");
    let values = player.get(traps.link_to("values=on"));
    assert!(
        !traps.has("[data-value]") && player.get(values.link_to("pattern=on")).has("[data-value]")
    );
    assert_eq!(player.get("/chart?values=maybe").status, 422);
}

#[test]
fn a_chart_of_values_leads_back_to_the_traps() {
    let server = Server::start();
    let player = server.player();
    let traps = "/chart?heaps=19&ending=normal&takes=1,3,4";
    let values = player.get(player.get(traps).link_to("values=on"));
    assert!(values.has("[data-value]") && values.has(&format!("main a[href='{traps}']")));
}
