//! The Setup form, and links to it.

use crate::support::{Ending, NAMED_LAYOUTS, Seat, Server};

#[test]
fn every_layout_starts_and_is_remembered() {
    let server = Server::start();
    let player = server.player();
    assert_eq!(player.get("/new").attrs("[name=heaps]", "value")[..6], NAMED_LAYOUTS);
    for layout in NAMED_LAYOUTS {
        let form = player.get("/new").press("start").with("heaps", layout);
        let page = player.submit(&form.with("ending", "misere").with("opponent", "easy"));
        assert_eq!(
            format!("{:?}", player.game(&page).heaps).replace(' ', ""),
            format!("[{layout}]")
        );
        player.take(&player.get("/learn/1"), "A5");
        let again = player.get("/new");
        assert_eq!(
            ["opponent", "heaps", "ending", "starter"].map(|name| again.field(name)),
            ["easy", layout, "misere", "me"]
        );
    }
}

#[test]
fn a_remembered_take_limit_is_pointed_out() {
    let server = Server::start();
    let player = server.player();
    assert!(!player.get("/new").has_link_to("#max_take"));
    player.start("heaps=21&max_take=3");
    let again = player.get("/new");
    assert_eq!((again.field("max_take"), again.has_link_to("#max_take")), ("3", true));
}

#[test]
fn random_and_custom_heaps_are_remembered_as_such() {
    let server = Server::start();
    let player = server.player();
    let page = player
        .submit(&player.get("/new").press("start").with("heaps", "random").with("count", "5"));
    assert_eq!(player.game(&page).heaps.len(), 5);
    let again = player.get("/new");
    assert!(again.has("[value=random][checked]"));
    assert_eq!(again.text("[name=count] [selected]"), "5");

    let page =
        player.submit(&again.press("start").with("heaps", "custom").with("custom", "(6, 0, 8)"));
    assert_eq!(player.game(&page).heaps, [6, 0, 8]);
    let again = player.get("/new");
    assert_eq!([again.field("heaps"), again.field("custom")], ["custom", "6 0 8"]);
}

#[test]
fn a_refused_form_comes_back_as_typed_with_each_error_tied_to_its_field() {
    let server = Server::start();
    let player = server.player();
    let form = player.get("/new").press("start").with("heaps", "custom").with("opponent", "local");
    let long_name = "n".repeat(25);
    for (field, typed) in [
        ("custom", "1 1 1 1 1 1 1 1 1 1 1 1 1"),
        ("custom", "3 101"),
        ("custom", "0 0"),
        ("custom", "3 <b>"),
        ("custom", ""),
        ("max_take", "0"),
        ("name", &long_name),
    ] {
        let page = player.send(&form.clone().with("custom", "3 4").with(field, typed));
        assert_eq!(page.status, 422);
        assert_ne!(page.description(&format!("[name={field}]")), "");
        assert_eq!(page.attrs("[role=alert] a", "href"), [format!("#{field}")]);
        assert_eq!(page.attrs(&format!("#{field}[aria-invalid]"), "value"), [typed]);
        assert!(page.has("[value=local][checked]"));
    }
    let page = player.get("/new?ending=sudden&heaps=random&count=13");
    assert_eq!(
        (page.status, page.attrs("[role=alert] a", "href")),
        (422, vec!["#count", "#ending"])
    );
    assert_eq!(server.game_count(), 0);
}

#[test]
fn a_class_link_gives_every_pupil_the_same_game() {
    let server = Server::start();
    let teacher = server.player();
    let form = teacher.get("/new").press("share").with("heaps", "random").with("ending", "misere");
    let shared = teacher.submit(&form);
    let path = shared.printed_link().strip_prefix(&server.url()).unwrap();
    assert_eq!(server.game_count(), 0);

    let games = [server.player(), server.player()].map(|pupil| {
        pupil.start("heaps=9&max_take=2&opponent=local&starter=opponent");
        let page = pupil.press(&pupil.get(path), "start");
        (pupil.game(&page), server.database().game(&page.path, "opponent"))
    });
    assert_eq!(games[0], games[1]);
    let (game, opponent) = &games[0];
    assert_eq!((game.ending, game.max_take, game.starter), (Ending::Misere, None, Seat::A));
    assert_eq!(opponent, "medium");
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
            page.text("html").contains(name) || page.attrs("input[name=name]", "value") == [name],
            "{path}"
        );
    }
}
