//! What `/import` shows of a message, and what the player may overrule.

use crate::support::Seat::{A, B};
use crate::support::Status::{ToMove, Won};
use crate::support::{Ending, Page, Server, assert_has, sample};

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
        let carried = new.carry(&text);
        assert_eq!(server.database().game(&carried.path, "opponent"), "message");
        assert_eq!(new.game(&carried).status, status);
        assert_eq!(new.get_text(carried.link_to("/text")), text);
    }

    // Version 0.1 did not say how a game was played, but its winner can tell.
    let text = old.get_text(won.link_to("/text")).replace("Played by message.\n", "");
    assert_eq!(new.game(&new.carry(&text)).status, Won(A));
    server.database().assert_sound();
}

#[test]
fn start_on_a_changed_text_previews_it_under_its_own_terms() {
    let server = Server::start();
    let player = server.player();
    let first = player.import("Normal play\nTake limit: 3\nStarting position: 9, 9\nI go first!");
    let second = player.send(&first.press("start").with("message", &sample("challenge")));
    assert_eq!((second.status, second.has("[role=status]"), server.game_count()), (200, true, 0));

    // A browser sends the same text back with its own line endings.
    let same = sample("challenge").trim().replace('\n', "\r\n");
    let game = player.game(&player.submit(&second.press("start").with("message", &same)));
    assert_eq!((game.heaps, game.status), (vec![2, 5, 7, 9], ToMove(A)));
    assert_eq!((game.ending, game.max_take), (Ending::Misere, None));
}

#[test]
fn reading_again_keeps_each_choice_until_the_message_says_something_new_of_it() {
    let server = Server::start();
    let player = server.player();
    let names = ["ending", "max_take", "next", "opponent", "opponent_name"];
    let chosen = ["normal", "4", "opponent", "optimal", "Pat"];
    let form = player.import("Pile A: 5\nPile B: 9").press("read");
    let form = names.iter().zip(chosen).fold(form, |form, (name, value)| form.with(name, value));
    let mut page = player.send(&form);
    for text in ["Pile A: 5\nPile B: 9", "Pile A: 5\nPile C: 8", "Hello\nPile A: 5\nPile B: 8"] {
        page = player.send(&page.press("read").with("message", text));
        assert_eq!(names.map(|name| page.field(name)), chosen, "{text}");
    }
    assert!(!page.has("[id$=source]"), "nothing is assumed");
    page = player.send(&page.press("read").with("message", "Misère\nPile A: 5\nPile B: 8"));
    assert_eq!(names.map(|name| page.field(name)), ["misere", "4", "opponent", "optimal", "Pat"]);
}

#[test]
fn whoever_accepts_a_challenge_that_keeps_the_first_move_has_nothing_to_send() {
    let server = Server::start();
    let (host, guest) = (server.player(), server.player());
    let start = guest.import(&host.outgoing(&host.start("opponent=message"))).press("start");
    let waiting = guest.submit(&start);
    assert!(!waiting.has("pre") && waiting.can_press("receive") && waiting.can_press("read"));

    let turned_round = guest.submit(&start.with("next", "me"));
    assert_has(&guest.outgoing(&turned_round), "I go first!");
}

#[test]
fn the_text_of_a_game_by_message_asks_which_player_the_importer_is() {
    let server = Server::start();
    let (old, new) = (server.player(), server.player());
    let text = old.get_text(old.start_awaiting_sample().link_to("/text"));
    let asked = new.import(&text);
    assert_eq!((asked.status, asked.has("[name=next][checked]")), (200, false));
    let unanswered = new.send(&asked.press("start"));
    assert_eq!((unanswered.status, unanswered.has_link_to("#next")), (422, true));
    for (side, status) in unanswered.attrs("[name=next]", "value").into_iter().zip([B, A]) {
        let page = new.submit(&unanswered.press("start").with("next", side));
        assert_eq!(new.game(&page).status, ToMove(status));
    }
    let from_a_program = asked.press("start").without("shown_text");
    assert_eq!(new.game(&new.submit(&from_a_program)).status, ToMove(B));
}

#[test]
fn a_sentence_that_may_give_the_ending_is_shown_and_nothing_is_assumed() {
    let server = Server::start();
    let sentence = "Grab the last marble and you win.";
    let page = server.player().import(&format!("{sentence}\nPile A: 1\nPile B: 1\nPile C: 7"));
    assert_eq!((page.status, page.has("[name=ending][checked]")), (422, false));
    assert_eq!(page.text("#ending-source bdi"), sentence);
}

#[test]
fn going_back_to_the_form_makes_no_second_game_whenever_the_opponent_was_named() {
    let server = Server::start();
    let player = server.player();
    let name = |game: &Page, name| {
        let form = player.get(game.link_to("/opponent")).press("name");
        player.submit(&form.with("opponent_name", name));
    };
    let stored_name = |game: &Page| server.database().game(&game.path, "opponent_name");
    for text in [sample("challenge"), sample("mid-game")] {
        for (at_first, on_the_board, at_last) in
            [("", "Pat", ""), ("P", "Pat", "P"), ("", "", "Pat"), ("", "Pat", "Pat")]
        {
            let form = player.import(&text).press("start");
            let game = player.submit(&form.clone().with("opponent_name", at_first));
            name(&game, on_the_board);
            let again = player.submit(&form.clone().with("opponent_name", at_last));
            assert_eq!((&again.path, stored_name(&game)), (&game.path, "Pat".into()));

            let other = player.submit(&form.with("opponent_name", "Sam"));
            assert_eq!([&game, &other].map(stored_name), ["Pat", "Sam"]);
        }
    }

    let form = player.get("/new?opponent=message&opponent_name=").press("start");
    let game = player.submit(&form.clone().with("opponent_name", ""));
    name(&game, "Pat");
    assert_eq!(player.submit(&form.with("opponent_name", "")).path, game.path);
}

#[test]
fn an_unread_limit_is_shown_with_its_line_and_nothing_is_assumed() {
    let server = Server::start();
    let sentence = "Normal play, no more than 3 at once.";
    let page = server.player().import(&format!("{sentence}\nPile A: 9"));
    assert_eq!((page.status, page.has("[name=max_take][aria-invalid]")), (422, true));
    assert_eq!(page.text("#takes-source bdi"), sentence);
}
