//! The Setup form, and links to it.

use crate::support::{Server, assert_has};

#[test]
fn every_layout_starts_and_is_remembered() {
    let server = Server::start();
    let player = server.player();
    let layouts = ["1,3,5", "1,3,5,7", "3,4,5,6,7", "1,2,3", "3,4,5", "2,5,7,9"];
    assert_eq!(player.get("/new").attrs("[name=heaps]", "value")[..6], layouts);
    for layout in layouts {
        let form = player.get("/new").press("start").with("heaps", layout);
        let page = player.submit(&form.with("ending", "misere").with("opponent", "easy"));
        assert_eq!(format!("{:?}", page.heaps()).replace(' ', ""), format!("[{layout}]"));
        player.take(&player.get("/learn/1"), "A5");
        assert_eq!(
            player.get("/new").attrs("[checked]", "value"),
            ["easy", layout, "misere", "me"]
        );
    }
    assert_has(&player.get("/new").text("#heaps"), "1/3/5/7 and 1/2/3 favour whoever goes second");
}

#[test]
fn a_remembered_take_limit_is_pointed_out() {
    let server = Server::start();
    let player = server.player();
    assert!(!player.get("/new").has(".note"));
    player.start("heaps=21&max_take=3");
    assert_has(&player.get("/new").text(".note"), "at most 3 a turn");
}

#[test]
fn random_and_custom_heaps_are_remembered_as_such() {
    let server = Server::start();
    let player = server.player();
    let page = player
        .submit(&player.get("/new").press("start").with("heaps", "random").with("count", "5"));
    assert_eq!(page.heaps().len(), 5);
    let again = player.get("/new");
    assert!(again.has("[value=random][checked]"));
    assert_eq!(again.text("#count [selected]"), "5");

    let page =
        player.submit(&again.press("start").with("heaps", "custom").with("custom", "(6, 0, 8)"));
    assert_eq!(page.heaps(), [6, 0, 8]);
    assert_eq!(
        player.get("/new").attrs("[value=custom][checked], #custom", "value"),
        ["custom", "6 0 8"]
    );
}

#[test]
fn a_refused_form_comes_back_as_typed_with_each_limit_beside_its_field() {
    let server = Server::start();
    let player = server.player();
    let form = player.get("/new").press("start").with("heaps", "custom").with("opponent", "local");
    let long_name = "n".repeat(25);
    for (field, typed, reason) in [
        ("custom", "1 1 1 1 1 1 1 1 1 1 1 1 1", "at most 12 heaps"),
        ("custom", "3 101", "at most 100 stones"),
        ("custom", "0 0", "needs a stone"),
        ("custom", "3 <b>", "“<b>” is not a number"),
        ("custom", "", "such as 3 4 5"),
        ("max_take", "0", "from 1 to 100"),
        ("name", &long_name, "at most 24 characters"),
    ] {
        let page = player.send(&form.clone().with("custom", "3 4").with(field, typed));
        assert_eq!(page.status, 422);
        assert_has(&page.text(&format!("#{field}-error")), reason);
        assert_eq!(page.attrs(".alert a", "href"), [format!("#{field}")]);
        assert_eq!(page.attrs(&format!("#{field}[aria-invalid]"), "value"), [typed]);
        assert!(page.has("[value=local][checked]"));
    }
    let page = player.get("/new?ending=sudden&heaps=random&count=13");
    assert_eq!((page.status, page.attrs(".alert a", "href")), (422, vec!["#count", "#ending"]));
    assert_eq!(server.game_count(), 0);
}

#[test]
fn a_class_link_gives_every_pupil_the_same_game() {
    let server = Server::start();
    let teacher = server.player();
    let form = teacher.get("/new").press("share").with("heaps", "random").with("ending", "misere");
    let link = teacher.submit(&form).text("#link");
    let path = link.strip_prefix(&server.url()).unwrap();
    assert_eq!(server.game_count(), 0);

    let games = [server.player(), server.player()].map(|pupil| {
        pupil.start("heaps=9&max_take=2&opponent=local&starter=opponent");
        let page = pupil.press(&pupil.get(path), "start");
        (page.heaps(), page.text(".rule"), page.texts("h1, h2"))
    });
    assert_eq!(games[0], games[1]);
    assert_eq!(games[0].1, "Lose last Taking the last stone loses.");
}

#[test]
fn a_name_stays_text_wherever_it_goes() {
    let server = Server::start();
    let player = server.player();
    let name = "</title><u a=\"'>&lt;";
    let form = player.get("/new?heaps=1,1&opponent=local").press("start").with("name", name);
    let game = player.take_all(player.submit(&form.with("opponent_name", name)), "A1 B1");
    for path in
        ["/", "/new", "/games", &format!("{}/review", game.path), &format!("{}/delete", game.path)]
    {
        let page = player.get(path);
        assert!(!page.has("u"), "{path}");
        assert!(
            page.text("html").contains(name) || page.attrs("#name", "value") == [name],
            "{path}"
        );
    }
}

#[test]
fn a_body_that_is_no_form_does_not_pass_for_a_blank_one() {
    let server = Server::start();
    let mut player = server.player();
    player.get("/");
    player.headers = vec![("content-type", "application/json".into())];
    let refused = player.post_body("/new", r#"{"heaps": "9,9"}"#);
    assert_eq!((refused.status, server.game_count()), (415, 0));
    assert_has(&refused.text("main"), "application/x-www-form-urlencoded");

    player.headers[0].1 = "Application/X-WWW-Form-Urlencoded; charset=UTF-8".into();
    let started = player.post_body("/new", "custom=9,9");
    assert_eq!(player.get(started.header("location")).heaps(), [9, 9]);
}
