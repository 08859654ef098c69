//! `/import` looks for the game that a text belongs to, before it offers a new one.

use crate::support::Seat::A;
use crate::support::Status::Won;
use crate::support::{Page, Server, assert_has, sample};

fn offered(page: &Page) -> Vec<&str> {
    page.attrs("form:has([name=revision])", "action")
}

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

#[test]
fn an_answer_leads_to_the_game_that_it_continues() {
    let server = Server::start();
    let (player, other) = (server.player(), server.player());
    let waiting = player.start_awaiting_sample();
    player.take(&player.start("heaps=2,5,7,9&opponent=message"), "D2");
    for name in ["mid-game", "top-posted", "mid-game"] {
        let page = player.import(&sample(name));
        assert_eq!(offered(&page), [&waiting.path], "{name}");
        assert_eq!(player.game(&player.press(&page, "read")).moves, ["D3", "C6"]);
    }
    assert!(offered(&other.import(&sample("mid-game"))).is_empty());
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
        assert!(games.iter().all(|game| offered(&page).contains(&game.path.as_str())), "{text}");
    }
    let long = format!("{}{}", sample("mid-game"), "Ho hum.\n".repeat(5000));
    assert_eq!(offered(&player.import(&long)).len(), 1, "each holds the whole text");
}

#[test]
fn every_older_message_of_either_side_leads_to_the_game_and_a_new_one_comes_second() {
    let server = Server::start();
    let (host, guest) = (server.player(), server.player());
    let hosted = host.start("heaps=5,6,7&opponent=message&starter=opponent");
    let mut texts = vec![host.outgoing(&hosted)];
    let joined = guest.press(&guest.import(&texts[0]), "start");
    let (mut mover, mut waiter) = ((&guest, joined), (&host, hosted));
    for mv in ["A1", "B2", "C3", "A2"] {
        mover.1 = mover.0.take(&mover.1, mv);
        texts.push(mover.0.outgoing(&mover.1));
        waiter.1 = waiter.0.receive(&waiter.1, texts.last().unwrap());
        std::mem::swap(&mut mover, &mut waiter);
    }
    for (player, board) in [mover, waiter] {
        for text in &texts {
            let page = player.import(text);
            assert_eq!(offered(&page), [&board.path], "{text}");
            assert_eq!(page.attrs("main .primary", "value"), ["read"]);
            assert!(page.can_press("start"));
            let back = player.press(&page, "read");
            assert_eq!(player.game(&back).moves.len(), 4);
        }
    }
    assert_eq!(server.game_count(), 2);
}

#[test]
fn a_challenge_to_another_game_or_after_the_end_starts_a_new_one() {
    let server = Server::start();
    let player = server.player();
    let game = player.start("heaps=3,4,5&opponent=message&starter=opponent");
    let challenge = player.outgoing(&game);
    let game = player.take(&player.receive(&game, "A1"), "B1");
    for other in [
        challenge.replace("Misère (last to take loses)", "Normal play (last to take wins)"),
        format!("{challenge}Take limit: at most 2 a turn."),
        "Starting position: 2, 3, 5".into(),
        "Pile A: 3\nPile B: 3\nPile C: 4\nYou go first.".into(),
        "Move: Pile A: remove 1\nState: 8, 9, 10".into(),
    ] {
        let page = player.import(&other);
        assert_eq!(page.attrs("main .primary", "value"), ["start"], "{other}");
    }
    player.post_body(&game.path, "action=resign&revision=3&side=me");
    assert!(offered(&player.import(&challenge)).is_empty());
}

#[test]
fn a_resignation_is_offered_to_its_game_and_accepted_there() {
    let server = Server::start();
    let (loser, winner) = (server.player(), server.player());
    let lost = loser.receive(&loser.start("opponent=message&starter=opponent"), "A2");
    loser.post_body(&lost.path, "action=resign&revision=2&side=me");
    let resignation = loser.outgoing(&lost);
    let game = winner.take(&winner.start("opponent=message"), "A2");
    winner.start_awaiting_sample();

    let page = winner.import(&resignation);
    assert_eq!((page.status, offered(&page)), (200, vec![game.path.as_str()]));
    assert!(!page.has(".alert"));
    assert_eq!(winner.game(&winner.press(&page, "resign")).status, Won(A));

    for (player, game) in [(&winner, &game), (&loser, &lost)] {
        let again = player.import(&resignation);
        assert_eq!((offered(&again), again.can_press("resign")), (vec![game.path.as_str()], false));
    }
}

#[test]
fn a_miscopied_answer_is_shown_its_mismatch_as_on_the_board() {
    let server = Server::start();
    let player = server.player();
    let waiting = player.start_awaiting_sample();
    for text in [
        "Move: Pile C: remove 6\nState: 2, 4, 1, 6".into(),
        "Move: Pile C: remove 6\nState: 2, 5, 1".into(),
        "Normal play\nMove: Pile C: remove 6\nState: 2, 5, 1, 6".into(),
        format!("I take 6 from C\nState: 9, 9, 1, 9\n{}", quoted(&player.outgoing(&waiting))),
        sample("state-disagrees"),
        sample("two-heaps"),
        sample("tally-disagrees"),
    ] {
        let page = player.import(&text);
        assert_eq!(offered(&page), [&waiting.path], "{text}");
        let board = player.send(&page.press("read"));
        assert_eq!((board.status, board.raw_text("textarea")), (422, text.clone()));
        assert_eq!(page.text(".alert"), board.text("[role=alert]"), "{text}");
    }
}

#[test]
fn words_with_no_piles_are_offered_to_the_games_that_wait() {
    let server = Server::start();
    let player = server.player();
    let fits = player.start_awaiting_sample();
    let too_small = player.take(&player.start("heaps=4,1&opponent=message"), "A1");
    player.start("opponent=message");

    let page = player.import("take 2 from B");
    assert_eq!((page.status, offered(&page)), (200, vec![&*fits.path, &*too_small.path]));
    assert_eq!(player.press(&page, "read").chosen_move(), Some("B2"));

    let page = player.import("J’abandonne.");
    assert_eq!((page.status, offered(&page).len()), (422, 2));

    for prose in ["Je prends 2 pierres du tas B.", "Deux pierres du milieu."] {
        let page = player.import(&format!("{prose}\n\n{}", quoted(&player.outgoing(&fits))));
        assert_eq!(offered(&page), [&fits.path]);
        let board = player.send(&page.press("read"));
        assert_has(&board.text("[role=alert]"), prose);
        assert!(board.can_press("receive"));
    }
}

#[test]
fn a_refusal_with_no_game_to_offer_leads_on_and_a_programs_start_still_starts() {
    let server = Server::start();
    let player = server.player();
    for text in ["take 2 from B", "I resign.", "hello", "Pile A: 0"] {
        let page = player.import(text);
        assert_eq!(page.status, 422);
        assert!(page.has_link_to("/games") && page.has_link_to("/new?opponent=message"), "{text}");
    }
    player.start_awaiting_sample();
    let started = player.post_body("/import", "action=start&message=C6%0AState:+2,5,1,6");
    assert_eq!((started.status, server.game_count()), (303, 2));
}

#[test]
fn of_games_that_began_alike_the_one_that_moves_on_is_first_and_none_is_hidden() {
    let server = Server::start();
    let player = server.player();
    let next = player.start("opponent=message&starter=opponent");
    let current = player.take(&player.start("opponent=message"), "A2");
    let earlier = player.receive(&player.take(&player.start("opponent=message"), "A2"), "B1");
    let page = player.import(&player.outgoing(&current));
    assert_eq!(offered(&page), [&next.path, &current.path, &earlier.path]);
}

#[test]
fn an_answer_finds_its_game_after_an_undo_or_a_wrong_tap_and_words_do_on_the_players_turn() {
    let server = Server::start();
    for slip in ["action=undo&revision=2", "action=receive&revision=2&move=B2"] {
        let player = server.player();
        let game = player.start_awaiting_sample().path;
        player.post_body(&game, slip);
        for text in [&sample("mid-game"), "I give up"] {
            assert_eq!(offered(&player.import(text)), [&game], "{text} after {slip}");
        }
        assert!(player.import("I resign.").can_press("resign"));
    }
}
