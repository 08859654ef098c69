//! One game for a whole class: its link, its seed, help turned off, and "first or second?".

use std::collections::HashSet;

use crate::support::{Ending, Page, Seat, Server};

/// Where the link that a teacher gets for these settings leads, without the server's address.
fn class_link(server: &Server, settings: &str) -> String {
    let teacher = server.player();
    let page = teacher.press(&teacher.get(&format!("/new?{settings}")), "share");
    server.player().open(&page.printed_link()).path
}

#[test]
fn a_class_link_gives_every_pupil_the_same_game() {
    let server = Server::start();
    let teacher = server.player();
    let form = teacher.get("/new").press("share").with("heaps", "random").with("ending", "misere");
    let shared = teacher.submit(&form);
    let link = shared.printed_link();
    let path = link.strip_prefix(&server.url()).unwrap();
    assert_eq!(server.game_count(), 0);

    let games = [server.player(), server.player()].map(|pupil| {
        pupil.start("heaps=9&max_take=2&opponent=local&starter=opponent");
        let page = pupil.press(&pupil.get(path), "start");
        (pupil.game(&page), server.database().game(&page.path, "opponent"))
    });
    assert_eq!(games[0], games[1]);
    let (game, opponent) = &games[0];
    assert_eq!((game.ending, game.max_take, game.starter), (Ending::Misere, None, Seat::A));
    assert_eq!(opponent, "easy");
}

#[test]
fn a_link_leaves_out_every_default_and_the_names() {
    let server = Server::start();
    for (settings, link) in [
        ("heaps=1+3+5&ending=normal&opponent=medium&starter=me&hints=on", "heaps=1,3,5"),
        ("heaps=twenty-one", "heaps=21&max_take=3"),
        ("heaps=15&takes=4+3+2&ending=misere", "heaps=15&takes=2-4&ending=misere"),
        ("opponent=message", "heaps=3,4,5&opponent=message"),
        (
            "heaps=9&opponent=local&name=Red&starter=opponent",
            "heaps=9&opponent=local&starter=opponent",
        ),
        ("heaps=9&hints=off&starter=choose", "heaps=9&starter=choose&hints=off&seed=1"),
    ] {
        assert_eq!(class_link(&server, settings), format!("/new?{link}&remember=off"));
    }
}

#[test]
fn when_the_computer_starts_every_pupil_gets_the_same_board_and_the_same_replies() {
    let server = Server::start();
    let games_from = |link: &str| {
        HashSet::<Vec<String>>::from_iter((0..8).map(|_| {
            let pupil = server.player();
            pupil.game(&pupil.play_out(pupil.press(&pupil.get(link), "start"))).moves
        }))
    };
    let settings = "heaps=20,30,40&opponent=easy&starter=opponent";
    assert_eq!(games_from(&class_link(&server, settings)).len(), 1);
    assert!(games_from(&format!("/new?{settings}")).len() > 1, "with no seed they should differ");
}

#[test]
fn any_whole_number_is_a_seed_and_it_is_kept_by_a_restart_but_not_by_new_game() {
    let server = Server::start();
    let player = server.player();
    let mut openings = HashSet::new();
    for seed in [0, 1, 2, u64::MAX] {
        let page = player.start(&format!("heaps=90,90&opponent=easy&starter=opponent&seed={seed}"));
        assert_eq!(player.game(&player.press(&page, "restart")), player.game_at(&page.path));
        openings.insert(player.game_at(&page.path).moves);
    }
    assert_eq!(openings.len(), 4);
    assert!(!player.get("/new").has("[name=seed]"));
    let refused = player.get("/new?seed=-1");
    assert_eq!((refused.status, refused.field("seed")), (422, "-1"));
}

#[test]
fn a_pupil_may_be_left_to_choose_first_or_second() {
    let server = Server::start();
    let link = class_link(&server, "heaps=20&max_take=3&opponent=optimal&starter=choose");
    for (choice, starter, moves) in [("first", Seat::A, 0), ("second", Seat::B, 1)] {
        let pupil = server.player();
        let game = pupil.game(&pupil.press(&pupil.get(&link), choice));
        assert_eq!((game.start, game.starter, game.moves.len()), (vec![20], starter, moves));
    }

    // From the form it leads to the same question, about the heaps that will be played.
    let player = server.player();
    let form = player.get("/new").press("start").with("starter", "choose").with("heaps", "random");
    let asked = player.submit(&form.with("opponent", "local").with("name", "R&d"));
    let page = player.press(&asked, "second");
    assert_eq!(page.heap_labels(), asked.heap_labels());
    assert_eq!(server.database().game(&page.path, "owner_name, starter"), "R&d|opponent");
}

#[test]
fn with_help_off_there_is_no_hint_or_review_until_the_end_nor_in_the_next_game() {
    let server = Server::start();
    let player = server.player();
    let offer = player.get("/new?heaps=2,5&hints=off");
    let page = player.press(&offer, "start");
    let help = "a[href*='hint='], a[href*='/analysis'], a[href*='/chart'], a[href*='/teach']";
    assert!(!offer.has(help) && !page.has(help));
    assert!(offer.has("a[href='/rules']") && page.has("a[href='/rules']"), "how to play stays");
    let asked = player.get(&format!("{}?hint=4", page.path));
    assert_eq!((asked.chosen_move(), asked.text("main")), (None, page.text("main")));
    assert_eq!(player.get(&format!("{}/review", page.path)).status, 422);
    let retry = page.press("restart").forging("action", "retry").forging("keep", "0");
    assert_eq!(player.send(&retry).status, 422);

    let end = player.play_out(page);
    assert_eq!(player.get(end.link_to("/review")).status, 200);
    for action in ["restart", "random", "rematch", "stronger", "weaker"] {
        let next = player.submit(&player.get(&end.path).press("random").forging("action", action));
        assert_eq!(server.database().game(&next.path, "hints"), "0", "{action}");
    }
}

#[test]
fn with_help_off_a_loss_does_not_lead_to_the_trick() {
    let server = Server::start();
    for (hints, leads) in [("on", true), ("off", false)] {
        let pupil = server.player();
        let lost =
            pupil.take(&pupil.start(&format!("heaps=1,1&opponent=optimal&hints={hints}")), "A1");
        assert_eq!(lost.has_link_to("/learn/"), leads, "{hints}");
    }
}

#[test]
fn what_the_teacher_chose_does_not_become_the_pupils_new_game() {
    let server = Server::start();
    let settings = |page: &Page| page.press("start").without("id").fields;
    for (asked, button) in [
        ("heaps=16&takes=1,3,4&opponent=optimal&hints=off&starter=choose", "second"),
        ("heaps=race-100&opponent=local&seating=opposite", "start"),
        // It has no code.
        ("heaps=50&takes=2,3&ending=misere", "start"),
    ] {
        let pupil = server.player();
        pupil.start("heaps=3,4,5&opponent=medium");
        let own = settings(&pupil.get("/new"));
        let game = pupil.press(&pupil.get(&class_link(&server, asked)), button);
        assert_eq!(settings(&pupil.get("/new")), own, "{asked}");
        pupil.press(&game, "restart");
        assert_eq!(settings(&pupil.get("/new")), own, "{asked}, after Restart");
    }
}

#[test]
fn the_front_page_always_leads_to_the_plans_and_a_game_with_help_off_never_does() {
    let server = Server::start();
    let player = server.player();
    let has_teach = |page: &Page| page.has("footer a[href='/teach']");
    let begun = player.start("heaps=2,5&hints=off");
    assert!(!has_teach(&begun) && has_teach(&player.get("/")));
    let end = player.play_out(begun);
    assert!(!has_teach(&end) && !has_teach(&player.get(end.link_to("/review"))));
    assert!(has_teach(&player.get("/")) && has_teach(&player.start("heaps=2,5")));
}

#[test]
fn the_page_warns_of_an_address_that_only_this_machine_can_open() {
    let server = Server::start();
    for (host, is_local) in [
        ("127.0.0.1:8080", true),
        ("LOCALHOST", true),
        ("nim.localhost:80", true),
        ("[::1]:8080", true),
        ("0.0.0.0:8080", true),
        ("192.168.1.20:8080", false),
        ("localhost.example", false),
    ] {
        let mut teacher = server.player();
        teacher.headers = vec![("host", host.to_owned())];
        let page = teacher.get("/new?heaps=21&action=share");
        assert!(page.printed_link().starts_with(&format!("http://{host}/c/")), "{host}");
        assert_eq!(page.has("[role=alert]"), is_local, "{host}");
    }
    let public = Server::with(&["--public-url", "http://example.org"]);
    assert!(!public.player().get("/new?heaps=21&action=share").has("[role=alert]"));
}

#[test]
fn every_link_in_the_teachers_manual_works() {
    let server = Server::start();
    let manual =
        [include_str!("../../docs/learning.md"), include_str!("../../docs/teaching.md")].concat();
    let links = Vec::from_iter(manual.split('`').filter(|code| code.starts_with('/')));
    assert!(links.len() > 11, "{links:?}");
    for link in links {
        assert_eq!(server.player().get(link).status, 200, "{link}");
    }
}
