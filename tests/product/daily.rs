//! The daily game. The change of day and the streak are tested with a clock in `src/play/daily.rs`.

use crate::support::Seat::{A, B};
use crate::support::Status::Won;
use crate::support::{Server, assert_has};

const DAY: &str = "/daily/2025-10-08";

#[test]
fn today_has_a_dated_address_and_later_days_have_no_game() {
    let server = Server::start();
    let player = server.player();
    let today = player.get("/daily");
    assert_eq!(player.get(&today.press("first").path).heap_labels(), today.heap_labels());
    for date in ["9999-01-01", "2025-02-30", "1969-12-31", "today"] {
        assert_eq!(player.get(&format!("/daily/{date}")).status, 404, "{date}");
        assert_eq!(player.post_body(&format!("/daily/{date}"), "action=first").status, 404);
    }
    assert_eq!(player.post_body(DAY, "").status, 422);
    assert_eq!(player.get("/daily/1970-01-01").status, 200);
    assert_eq!(server.game_count(), 0);
}

#[test]
fn it_is_the_same_game_for_everyone_with_no_help_and_is_not_the_next_setup() {
    let server = Server::start();
    let [one, other] = [server.player(), server.player()];
    let page = one.press(&one.get(DAY), "second");
    assert_eq!(one.game(&page), other.game(&other.press(&other.get(DAY), "second")));
    let moved = one.take_best(&page);
    assert!(!moved.has_link_to("hint=") && !moved.has_link_to("groups="));
    assert_eq!(one.send(&moved.press("take").forging("action", "undo")).status, 422);
    assert_eq!(one.get("/new").field("hints"), "on");
    assert_eq!(one.get(DAY).link_to("/games/"), page.path);
}

#[test]
fn the_first_try_stands_whatever_comes_after() {
    let server = Server::start();
    let mut results = Vec::new();
    for sides in [["first", "second"], ["second", "first"]] {
        let player = server.player();
        let ends = sides.map(|side| player.play_out(player.press(&player.get(DAY), side)));
        let [first, second] = ends.each_ref().map(|end| player.game(end).status);
        assert!([first, second] == [Won(A), Won(B)] || [first, second] == [Won(B), Won(A)]);
        player.post_body(&ends[0].path, "action=delete");

        let result = player.get(ends[1].link_to("/daily/")).raw_text("pre");
        assert_has(&result, &format!("{}{DAY}", server.url()));
        assert_eq!(
            server.database().rows("SELECT won FROM progress"),
            [u8::from(first == Won(A)).to_string()]
        );
        results.push(result);
        player.post_body("/games/delete", "");
        assert!(!player.get(DAY).has("pre"));
    }
    assert_ne!(results[0], results[1]);
}

#[test]
fn deleting_an_unfinished_first_try_loses_it() {
    let server = Server::start();
    let player = server.player();
    let moved = player.take_best(&player.press(&player.get(DAY), "first"));
    player.post_body(&moved.path, "action=delete");
    assert_eq!(server.database().rows("SELECT kind, won FROM progress"), ["daily|0"]);
    assert!(player.get(DAY).can_press("first"));
}
