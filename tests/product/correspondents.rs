//! A game by message: entering and confirming a move, resigning, naming, and what there is to send.

use crate::support::Seat::{A, B};
use crate::support::Status::{ToMove, Won};
use crate::support::{LARGEST, Server, assert_has, sample};

#[test]
fn their_move_is_tapped_in_once_and_only_on_their_turn() {
    let server = Server::start();
    let player = server.player();
    let waiting = player.start_awaiting_sample();
    let tap = waiting.press("receive").with("move", "C6");
    assert_eq!(player.send(&tap.clone().forging("move", "C8")).status, 422);
    for _ in 0..2 {
        let game = player.game(&player.submit(&tap));
        assert_eq!((game.heaps, game.status), (vec![2, 5, 1, 6], ToMove(A)));
    }
    let own_turn = player.get(&waiting.path).press("take").with("move", "A1");
    assert_eq!(player.send(&own_turn.forging("action", "receive")).status, 422);
    let computer = player.start("heaps=3,3").press("take").with("move", "A1");
    assert_eq!(player.send(&computer.forging("action", "receive")).status, 422);

    let path = player.start_awaiting_sample().path;
    player.post_body(&path, "revision=2&action=receive&typed_move=b+2");
    assert_eq!(player.game_at(&path).moves, ["D3", "B2"]);
}

#[test]
fn a_move_with_no_state_is_previewed_and_a_whole_message_is_played() {
    let server = Server::start();
    let player = server.player();
    let waiting = player.start_awaiting_sample();
    let read = waiting.press("read").with("message", &sample("second-thoughts"));
    let preview = player.send(&read);
    assert_eq!((preview.status, preview.chosen_move()), (200, Some("B2")));
    assert_has(&preview.description("[autofocus]"), "Take 2 from B. Hang on, cancel that.");
    assert_eq!(preview.raw_text("textarea"), sample("second-thoughts"));
    assert_eq!(player.game(&preview).moves, ["D3"]);

    let answered = player.take(&player.press(&preview, "receive"), "A1");
    assert_eq!(player.send(&read).status, 409);
    let again = player.send(&answered.press("read").with("message", &sample("second-thoughts")));
    assert_eq!(player.game(&again).moves, ["D3", "B2", "A1"]);

    let waiting = player.start_awaiting_sample();
    assert_eq!(
        player.send(&waiting.press("read").with("message", &sample("mid-game"))).status,
        303
    );
    assert_eq!(player.game_at(&waiting.path).moves, ["D3", "C6"]);
}

#[test]
fn text_that_cannot_be_read_is_kept_beside_a_board_that_takes_the_move() {
    let server = Server::start();
    let player = server.player();
    let waiting = player.take(&player.start("heaps=3,5,7&ending=normal&opponent=message"), "A2");
    let text = sample("unread-above-quote");
    let refused = player.send(&waiting.press("read").with("message", &text));
    assert_eq!((refused.status, refused.raw_text("textarea")), (422, text));
    assert_has(&refused.text("[role=alert]"), "Two off the middle one, please.");
    let played = player.submit(&refused.press("receive").with("move", "B2"));
    assert_eq!(player.game(&played).heaps, [1, 3, 7]);
}

#[test]
fn a_new_game_has_something_to_send_whoever_moves_first() {
    let server = Server::start();
    let (host, guest) = (server.player(), server.player());
    for (starter, guest_moves) in [("me", B), ("opponent", A)] {
        let page = host.start(&format!("opponent=message&starter={starter}"));
        assert_eq!(page.raw_text("pre[translate=no]"), host.outgoing(&page));
        let joined = guest.press(&guest.import(&page.raw_text("pre")), "start");
        assert_eq!(guest.game(&joined).status, ToMove(guest_moves));
        assert!(guest_moves == B || !joined.has("pre"), "a challenge taken up needs a move");
    }
}

#[test]
fn either_side_resigns_and_it_is_scored_until_it_is_undone() {
    let server = Server::start();
    let player = server.player();
    for (side, winner, score) in
        [("me", B, "message||Club|0|1"), ("opponent", A, "message||Club|1|0")]
    {
        let page = player.get(player.start_awaiting_sample().link_to("/opponent"));
        let resign = page.press(side);
        assert_eq!(player.send(&resign.clone().forging("side", "both")).status, 422);
        player.submit(&resign);
        let over = player.submit(&resign);
        assert_eq!(
            (player.game(&over).status, server.database().scores()),
            (Won(winner), vec![score.into()])
        );
        assert_eq!(over.has("pre"), side == "me");
        assert_eq!(player.post_body(&over.path, "action=receive&revision=3&move=A1").status, 422);
        assert_eq!(player.post_body(&over.path, "action=resign&revision=3&side=me").status, 422);
        assert_eq!(player.get(over.link_to("/review")).status, 200);

        let undone = player.game(&player.press(&over, "undo"));
        assert_eq!((undone.moves.len(), undone.status), (1, ToMove(B)));
        assert!(server.database().scores().is_empty());
    }
    let path = player.start("heaps=3,3").path;
    assert_eq!(player.post_body(&path, "action=resign&revision=1&side=opponent").status, 422);
}

#[test]
fn a_message_that_resigns_is_never_answered_with_a_move() {
    let server = Server::start();
    let player = server.player();
    let path = player.start_awaiting_sample().path;
    player.post_body(&path, "action=resign&revision=2&side=me");
    let message = player.outgoing(&player.get(&path));
    assert!(message.ends_with("\nI resign. You win!\n"), "{message}");
    assert_eq!(player.post_body("/reply", message.clone()).status, 422);

    let asked =
        player.send(&player.start_awaiting_sample().press("read").with("message", &message));
    assert_eq!(player.game(&asked).status, ToMove(B));
    assert_eq!(asked.attrs(".card form .primary", "value"), ["resign"]);
    assert_eq!(player.game(&player.press(&asked, "resign")).status, Won(A));
}

#[test]
fn any_refused_paste_offers_a_resignation_and_another_games_is_not_pressed_on_the_player() {
    let server = Server::start();
    let player = server.player();
    for text in ["Good game. I resign.", "I give up", "State: 1, 4, 5\nI resign. You win!"] {
        let waiting = player.start_awaiting_sample();
        assert!(!waiting.can_press("resign"));
        let refused = player.send(&waiting.press("read").with("message", text));
        assert_eq!(refused.attrs(".card form .primary", "value"), ["read"], "{text}");
        assert_eq!(player.game(&player.press(&refused, "resign")).status, Won(A));
    }
}

#[test]
fn a_paste_with_nothing_new_offers_a_resignation_too() {
    let server = Server::start();
    let player = server.player();
    let waiting = player.start_awaiting_sample();
    let text = "State: 2, 5, 7, 6\nGood game. I resign.";
    let noted = player.submit(&waiting.press("read").with("message", text));
    assert!(noted.has(".card [role=status]") && noted.has(".card a[href='/import']"));
    assert_eq!(player.game(&player.press(&noted, "resign")).status, Won(A));
}

#[test]
fn a_rematch_pasted_on_a_finished_board_can_be_started_against_the_same_name() {
    let server = Server::start();
    let player = server.player();
    let game = player.start("opponent=message&starter=opponent&opponent_name=Club");
    let challenge = player.outgoing(&game);
    let won = [("A3", "B1"), ("B3", "C4")]
        .into_iter()
        .fold(game, |game, (theirs, own)| player.take(&player.receive(&game, theirs), own));
    assert_eq!(player.game(&won).status, Won(A));
    for (text, heaps) in [
        (&*challenge, [3, 4, 5]),
        ("Move: A3\nState: 0, 4, 5", [0, 4, 5]),
        ("Move: A2\nState: 1, 4, 5", [1, 4, 5]),
    ] {
        let refused = player.send(&won.press("read").with("message", text));
        let large = if text == challenge { "import" } else { "read" };
        assert_eq!(refused.attrs(".card form .primary", "value"), [large], "{text}");
        let mut form = refused.press("import");
        assert_eq!(std::mem::replace(&mut form.path, "/import".into()), "/import#new-game");
        let rematch = player.press(&player.send(&form), "start");
        assert_eq!(player.game(&rematch).heaps, heaps);
        assert_eq!(server.database().game(&rematch.path, "opponent_name"), "Club");
    }
}

#[test]
fn a_paste_on_the_wrong_board_is_carried_to_the_list_of_games() {
    let server = Server::start();
    let player = server.player();
    let right = player.start_awaiting_sample();
    let wrong = player.start("opponent=message&starter=opponent");
    let refused = player.send(&wrong.press("read").with("message", &sample("mid-game")));
    let asked = player.send(&refused.press("import"));
    let played = player.press(&asked, asked.attrs("main .primary", "value")[0]);
    assert_eq!((&played.path, player.game(&played).heaps), (&right.path, vec![2, 5, 1, 6]));
}

#[test]
fn resigning_from_an_older_tab_or_with_no_name_keeps_the_name() {
    let server = Server::start();
    let player = server.player();
    for setup in ["opponent=message&opponent_name=", "opponent=message&opponent_name=P"] {
        let tab = player.get(player.start(setup).link_to("/opponent"));
        player.submit(&tab.press("name").with("opponent_name", "Pat"));
        player.submit(&tab.press("me"));
    }
    let game = player.start("opponent=message&opponent_name=Pat");
    player.post_body(game.link_to("/opponent"), "side=me&revision=1");
    assert_eq!(server.database().scores(), ["message||Pat|0|3"]);
}

#[test]
fn a_name_typed_beside_the_resign_buttons_is_kept() {
    let server = Server::start();
    let player = server.player();
    let waiting = player.start_awaiting_sample();
    let form = player.get(waiting.link_to("/opponent")).press("opponent");
    assert_eq!(player.send(&form.clone().with("opponent_name", &"x".repeat(25))).status, 422);
    assert!(server.database().scores().is_empty());
    player.submit(&form.with("opponent_name", "Pat"));
    assert_eq!(server.database().scores(), ["message||Pat|1|0"]);
}

#[test]
fn undoing_the_first_move_brings_the_challenge_back() {
    let server = Server::start();
    let player = server.player();
    let new = player.start("opponent=message");
    let undone = player.press(&player.take(&new, "A1"), "undo");
    assert_eq!(player.outgoing(&undone), new.raw_text("pre"));
}

#[test]
fn a_name_given_later_takes_the_score_with_it() {
    let server = Server::start();
    let (player, other) = (server.player(), server.player());
    player.take(&player.start("heaps=2&opponent=message&opponent_name=Pat"), "A1");
    let won = player.take(&player.start("heaps=2&opponent=message"), "A1");
    let form = player.get(won.link_to("/opponent")).press("name");
    let long = player.send(&form.clone().with("opponent_name", &"x".repeat(25)));
    assert_eq!((long.status, long.field("opponent_name").len()), (422, 25));
    other.get("/");
    assert_eq!(other.send(&form).status, 404);
    player.submit(&form.with("opponent_name", "Pat"));
    assert_eq!(server.database().scores(), ["message||Pat|2|0"]);
    server.database().assert_sound();
}

#[test]
fn the_board_links_to_another_game_that_awaits_the_player() {
    let server = Server::start();
    let player = server.player();
    let first = player.start("opponent=message");
    assert!(first.listed_games().is_empty());
    let second = player.start_awaiting_sample();
    assert_eq!(second.listed_games(), [&first.path]);
    player.take(&first, "A1");
    assert!(player.get(&second.path).listed_games().is_empty());
}

#[test]
fn a_message_too_long_for_a_mail_link_has_none() {
    let server = Server::start();
    let page = server.player().start(&format!("heaps={LARGEST}&opponent=message"));
    assert!(!page.has_link_to("mailto:") && page.has_link_to("/message"));
}
