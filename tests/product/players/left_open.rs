//! A page that one player left open, and a link to their game.

use std::fs;
use std::path::Path;

use super::{everything_stored, family, games_of_each};
use crate::support::{Page, Player, Server, Submission, sample};

/// Each kind of form that stores or deletes something, on pages that are drawn now.
fn open_tabs(device: &Player) -> Vec<(Page, Submission)> {
    let stored = device.take(&device.start("heaps=5,5&opponent=optimal"), "A1").path;
    let over = device.take(&device.start("heaps=1,2&opponent=optimal"), "A1").path;
    let by_message = device.start_awaiting_sample().path;
    let tab = |path: &str, button: &str, field: Option<(&str, &str)>| {
        let page = device.get(path);
        let form =
            field.into_iter().fold(page.press(button), |form, (name, to)| form.with(name, to));
        (page, form)
    };
    let understood = device.import("Pile A: 3");
    let joining = understood.press("start");
    vec![
        tab(&stored, "take", Some(("move", "A1"))),
        tab(&stored, "restart", None),
        tab(&format!("{over}/review"), "retry", None),
        tab(&by_message, "read", Some(("message", &sample("mid-game")))),
        tab(&format!("{by_message}/opponent"), "name", Some(("opponent_name", "Team"))),
        tab("/learn/9", "take", Some(("move", "A1"))),
        tab("/learn/11", "first", None),
        tab("/learn/30?question=4", "take", Some(("move", "A1"))),
        tab("/climb/count", "trap", None),
        tab("/daily", "first", None),
        tab("/puzzles/1", "take", Some(("move", "C4"))),
        tab("/puzzles/2", "skip", None),
        tab("/new", "start", None),
        (understood, joining),
        tab(&format!("{over}/delete"), "delete", None),
        tab("/learn/reset", "delete", None),
        tab("/games/delete", "delete", None),
    ]
}

#[test]
fn it_never_plays_for_the_next_player_and_works_again_after_switching_back() {
    for args in [&[][..], &["--public-url", "http://example.org/nim"]] {
        let server = Server::with(args);
        let device = server.player();
        // They are left open before there is a second player.
        for (page, form) in open_tabs(&device) {
            if device.get("/players").can_press("2") {
                device.switch_to(2);
            } else {
                device.add_player();
                device.win_lesson(15);
            }
            let before = everything_stored(&server);
            let refused = device.send(&form);
            assert_eq!((refused.status, refused.cookies().len()), (409, 0), "{}", page.path);
            assert_eq!(everything_stored(&server), before, "{}", page.path);

            device.press(&refused, "1");
            device.submit(&form);
            assert_ne!(everything_stored(&server), before, "{}", page.path);
        }
        assert_eq!(server.database().rows("SELECT kind, number FROM progress"), ["lesson|15"]);
    }
}

#[test]
fn switching_back_shows_the_same_board_or_question_though_nothing_of_it_was_stored() {
    let server = Server::start();
    let (device, _) = family(&server, 2);
    for path in ["/learn/9", "/learn/30?question=4", "/climb/win", "/puzzles/1"] {
        let left = device.get(path);
        device.switch_to(1);
        let refused = device.send(&left.press("take").with("move", left.moves()[0]));
        let again = device.press(&refused, "2");
        assert_eq!(
            [again.text("title"), again.text("header")],
            [left.text("title"), left.text("header")]
        );
        assert_eq!(again.heap_labels(), left.heap_labels(), "{path}");
    }
}

/// The next player would otherwise win a quiz by its last question, or lose everything by Back.
#[test]
fn what_was_begun_does_not_go_on_for_the_next_player_by_a_link_or_a_reload() {
    let server = Server::start();
    let (device, _) = family(&server, 2);
    let right = device.answer_rightly(&device.get("/learn/30?question=3"));
    let last_question = device.get(right.next_question().unwrap());
    let previewed = device.press(&last_question, "A");
    let reason = device.climb("/climb/count", "+");
    device.win_lesson(15);
    let [hint, delete_all, reset] =
        [("/learn/2", "hint=1"), ("/games", "/games/delete"), ("/learn", "/reset")]
            .map(|(path, link)| device.get(path).link_to(link).to_owned());
    let (other_device, _) = family(&server, 2);
    for link in [
        &right.path,
        &last_question.path,
        &previewed.path,
        &reason.path,
        reason.link_to("after="),
        &hint,
        &delete_all,
        &reset,
    ] {
        device.switch_to(1);
        let refused = device.get(link);
        assert_eq!(refused.status, 409, "{link}");
        assert_eq!(device.press(&refused, "2").path, link);
        assert_eq!([&other_device, &server.player()].map(|it| it.get(link).status), [200, 200]);
    }
}

#[test]
fn a_browsers_very_first_page_is_its_first_players() {
    let server = Server::start();
    let device = server.player();
    let first_move = device.get("/").press("take").with("move", "A1");
    device.add_player();
    device.press(&device.send(&first_move), "1");
    device.submit(&first_move);
    assert_eq!(games_of_each(&device), [vec![first_move.path], vec![]]);
}

#[test]
fn a_removed_players_page_plays_for_nobody_even_one_who_has_their_animal() {
    let server = Server::start();
    let (device, _) = family(&server, 2);
    let forms = [device.get("/daily").press("first"), device.get("/games/delete").press("delete")];
    device.remove_player("frog");
    for _ in ["one player left", "a new Frog"] {
        let before = everything_stored(&server);
        assert_eq!(forms.each_ref().map(|form| device.send(form).status), [409, 409]);
        assert_eq!(everything_stored(&server), before);
        device.add_player();
    }
}

#[test]
fn a_link_to_another_players_game_offers_to_switch_and_a_strangers_is_not_here() {
    let server = Server::start();
    let ((device, games), (_, strangers)) = (family(&server, 2), family(&server, 1));
    for tail in ["", "?hint=1", "/review", "/delete"] {
        let link = format!("{}{tail}", games[0][0]);
        let offer = device.get(&link);
        assert!(offer.status == 409 && offer.heap_labels().is_empty(), "{link}");
        assert_eq!(device.press(&offer, "2").path, "/");
        assert_eq!(device.press(&offer, "1").path, link);
        device.switch_to(2);
    }
    let unknown = device.get(&format!("/games/{}", uuid::Uuid::new_v4()));
    let strangers = device.get(&strangers[0][0]);
    assert_eq!((strangers.status, strangers.text("main")), (404, unknown.text("main")));
}

/// So that a new form cannot be forgotten. Those of `/players` are the whole device's.
#[test]
fn every_form_that_posts_says_whose_page_it_is_on() {
    fn count_in(path: &Path) -> usize {
        if path.is_dir() {
            return fs::read_dir(path).unwrap().map(|entry| count_in(&entry.unwrap().path())).sum();
        }
        let template = fs::read_to_string(path).unwrap();
        let forms =
            template.split("<form").skip(1).filter(|form| form.contains(r#"method="post""#));
        let forms = Vec::from_iter(forms.filter(|form| !form.contains("t.urls.change_players()")));
        assert!(forms.iter().all(|form| form.contains("t.drawn_for()")), "{}", path.display());
        forms.len()
    }
    assert!(count_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("templates")) > 15);
}
