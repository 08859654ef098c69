//! Worksheets, and keeping their keys from pupils.

use crate::support::Server;

#[test]
fn a_worksheet_is_the_same_for_the_same_link_with_or_without_its_key() {
    let server = Server::start();
    let link = "/worksheet?level=medium&ending=misere&sheet=1";
    let page = server.player().get(link);
    assert_eq!(page.body, server.player().get(link).body);
    let key = page.analysis_links();
    assert_eq!((key.len(), key[0]), (12, "/analysis?heaps=7,2,4&ending=misere"));
    let for_pupils = server.player().get(page.link_to("key=off"));
    assert_eq!(for_pupils.text("main ol"), page.text("main ol"));
    assert!(for_pupils.analysis_links().is_empty());
    assert_eq!(server.player().get("/worksheet?sheet=-1").status, 422);
}

#[test]
fn a_sheet_follows_its_limit_or_set_and_so_does_the_pupils_copy() {
    let server = Server::start();
    let player = server.player();
    for rule in ["max_take=3", "takes=1,3,4"] {
        let page = player.get(&format!("/worksheet?{rule}"));
        let key = page.analysis_links();
        assert!(key.len() == 12 && key.iter().all(|link| link.ends_with(rule)), "{key:?}");
        let is_lost = |link: &&&str| !player.get(link).has("#winning");
        assert_eq!(key.iter().filter(is_lost).count(), 3);
        assert_eq!(player.get(page.link_to("key=off")).text("main ol"), page.text("main ol"));
    }
}

#[test]
fn no_link_on_a_pupils_page_leads_to_a_key_however_the_field_is_mistyped() {
    let server = Server::start();
    let player = server.player();
    for key in ["off", "OFF", "of", "no", "0", "", "off.", "off&sheet=x"] {
        let page = player.get(&format!("/worksheet?key={key}"));
        assert!(page.analysis_links().is_empty(), "{key}");
        for link in page.attrs("a:not([href^='#'])", "href") {
            assert!(!player.get(link).has("#key"), "{link} with key={key}");
        }
    }
    assert!(player.get("/worksheet?key=on").has("#key"));
}

#[test]
fn a_refused_sheet_number_stays_in_its_box() {
    let server = Server::start();
    let page = server.player().get("/worksheet?sheet=7a&level=hard&key=off");
    assert_eq!((page.status, page.field("sheet"), page.field("key")), (422, "7a", "off"));
    assert!(!page.has("main ol"), "no other sheet may pass for the one asked for");
}
