//! The daily game. The change of day and the streak are tested with a clock in `src/play/daily/tests.rs`.

use crate::support::Seat::{A, B};
use crate::support::Status::Won;
use crate::support::{Page, Server, assert_has};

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
        assert_eq!(server.database().scores(), [""; 0], "practice is not scored");
        results.push(result);
        player.post_body("/games/delete", "");
        assert!(!player.get(DAY).has("pre"));
    }
    assert_ne!(results[0], results[1]);
}

#[test]
fn choosing_a_side_begins_the_first_try_and_every_way_to_another_leads_back_to_it() {
    let server = Server::start();
    let player = server.player();
    let (tab, other_tab) = (player.get(DAY), player.get(DAY));
    let begun = player.press(&tab, "second");
    assert_eq!(player.get("/games").listed_games(), [&begun.path]);
    let back = player.get(DAY);
    assert!(!back.can_press("first"));
    assert_eq!(back.link_to("/games/"), begun.path);

    for form in [tab.press("first"), other_tab.press("first"), other_tab.press("second")] {
        assert_eq!(player.send(&form).header("location"), begun.path);
    }
    for action in ["action=restart", "action=rematch"] {
        assert_eq!(player.post_body(&begun.path, action).header("location"), begun.path);
    }
    assert_eq!((server.game_count(), player.game(&begun).starter), (1, B));
}

/// These zones are 25 hours apart, so to move from one to the other is to pass midnight.
#[test]
fn a_try_that_was_promised_to_count_is_not_begun_once_its_day_has_ended() {
    let server = Server::with(&["--time-zone", "Pacific/Pago_Pago"]);
    let (late, in_time) = (server.player(), server.player());
    let form = late.get("/daily").press("first");
    let begun = in_time.get("/daily").press("first");
    let game = in_time.submit(&begun).path;

    let server = Server::inside(server.stop(), &["--time-zone", "Pacific/Kiritimati"]);
    let (late, in_time) = (late.at(&server), in_time.at(&server));
    let refused = late.send(&form);
    assert_eq!((refused.status, refused.has("[role=alert]"), server.game_count()), (409, true, 1));
    assert!(refused.press("first").path > form.path);
    assert_eq!(in_time.send(&begun).header("location"), game);

    // Today's game counts, and the day that has ended can still be played from its own page.
    late.press(&refused, "first");
    late.press(&late.get(&form.path), "first");
    let tries = server.database().rows("SELECT on_time FROM progress ORDER BY played_at");
    assert_eq!(tries, ["1", "1", "0"]);
}

#[test]
fn only_the_first_try_is_scored_and_what_follows_it_is_practice() {
    let server = Server::start();
    let player = server.player();
    let form = player.get(DAY).press("first");
    let end = player.play_out(player.submit(&form));
    assert_eq!(player.submit(&form).path, end.path, "one form makes one game");
    let (scores, result) = (server.database().scores(), player.get(DAY).raw_text("pre"));
    assert_eq!(scores.len(), 1);
    for action in ["action=restart", "action=rematch"] {
        let practice = player.get(player.post_body(&end.path, action).header("location"));
        assert!(practice.path != end.path && !practice.can_press("undo"));
        player.play_out(practice);
    }
    assert_eq!((server.database().scores(), player.get(DAY).raw_text("pre")), (scores, result));
    server.database().assert_sound();
}

#[test]
fn analysis_is_not_offered_until_the_first_try_is_over() {
    let server = Server::start();
    let player = server.player();
    let offers = |page: &Page| page.has("a[href*='/analysis'], a[href*='/teach']");
    let before = player.get(DAY);
    let begun = player.press(&before, "first");
    assert!(![&before, &begun, &player.get(DAY)].into_iter().any(offers));
    assert!(!player.get("/").has_link_to("/analysis"));
    assert!(offers(&player.get(player.play_out(begun).link_to("/review"))));
    assert!(offers(&player.get(DAY)));
}

#[test]
fn deleting_an_unfinished_first_try_gives_it_up_even_if_it_is_damaged() {
    let server = Server::start();
    for moves in ["", "Z9"] {
        let player = server.player();
        let begun = player.press(&player.get(DAY), "first");
        server.database().run(&format!("UPDATE games SET moves = '{moves}'"));
        player.post_body(&begun.path, "action=delete");
        assert_eq!(
            server.database().rows("SELECT kind, won, gave_up FROM progress"),
            ["daily|0|1"]
        );
        assert!(player.get(DAY).can_press("first"));
        player.post_body("/games/delete", "");
    }
}
