//! The Setup form, and links to it.

use crate::support::{Ending, NAMED_LAYOUTS, Server};

#[test]
fn every_layout_starts_and_is_remembered() {
    let server = Server::start();
    let player = server.player();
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
            ["opponent", "heaps", "ending", "starter"].map(|name| again.shown_choice(name)),
            ["easy", layout, "misere", "me"]
        );
        assert_eq!(player.game(&player.press(&again, "start")), player.game_at(&page.path));
    }
}

#[test]
fn the_rarer_settings_are_folded_away_unless_one_is_in_force() {
    let server = Server::start();
    let player = server.player();
    assert!(player.get("/new").has("details:not([open]) [name=max_take]"));
    for (name, value) in
        [("max_take", "4"), ("takes", "1,3"), ("hints", "off"), ("starter", "opponent")]
    {
        player.start(&format!("heaps=21&{name}={value}"));
        let again = player.get("/new");
        assert_eq!(again.field(name), value);
        assert!(again.has(&format!("details[open] [name={name}]")), "{name}");
    }
}

#[test]
fn random_and_custom_heaps_are_remembered_as_such() {
    let server = Server::start();
    let player = server.player();
    let page = player
        .submit(&player.get("/new").press("start").with("heaps", "random").with("count", "5"));
    assert_eq!(player.game(&page).heaps.len(), 5);
    let again = player.get("/new");
    assert_eq!(again.shown_choice("heaps"), "random");
    assert_eq!(again.text("[name=count] [selected]"), "5");

    let page =
        player.submit(&again.press("start").with("heaps", "custom").with("custom", "(6, 0, 8)"));
    assert_eq!(player.game(&page).heaps, [6, 0, 8]);
    let again = player.get("/new");
    assert_eq!([again.shown_choice("heaps"), again.field("custom")], ["custom", "6 0 8"]);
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
fn the_one_heap_games_bring_their_own_limit() {
    let server = Server::start();
    let player = server.player();
    for (choice, stones, most) in [("ten", 10, 2), ("twenty-one", 21, 3)] {
        let page = player.submit(&player.get("/new").press("start").with("heaps", choice));
        let game = player.game(&page);
        assert_eq!((game.heaps, game.max_take), (vec![stones], Some(most)));
        let dealt = player.game(&player.press(&page, "random")).heaps[0];
        assert!(dealt >= 3 * (most + 1), "{dealt}");

        // The limit belongs to the picture, and does not follow the player to another.
        player.press(&page, "restart");
        let next = player.submit(&player.get("/new").press("start").with("heaps", "3,4,5"));
        assert_eq!(player.game(&next).max_take, None);
    }
}

#[test]
fn a_remembered_take_gives_way_to_a_picture_with_its_own_and_a_typed_one_does_not() {
    let server = Server::start();
    for (choices, max_take, takes) in [
        (&[("heaps", "ten")][..], Some(2), None),
        (&[("heaps", "ten"), ("takes", "2,3")], None, Some("2 or 3")),
        (&[("heaps", "3,4,5")], None, Some("1, 3 or 4")),
        (&[("opponent", "message")], None, None),
        (&[("heaps", "random"), ("count", "1"), ("takes", "")], Some(3), None),
    ] {
        let player = server.player();
        player.start("heaps=16&takes=1,3,4");
        let form = player.get("/new").press("start");
        let form = choices.iter().fold(form, |form, (name, value)| form.with(name, value));
        let game = player.game(&player.submit(&form));
        assert_eq!((game.max_take, game.takes.as_deref()), (max_take, takes), "{choices:?}");
    }

    // What a link gives stays, whatever else is changed.
    let player = server.player();
    let form = player.get("/new?heaps=21&max_take=3").press("start").with("heaps", "custom");
    assert_eq!(player.game(&player.submit(&form.with("custom", "22"))).max_take, Some(3));
    let form = player.get("/new?max_take=2").press("start").with("opponent", "message");
    assert_eq!(player.game(&player.submit(&form)).max_take, Some(2));
}

#[test]
fn by_message_is_the_standard_game_unless_the_player_chooses_otherwise() {
    use Ending::{Misere, Normal};
    let server = Server::start();
    for last_game in ["heaps=1,3,5", "heaps=6,8", "heaps=random", "heaps=twenty-one"] {
        for (chosen, heaps, ending) in [
            (None, [3, 4, 5], Misere),
            (Some(("heaps", "1,3,5")), [1, 3, 5], Misere),
            (Some(("ending", "normal")), [3, 4, 5], Normal),
        ] {
            let player = server.player();
            player.start(last_game);
            let form = player.get("/new").press("start").with("opponent", "message");
            let form = chosen.iter().fold(form, |form, (name, value)| form.with(name, value));
            // A refusal on the way loses neither the choice nor the lack of one.
            let refused = player.send(&form.with("max_take", "x"));
            let game = player.game(&player.submit(&refused.press("start").with("max_take", "")));
            assert_eq!((game.heaps, game.ending, game.max_take), (heaps.to_vec(), ending, None));
        }
    }
}

#[test]
fn names_and_seating_outlast_games_against_the_computer() {
    let server = Server::start();
    let player = server.player();
    player.start("opponent=local&name=Red&opponent_name=Blue&seating=opposite");
    let computer = player.submit(&player.get("/new").press("start").with("opponent", "easy"));
    assert_eq!(server.database().game(&computer.path, "owner_name, seating"), "|beside");
    let again = player.get("/new");
    assert_eq!(
        ["opponent", "name", "opponent_name", "seating"].map(|name| again.field(name)),
        ["easy", "Red", "Blue", "opposite"]
    );
}

#[test]
fn the_form_has_no_link_that_would_leave_what_was_entered() {
    let server = Server::start();
    for query in ["", "?opponent=message", "?heaps=21&max_take=3", "?heaps=x&takes=0"] {
        assert!(!server.player().get(&format!("/new{query}")).has("main a:not([href^='#'])"));
    }
}

#[test]
fn full_width_digits_are_digits_in_every_field() {
    let server = Server::start();
    let player = server.player();
    let game = player.game(&player.start("heaps=３，４　５&max_take=２&seed=７"));
    assert_eq!((game.heaps, game.max_take), (vec![3, 4, 5], Some(2)));
    let game = player.game(&player.start("heaps=random&count=４&takes=１、３"));
    assert_eq!((game.heaps.len(), game.takes.unwrap()), (4, "1 or 3".to_owned()));
    let sheet = |number| player.get(&format!("/worksheet?sheet={number}")).text("main ol");
    assert_eq!(sheet("１２"), sheet("12"));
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
