//! Adding, switching and removing.

use std::collections::BTreeSet;

use super::{everything_stored, family, games_of_each, play_some_of_everything};
use crate::support::{Player, Server};

const IN_HEADER: &str = "header a[href='/players']";

#[test]
fn someone_alone_is_offered_it_under_games_and_learn_and_meets_it_nowhere_else() {
    let server = Server::start();
    let device = server.player();
    let game = play_some_of_everything(&device);
    for path in ["/games", "/learn", "/learn/reset"] {
        assert!(device.get(path).has_link_to("/players"), "{path}");
    }
    for path in ["/", &game, "/new", "/daily", "/puzzles", "/games/delete", "/privacy"] {
        assert!(!device.get(path).has("[href*=players], .animal"), "{path}");
    }
    assert!(!device.cookie.lock().unwrap().contains("nim_players"));

    device.add_player();
    for path in ["/", "/new", "/daily", "/rules", "/nowhere"] {
        assert!(device.get(path).has(IN_HEADER), "{path}");
    }
    assert!(!device.remove_player("frog").has(IN_HEADER));
}

#[test]
fn what_a_browser_had_stays_its_first_players_and_the_second_begins_with_nothing() {
    let server = Server::start();
    let device = server.player();
    play_some_of_everything(&device);
    let pages = ["/games", "/learn", "/learn/count", "/puzzles", "/daily/2026-10-07"];
    let seen_by = |player: &Player| {
        pages.map(|path| {
            let page = player.get(path);
            page.texts("main :is(h1, table, .card, .list)").concat().replace(char::is_numeric, "")
        })
    };
    let (id, stored, seen) =
        (device.cookie_value("nim_player"), everything_stored(&server), seen_by(&device));

    device.add_player();
    assert_ne!(device.cookie_value("nim_player"), id);
    assert_eq!(seen_by(&device), seen_by(&server.player()));
    for (firsts, seconds) in seen.iter().zip(seen_by(&device)) {
        assert_ne!(*firsts, seconds);
    }
    device.switch_to(1);
    assert_eq!((device.cookie_value("nim_player"), seen_by(&device)), (id, seen));
    assert_eq!(everything_stored(&server), stored);
}

#[test]
fn there_is_room_for_eight_and_each_has_an_animal_of_their_own() {
    let server = Server::start();
    let (device, games) = family(&server, 8);
    let page = device.get("/players");
    let pictures = BTreeSet::from_iter(page.all("main svg").iter().map(|svg| svg.html()));
    let names = BTreeSet::from_iter(page.texts("button[name=player]"));
    assert_eq!((pictures.len(), names.len(), page.can_press("add")), (8, 8, false));
    let refused = device.post_body("/players", "action=add");
    assert_eq!((refused.status, refused.cookies().len()), (422, 0));
    assert_eq!(games_of_each(&device), games);
}

#[test]
fn removing_asks_first_and_deletes_all_of_that_players_and_nothing_else() {
    // The one who is removed is playing, or is not.
    for playing in [1, 2] {
        let server = Server::start();
        let device = server.player();
        device.add_player();
        play_some_of_everything(&device);
        let seconds = everything_stored(&server);
        device.switch_to(1);
        let gone = play_some_of_everything(&device);
        device.switch_to(playing);

        let asked = device.get("/players/fox/remove");
        assert_eq!(everything_stored(&server).len(), 2 * seconds.len());
        let left = device.press(&asked, "remove");
        assert_eq!(everything_stored(&server), seconds);
        assert_eq!(left.texts("button[name=player]"), ["Frog"]);
        assert_eq!((device.get("/games").listed_games().len(), device.get(&gone).status), (2, 404));
        assert_eq!(device.get(&asked.path).path, "/players");
    }
}

#[test]
fn deleting_all_and_forgetting_lessons_leave_the_others_and_the_player_stays() {
    let server = Server::start();
    let device = server.player();
    play_some_of_everything(&device);
    let firsts = everything_stored(&server);
    device.add_player();
    play_some_of_everything(&device);
    device.press(&device.get("/learn/reset"), "delete");
    device.press(&device.get("/games/delete"), "delete");
    assert_eq!(everything_stored(&server), firsts);
    assert_eq!(Vec::from_iter(games_of_each(&device).iter().map(Vec::len)), [2, 0]);
}

/// Each would otherwise act on whoever now has that number.
#[test]
fn a_form_from_before_the_players_changed_does_nothing() {
    let server = Server::start();
    let (device, games) = family(&server, 3);
    let (list, asked) = (device.get("/players"), device.get("/players/fox/remove"));
    device.press(&asked, "remove");
    for form in [asked.press("remove"), list.press("1"), list.press("add")] {
        let refused = device.send(&form);
        assert_eq!((refused.status, refused.cookies().len()), (409, 0), "{form:?}");
        assert_eq!(refused.texts("button[name=player]"), ["Frog", "Fish"]);
    }
    assert_eq!(games_of_each(&device), games[1..]);
}

#[test]
fn a_program_counts_the_players_from_one_and_is_told_what_it_got_wrong() {
    let server = Server::start();
    let (program, games) = family(&server, 3);
    for (form, status) in [
        ("", 422),
        ("action=rename", 422),
        ("action=switch", 422),
        ("action=switch&player=0", 422),
        ("action=remove&player=4", 422),
        ("action=remove&player=-1", 422),
        ("action=remove&player=99999999999999999999", 422),
        ("action=remove&player=1&player=2", 400),
    ] {
        let refused = program.post_body("/players", form);
        assert_eq!((refused.status, refused.cookies().len()), (status, 0), "{form}");
    }
    assert_eq!(program.post_body("/players", "action=remove&player=2").status, 303);
    assert_eq!(program.post_body("/players", "action=switch&player=+٢+").status, 303);
    // It sends no field that says whose page it was on.
    assert_eq!(program.post_body(&games[2][0], "action=undo&revision=2").status, 303);

    assert_eq!(program.post_body("/players", "action=remove&player=2").status, 303);
    assert_eq!(program.post_body("/players", "action=remove&player=1").status, 422);
    assert_eq!(games_of_each(&program), games[..1]);
}

#[test]
fn a_switch_leads_only_to_a_page_of_this_server() {
    for (args, home) in [(&[][..], "/"), (&["--public-url", "http://example.org/nim"], "/nim/")] {
        let server = Server::with(args);
        let (device, _) = family(&server, 2);
        let leads_to = |page: &str| {
            let form = device.get("/players").press("1").forging("page", page);
            device.send(&form).header("location").to_owned()
        };
        assert_eq!(
            leads_to(&format!("{home}learn/17?question=2")),
            format!("{home}learn/17?question=2")
        );
        let long = format!("{home}{}", "a".repeat(3000));
        for page in
            ["", "//a.test", "/\\a.test", "/\t/a.test", "http://a.test/", "/nim/\r\nA: b", &long]
        {
            assert_eq!(leads_to(page), home, "{page}");
        }
    }
}
