//! The cookie that lists a device's players.

use super::{family, games_of_each};
use crate::support::{Player, Server, eventually};

fn set_cookies(device: &Player, playing: &str, list: &str) {
    *device.cookie.lock().unwrap() = format!("nim_player={playing}; nim_players={list}");
}

#[test]
fn it_has_the_attributes_of_the_players_cookie_and_anyones_post_renews_both() {
    for args in [&[][..], &["--public-url", "https://example.org/nim"]] {
        let server = Server::with(args);
        let (device, games) = family(&server, 2);
        for (number, games) in (1..).zip(&games) {
            let switched = device.post_body("/players", format!("action=switch&player={number}"));
            let moved = device.post_body(&games[0], "action=undo&revision=2");
            for answer in [switched, moved] {
                let [playing, list] = ["nim_player=", "nim_players="].map(|name| {
                    let cookie = answer.cookies().into_iter().find(|it| it.starts_with(name));
                    cookie.expect(name).split_once(';').unwrap().1
                });
                assert!(list.contains("Max-Age=34560000; HttpOnly"), "{list}");
                assert_eq!(list, playing);
            }
            assert_eq!(device.get("/players").cookies(), [""; 0]);
        }
    }
}

#[test]
fn no_id_is_in_a_page_or_an_address() {
    let server = Server::start();
    let (device, games) = family(&server, 3);
    let left_open = device.get("/daily").press("first");
    let list = device.cookie_value("nim_players");
    let ids = Vec::from_iter(list.split('.').map(|entry| entry.split_once(':').unwrap().1));
    assert_eq!(ids.len(), 3);
    let mut answers =
        vec![device.post_body("/players", "action=switch&player=1"), device.send(&left_open)];
    let paths = ["/", "/players", "/players/frog/remove", "/games/delete", &games[1][0]];
    answers.extend(paths.map(|path| device.get(path)));
    for answer in answers {
        let shown = [answer.header("location"), &answer.body].concat().replace('-', "");
        for piece in ids.iter().flat_map(|id| [&id[..8], &id[24..]]) {
            assert!(!shown.contains(piece), "{}", answer.path);
        }
    }
}

#[test]
fn with_the_players_cookie_mangled_or_lost_the_list_still_has_everyone() {
    let server = Server::start();
    for count in [2, 8] {
        let (device, games) = family(&server, count);
        let list = device.cookie_value("nim_players");
        for playing in
            ["", "junk", &device.cookie_value("nim_player")[1..], &uuid::Uuid::new_v4().to_string()]
        {
            set_cookies(&device, playing, &list);
            assert_eq!(device.get("/").cookies(), [""; 0]);
            assert_eq!(games_of_each(&device)[..count], games, "{playing}");
        }
    }
}

#[test]
fn damage_anywhere_in_the_list_costs_at_most_one_player_and_never_the_one_playing() {
    let server = Server::start();
    let (device, games) = family(&server, 3);
    let (playing, list) = (device.cookie_value("nim_player"), device.cookie_value("nim_players"));
    for place in 0..list.len() {
        for damage in ["", "0", "é"] {
            set_cookies(&device, &playing, &[&list[..place], damage, &list[place + 1..]].concat());
            let renewed = device.post_body(&games[2][0], "action=take&revision=1&move=A1");
            assert_eq!(renewed.status, 303);
            let kept = device.cookie_value("nim_players");
            let ids = list.split('.').map(|entry| entry.split_once(':').unwrap().1);
            assert!(ids.filter(|id| kept.contains(id)).count() >= 2, "{place}: {kept}");
        }
    }
    for list in ["", "junk", &"fox:".repeat(1000)] {
        set_cookies(&device, &playing, list);
        assert_eq!(games_of_each(&device), games[2..]);
    }
}

#[test]
fn a_player_whom_the_server_forgets_keeps_their_place_and_so_do_the_others() {
    let server = Server::start();
    let (device, games) = family(&server, 3);
    let idle = games[0][0].rsplit('/').next().unwrap().replace('-', "");
    server.database().run(&format!("UPDATE games SET played_at = 1 WHERE id = x'{idle}'"));
    device.switch_to(1);
    let server = Server::inside(server.stop(), &["--forget-after-days", "30"]);
    eventually(|| (server.game_count() == 2).then_some(()));
    assert_eq!(games_of_each(&device.at(&server)), [&[], &games[1][..], &games[2]]);
}

#[test]
fn lynx_is_shown_the_page_of_the_player_that_it_has_just_switched_to() {
    let server = Server::start();
    let (mut device, games) = family(&server, 2);
    device.headers = vec![("user-agent", "Lynx/2.9.0".into())];
    let front = device.send(&device.get("/players").press("1"));
    assert_eq!((front.status, front.game_path()), (200, &*games[0][0]));
    assert_eq!(device.add_player().all("button[name=player]").len(), 3);
}

#[test]
fn a_browser_that_keeps_no_cookie_is_told_so() {
    let server = Server::start();
    let added = server.player().post_body("/players", "action=add");
    assert_eq!(server.player().get(added.header("location")).status, 403);
}
