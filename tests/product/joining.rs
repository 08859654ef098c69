//! What `/import` shows of a message, and what the player may overrule.

use crate::support::Seat::{A, B};
use crate::support::Status::{ToMove, Won};
use crate::support::{Ending, Server, assert_has, sample};

#[test]
fn the_ending_and_the_limit_are_controls_beside_their_lines() {
    let server = Server::start();
    let player = server.player();
    let text = "Fancy normal play?\nTake up to 3.\nPile A: 5\nPile B: 9";
    let page = player.import(text);
    assert_eq!([page.field("ending"), page.field("max_take")], ["normal", "3"]);
    assert_eq!(page.texts("[id$=source] bdi"), ["Fancy normal play?", "Take up to 3."]);
    let form = page.press("start").with("ending", "misere").with("max_take", "");
    let game = player.game(&player.submit(&form));
    assert_eq!((game.ending, game.max_take), (Ending::Misere, None));

    // A program's fields count only where the message has none.
    let game = player.game(&player.submit(&form.without("terms").without("id")));
    assert_eq!((game.ending, game.max_take), (Ending::Normal, Some(3)));
}

#[test]
fn a_refusal_keeps_the_form() {
    let server = Server::start();
    let player = server.player();
    let unclear = player.import(&sample("ending-denied"));
    assert_eq!((unclear.status, unclear.has("[name=ending][checked]")), (422, false));
    assert_eq!(player.send(&unclear.press("start")).status, 422);
    let chosen = player.submit(&unclear.press("start").with("ending", "misere"));
    assert_eq!(player.game(&chosen).heaps, [2, 6, 7]);

    let form = player.import(&sample("mid-game")).press("start").with("opponent_name", "Pat");
    let limited = player.send(&form.clone().with("max_take", "2").with("ending", "normal"));
    let kept = ["max_take", "ending", "opponent_name"].map(|name| limited.field(name));
    assert_eq!((limited.status, kept), (422, ["2", "normal", "Pat"]));
    let spoilt = player.send(&form.with("message", "hello"));
    assert_eq!((spoilt.status, spoilt.field("opponent_name")), (422, "Pat"));
}

#[test]
fn history_is_not_joined_past_new_text_and_a_pile_that_grew_is_pointed_out() {
    let server = Server::start();
    let player = server.player();
    assert_eq!(player.import(&sample("unread-above-quote")).status, 422);
    let grown = player.import(&sample("state-against-history"));
    assert_eq!(grown.status, 200);
    assert_has(&grown.text("section"), "Pile B: |||||| (6)");
}

#[test]
fn a_game_by_message_arrives_as_one_and_finished_if_it_was() {
    let server = Server::start();
    let (old, new) = (server.player(), server.player());
    let going = old.start_awaiting_sample();
    let won = old.take(&old.start("heaps=3&opponent=message"), "A2");
    let resigned = old.start_awaiting_sample();
    old.post_body(&resigned.path, "action=resign&revision=2&side=me");
    for (page, status) in [(&going, ToMove(B)), (&won, Won(A)), (&resigned, Won(B))] {
        let text = old.get_text(&format!("{}/text", page.path));
        let carried = new.press(&new.import(&text), "start");
        assert_eq!(server.database().game(&carried.path, "opponent"), "message");
        assert_eq!(new.game(&carried).status, status);
        assert_eq!(new.get_text(carried.link_to("/text")), text);
    }

    // Version 0.1 did not say how a game was played, but its winner can tell.
    let text = old.get_text(won.link_to("/text")).replace("Played by message.\n", "");
    assert_eq!(new.game(&new.press(&new.import(&text), "start")).status, Won(A));
    server.database().assert_sound();
}

#[test]
fn an_answer_leads_to_the_game_that_it_continues() {
    let server = Server::start();
    let (player, other) = (server.player(), server.player());
    let waiting = player.start_awaiting_sample();
    player.take(&player.start("heaps=2,5,7,9&opponent=message"), "D2");
    for name in ["mid-game", "top-posted", "mid-game"] {
        let page = player.press(&player.import(&sample(name)), "read");
        assert_eq!(page.game_path(), waiting.path, "{name}");
        assert_eq!(player.game(&page).moves, ["D3", "C6"]);
    }
    assert!(!other.import(&sample("mid-game")).has("[name=revision]"));
    assert!(!player.import(&sample("challenge")).has("[name=revision]"));
    assert_eq!(server.game_count(), 2);
}

#[test]
fn every_game_that_a_message_fits_is_offered_and_so_is_the_one_that_sent_it() {
    let server = Server::start();
    let player = server.player();
    let games = [player.start_awaiting_sample(), player.start_awaiting_sample()];
    let record = player.get_text(&format!("{}/text", games[0].path));
    for text in [sample("mid-game"), player.outgoing(&games[0]), record] {
        let page = player.import(&text);
        let offered = page.attrs("form:has([name=revision])", "action");
        assert!(games.iter().all(|game| offered.contains(&game.path.as_str())), "{text}");
    }
    let long = format!("{}{}", sample("mid-game"), "Ho hum.\n".repeat(5000));
    assert_eq!(player.import(&long).all("[name=revision]").len(), 1, "each holds the whole text");
}
