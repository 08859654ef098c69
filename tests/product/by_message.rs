//! Playing by message on the board, and joining at `/import`.

use crate::support::Seat::{A, B};
use crate::support::Status::{ToMove, Won};
use crate::support::{Ending, Server, assert_has, sample};

#[test]
fn two_browsers_play_a_whole_game_by_pasting() {
    let server = Server::start();
    let (host, guest) = (server.player(), server.player());
    let hosted = host.start("opponent=message&starter=opponent");
    let challenge = host.outgoing(&hosted);
    assert_has(
        &challenge,
        "Total: 12 objects\n\nRules: Misère (last to take loses). You go first!",
    );
    let joined = guest.press(&guest.import(&challenge), "start");

    let (mut mover, mut waiter) = ((&guest, joined), (&host, hosted));
    while mover.1.can_press("take") {
        mover.1 = mover.0.take_best(&mover.1);
        waiter.1 = waiter.0.receive(&waiter.1, &mover.0.outgoing(&mover.1));
        assert_eq!(mover.0.game(&mover.1).heaps, waiter.0.game(&waiter.1).heaps);
        std::mem::swap(&mut mover, &mut waiter);
    }
    assert_eq!(host.game(&host.get("/")).status, Won(B));
    let won = guest.get("/");
    let game = guest.game(&won);
    assert_eq!((game.status, game.heaps.iter().sum()), (Won(A), 1));
    assert_has(&guest.outgoing(&won), "I win!");

    let last_heap = ["A", "B", "C"][game.heaps.iter().position(|&size| size == 1).unwrap()];
    let tidied = guest.game(&guest.receive(&won, &format!("I take 1 from {last_heap}")));
    assert_eq!((tidied.status, tidied.heaps), (Won(A), vec![0, 0, 0]));
    let mut scores = server.database().scores();
    scores.sort();
    assert_eq!(scores, ["message|||0|1", "message|||1|0"]);
}

#[test]
fn a_browser_plays_a_whole_game_against_reply() {
    let server = Server::start();
    let player = server.player();
    let mut page = player.start("heaps=1,3,5,7&ending=normal&opponent=message&starter=opponent");
    while page.can_press("read") {
        let answer = player.post_body("/reply", player.outgoing(&page));
        page = player.take_best(&player.receive(&page, &answer.body));
    }
    assert_eq!(player.game(&page).status, Won(A));
    assert_has(&player.post_body("/reply", player.outgoing(&page)).body, "You win!");
}

#[test]
fn the_message_is_offered_three_ways() {
    let server = Server::start();
    let player = server.player();
    let page = player.start_awaiting_sample();
    let message = player.get_text(page.link_to("/message"));
    assert_has(&message, "Move: Pile D: remove 3\n");
    assert_eq!(page.raw_text("pre"), message);
    let body = page.link_to("mailto:").strip_prefix("mailto:?subject=Nim&body=").unwrap();
    let body = percent_encoding::percent_decode_str(body).decode_utf8().unwrap();
    assert_eq!(body, message.replace('\n', "\r\n"));
}

#[test]
fn the_same_paste_twice_changes_nothing_and_undo_takes_back_one_move() {
    let server = Server::start();
    let player = server.player();
    let own = player.receive(&player.start_awaiting_sample(), &sample("first-move"));
    assert!(own.has("[role=status]"));
    let out_of_turn = own.press("undo").forging("action", "take").forging("move", "A1");
    assert_eq!(player.send(&out_of_turn).status, 422);
    assert_eq!(player.game(&own).moves, ["D3"]);

    for _ in 0..2 {
        let played = player.receive(&own, &sample("top-posted"));
        let game = player.game(&played);
        assert_eq!((game.heaps, game.status), (vec![2, 5, 1, 6], ToMove(A)));
        assert!(!played.has("[role=status]"));
    }
    let answered = player.take(&player.get("/"), "A1");
    let again = player.receive(&answered, &sample("mid-game"));
    assert!(again.has("[role=status]"));
    assert_eq!(player.game(&player.press(&again, "undo")).heaps, [2, 5, 1, 6]);
}

#[test]
fn a_refused_paste_stays_in_the_box_with_its_error() {
    let server = Server::start();
    let player = server.player();
    let page = player.start_awaiting_sample();
    let paste = |text: &str| player.send(&page.press("read").with("message", text));
    for text in [
        sample("tally-disagrees"),
        sample("state-disagrees"),
        format!("\n{}</textarea>", sample("too-many")),
        sample("two-heaps"),
        sample("bare-numbers"),
    ] {
        let refused = paste(&text);
        assert_eq!((refused.status, player.game(&refused).heaps), (422, vec![2, 5, 7, 6]));
        assert_eq!(refused.description("textarea[aria-invalid]"), refused.text("[role=alert]"));
        assert_eq!(refused.raw_text("textarea"), text);
        assert_eq!(refused.attrs("main [name=action]", "value")[0], "read", "it must come first");
    }
    let undone = player.press(&page, "undo");
    assert_eq!(paste(&sample("mid-game")).status, 409);
    player.take(&undone, "D3");
    let stale = paste(&sample("mid-game"));
    assert_eq!((stale.status, stale.raw_text("textarea")), (409, sample("mid-game")));
}

#[test]
fn joining_lets_the_player_settle_what_the_message_leaves_open() {
    let server = Server::start();
    let player = server.player();
    let refused = player.import(&sample("move-only"));
    assert_eq!((refused.status, refused.raw_text("textarea")), (422, sample("move-only")));
    assert_eq!(player.import("Pile A: 0").status, 422);

    let open = player.import(&sample("mid-game"));
    let chosen = ["opponent", "ending", "next"].map(|name| open.field(name));
    assert_eq!((chosen, server.game_count()), (["message", "misere", "me"], 0));
    let form = open.press("start").with("ending", "normal").with("opponent", "optimal");
    let page = player.submit(&form);
    let game = player.game(&page);
    assert_eq!((game.heaps, game.ending), (vec![2, 5, 1, 6], Ending::Normal));
    assert_eq!(player.submit(&form).path, page.path);
    assert_eq!(player.game(&player.submit(&form.clone().with("max_take", "6"))).max_take, Some(6));
    assert_eq!(player.game(&player.submit(&form.with("next", "opponent"))).moves.len(), 2);

    let stated = player.import(&sample("challenge-normal"));
    assert_eq!(stated.field("ending"), "normal");
    assert_eq!(player.game(&player.press(&stated, "start")).ending, Ending::Normal);
    let over = player.press(&player.import(&sample("last-stone")), "start");
    assert_eq!(player.game(&over).status, Won(B));
}

#[test]
fn a_games_text_carries_it_to_another_browser() {
    let server = Server::start();
    let (old, new) = (server.player(), server.player());
    let game = old.start("heaps=3,4,9&max_take=4&ending=misere&opponent=local&starter=opponent");
    let text = old.get_text(old.take_all(game, "C4 A1 B2").link_to("/text"));
    let carried = new.press(&new.import(&text), "start");
    assert_eq!(new.get_text(carried.link_to("/text")), text);
    assert_eq!(new.game(&new.press(&carried, "undo")).heaps, [2, 4, 5]);

    // Back, cut the text short, and submit.
    let form = new.import(&text).press("start");
    new.submit(&form);
    let shorter = form.with("message", text.split("Move: Pile A").next().unwrap());
    assert_eq!(new.game(&new.press(&new.submit(&shorter), "start")).heaps, [3, 4, 5]);
}

#[test]
fn the_list_shows_which_games_await_the_player() {
    let server = Server::start();
    let player = server.player();
    let answered = player.receive(&player.start_awaiting_sample(), &sample("mid-game"));
    let sent = player.start("opponent=message&starter=opponent&opponent_name=School");
    let list = player.get("/games");
    assert_eq!(list.listed_games(), [&sent.path, &answered.path]);
    assert_eq!(player.get(list.link_to("show=awaiting")).listed_games(), [&answered.path]);
}
