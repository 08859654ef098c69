//! The Setup form, and links to it.

use crate::support::{NAMED_LAYOUTS, Server, sample};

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
            ["opponent", "heaps", "ending", "starter"].map(|name| again.field(name)),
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
    assert_eq!(again.field("heaps"), "random");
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
        let next = player.submit(&player.get("/new").press("start").with("heaps", "3,4,5"));
        assert_eq!(player.game(&next).max_take, None);
    }
}

#[test]
fn one_random_heap_does_not_leave_its_limit_behind() {
    let server = Server::start();
    let player = server.player();
    let form = player.get("/new").press("start").with("heaps", "random").with("count", "1");
    assert_eq!(player.game(&player.submit(&form)).max_take, Some(3));
    assert_eq!(player.get("/new").field("max_take"), "");
}

#[test]
fn only_what_was_chosen_on_the_form_is_remembered() {
    let server = Server::start();
    let player = server.player();
    let shown = || player.get("/new").press("start").without("id").fields;
    let older = player.start("heaps=9,9&opponent=optimal");
    let chosen = player.start("heaps=2&opponent=easy");
    let remembered = shown();

    let end = player.take(&chosen, "A2");
    for action in ["rematch", "stronger", "random"] {
        player.submit(&end.press("random").forging("action", action));
        assert_eq!(shown(), remembered, "{action}");
    }
    player.take(&older, "A1");
    player.press(&player.get("/analysis?heaps=6,7&ending=misere"), "opponent");
    let joining = player.import(&sample("mid-game")).press("start").with("opponent_name", "Club");
    player.press(&player.submit(&joining), "restart");
    assert_eq!(shown(), remembered);
}

#[test]
fn a_side_and_heaps_that_were_left_open_are_remembered_as_left_open() {
    let server = Server::start();
    let player = server.player();
    let form = player.get("/new").press("start").with("starter", "choose").with("heaps", "random");
    player.press(&player.submit(&form), "second");
    let again = player.get("/new");
    assert_eq!([again.field("starter"), again.field("heaps")], ["choose", "random"]);
}

#[test]
fn what_the_form_shows_is_what_starts() {
    let server = Server::start();
    for (choices, heaps, takes) in [
        (&[("heaps", "3,4,5")][..], &[3, 4, 5][..], Some("1, 3 or 4")),
        (&[("heaps", "ten")], &[10], Some("1, 3 or 4")),
        (&[("heaps", "ten"), ("takes", "2,3")], &[10], Some("2 or 3")),
        (&[("opponent", "message")], &[16], Some("1, 3 or 4")),
        (&[("heaps", "3,4,5"), ("takes", "")], &[3, 4, 5], None),
    ] {
        let player = server.player();
        player.start("heaps=16&takes=1,3,4");
        let page = player.get("/new");
        assert_eq!(page.attrs("form [type=hidden]", "name"), ["drawn_for", "id"]);
        let form = choices.iter().fold(page.press("start"), |form, (name, to)| form.with(name, to));
        let game = player.game(&player.submit(&form));
        assert_eq!((&game.heaps[..], game.takes.as_deref()), (heaps, takes), "{choices:?}");
    }

    // What a link gives stays, whatever else is changed.
    let player = server.player();
    let form = player.get("/new?heaps=21&max_take=3").press("start").with("heaps", "custom");
    assert_eq!(player.game(&player.submit(&form.with("custom", "22"))).max_take, Some(3));
    let by_message = player.get("/new?opponent=message");
    assert_eq!([by_message.field("heaps"), by_message.field("ending")], ["3,4,5", "misere"]);
}

#[test]
fn a_field_that_is_given_twice_is_refused() {
    let server = Server::start();
    let player = server.player();
    assert_eq!(player.post_body("/new", "ending=normal&ending=misere").status, 400);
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
