//! `/import` asks who a text is from, before it offers a new game.

use crate::support::Seat::A;
use crate::support::Status::Won;
use crate::support::{Page, Player, Server, Submission, assert_has, sample};

/// The paths of the games whose cards match `selector`, in the page's order.
fn games(page: &Page, selector: &str) -> Vec<String> {
    page.attrs(selector, "id").iter().map(|id| id.replace("game-", "/games/")).collect()
}

fn listed(page: &Page) -> Vec<String> {
    games(page, ".sender")
}

fn fitting(page: &Page) -> Vec<String> {
    games(page, ".sender.fits")
}

/// The path of the game whose button is large, or `start`.
fn large(page: &Page) -> Vec<String> {
    let start = page.attrs("main .primary[name=action]", "value");
    [games(page, ".sender:has(.primary)"), start.into_iter().map(Into::into).collect()].concat()
}

fn card(game: &Page) -> String {
    game.game_path().replace("/games/", "#game-")
}

fn choose(page: &Page, game: &Page) -> Submission {
    page.press(page.one(&format!("{} button", card(game))).attr("value").unwrap())
}

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

/// The standard 3/4/5, which waits for this opponent's first move.
fn fresh(player: &Player, name: &str) -> Page {
    player.start(&format!("opponent=message&starter=opponent&opponent_name={name}"))
}

/// The same after the player's own first move, at 1/4/5.
fn opened(player: &Player, name: &str) -> Page {
    player.take(&player.start(&format!("opponent=message&opponent_name={name}")), "A2")
}

#[test]
fn an_answer_leads_to_the_game_that_it_continues() {
    let server = Server::start();
    let (player, other) = (server.player(), server.player());
    let waiting = player.start_awaiting_sample();
    let another = player.take(&player.start("heaps=3,5,7,9&opponent=message"), "D2");
    player.start("opponent=local");
    for name in ["mid-game", "top-posted", "mid-game"] {
        let page = player.import(&sample(name));
        assert_eq!(listed(&page), [&*waiting.path, &another.path], "{name}");
        assert_eq!([fitting(&page), large(&page)], [[&*waiting.path]; 2], "{name}");
        assert_eq!(player.game(&player.submit(&choose(&page, &waiting))).moves, ["D3", "C6"]);
    }
    assert!(listed(&other.import(&sample("mid-game"))).is_empty());
    assert_eq!(server.game_count(), 3);
}

#[test]
fn a_card_acts_only_on_the_players_own_game_as_the_page_showed_it() {
    let server = Server::start();
    let (player, other) = (server.player(), server.player());
    let waiting = player.start_awaiting_sample();
    let form = choose(&player.import(&sample("mid-game")), &waiting);
    other.start("heaps=3");
    assert_eq!(other.send(&form).status, 404);
    player.take(&player.press(&waiting, "undo"), "D3");
    let stale = player.send(&form);
    assert_eq!((stale.status, stale.raw_text("textarea")), (409, sample("mid-game")));
    assert_eq!(player.game_at(&waiting.path).moves, ["D3"]);
}

#[test]
fn where_several_games_fit_no_button_is_large_and_a_long_text_hides_none() {
    let server = Server::start();
    let player = server.player();
    let games = [player.start_awaiting_sample(), player.start_awaiting_sample()];
    let record = player.get_text(&format!("{}/text", games[0].path));
    let long = format!("{}{}", sample("mid-game"), "Ho hum.\n".repeat(5000));
    for text in [sample("mid-game"), player.outgoing(&games[0]), record, long] {
        let page = player.import(&text);
        assert_eq!(fitting(&page), [&*games[1].path, &games[0].path], "{text}");
        assert!(large(&page).is_empty(), "{text}");
        assert_eq!(page.all("[name=message]").len(), 2, "the cards share one copy of the text");
    }
}

#[test]
fn twenty_games_are_listed_with_the_one_that_fits_first_and_none_that_ended_long_ago() {
    let server = Server::start();
    let player = server.player();
    let ended = player.take(&player.start("heaps=2&opponent=message"), "A1");
    let waiting = player.start_awaiting_sample();
    let mut all = listed(&player.import(&sample("mid-game")));
    assert_eq!(all, [&*waiting.path, &ended.path]);
    server.database().run("UPDATE games SET played_at = played_at - 31 * 86400000000");
    assert_eq!(listed(&player.import(&sample("mid-game"))), [&*waiting.path]);

    (0..21).for_each(|_| drop(fresh(&player, "Club")));
    all = listed(&player.import(&sample("mid-game")));
    assert_eq!((all.len(), &all[0]), (20, &waiting.path));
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
            assert_eq!(fitting(&page), [&*board.path], "{text}");
            // Another person may send the same challenge.
            assert_eq!(large(&page), if *text == texts[0] { vec![] } else { fitting(&page) });
            assert!(page.can_press("start"));
            assert_eq!(player.game(&player.submit(&choose(&page, &board))).moves.len(), 4);
        }
    }
    assert_eq!(server.game_count(), 2);
}

#[test]
fn start_is_large_only_under_a_challenge_that_fits_no_game() {
    let server = Server::start();
    let player = server.player();
    let opening = "Move: Pile A: remove 1\nState: 8, 9, 10";
    assert_eq!(large(&player.import(opening)), ["start"], "with no games there is no question");
    let game = fresh(&player, "Club");
    let challenge = player.outgoing(&game);
    let game = player.take(&player.receive(&game, "A1"), "B1");
    for other in [
        challenge.replace("Misère (last to take loses)", "Normal play (last to take wins)"),
        format!("{challenge}Take limit: at most 2 a turn."),
        "Starting position: 2, 3, 5".into(),
        "Pile A: 3\nPile B: 3\nPile C: 4\nYou go first.".into(),
    ] {
        let page = player.import(&other);
        assert_eq!([large(&page), listed(&page)], [["start"], [&game.path]], "{other}");
    }
    assert!(large(&player.import(opening)).is_empty());
    player.post_body(&game.path, "action=resign&revision=3&side=me");
    assert_eq!(large(&player.import(&challenge)), ["start"], "it is a rematch");
}

#[test]
fn a_resignation_is_accepted_in_its_game_whose_last_messages_still_lead_there() {
    let server = Server::start();
    let (loser, winner) = (server.player(), server.player());
    let lost = loser.take(&loser.start("opponent=message"), "A2");
    let last_move = loser.outgoing(&lost);
    let game = winner.take(&winner.receive(&fresh(&winner, "Pat"), &last_move), "B1");
    loser.receive(&lost, &winner.outgoing(&game));
    loser.post_body(&lost.path, "action=resign&revision=3&side=me");
    let resignation = loser.outgoing(&lost);
    winner.start_awaiting_sample();

    let page = winner.import(&resignation);
    assert_eq!((page.status, large(&page)), (200, vec![game.path.clone()]));
    assert!(!page.has(".alert"));
    assert_eq!(winner.game(&winner.submit(&choose(&page, &game))).status, Won(A));
    assert_eq!(large(&winner.import(&last_move)), [&*game.path]);

    // It would fit this game too, which has the same piles.
    let twin = winner.take(&winner.receive(&fresh(&winner, "Sam"), &last_move), "B1");
    let again = winner.import(&resignation);
    assert_eq!(listed(&again)[..2], [&*twin.path, &game.path]);
    assert!(large(&again).is_empty());
}

#[test]
fn a_text_that_fits_one_game_and_points_to_another_has_no_large_button() {
    let server = Server::start();
    let player = server.player();
    let (pat, sam) = (opened(&player, "Pat"), fresh(&player, "Sam"));
    let answer = "Move: Pile B: remove 1\nState: 3, 3, 5\n";
    for text in [answer.to_owned(), format!("{answer}{}", quoted(&player.outgoing(&sam)))] {
        assert_eq!(large(&player.import(&text)), [&*sam.path], "{text}");
    }
    let miscopied = format!("{answer}{}", quoted(&player.outgoing(&pat)));
    for text in [&miscopied, &format!("{answer}Yours, Pat")] {
        let page = player.import(text);
        assert_eq!(listed(&page), [&*sam.path, &pat.path], "{text}");
        assert!(large(&page).is_empty(), "{text}");
    }
    player.press(&pat, "undo");
    assert!(large(&player.import(&miscopied)).is_empty(), "an undo does not hide it");
}

#[test]
fn the_players_own_move_comes_before_a_game_in_which_it_could_be_played() {
    let server = Server::start();
    let player = server.player();
    let (pat, sam) = (opened(&player, "Pat"), fresh(&player, "Sam"));
    let page = player.import(&player.outgoing(&pat));
    assert_eq!(fitting(&page), [&*pat.path, &sam.path]);
    assert!(large(&page).is_empty());

    let first = player.outgoing(&pat);
    let later = player.take(&player.receive(&pat, "B1"), "C1");
    player.post_body(&later.path, "action=resign&revision=4&side=me");
    for text in [&*first, "Starting position: 3, 4, 5\nI go first!\nMove: C1"] {
        let page = player.import(text);
        assert_eq!((fitting(&page), large(&page)), (vec![sam.path.clone()], vec![]), "{text}");
    }
}

#[test]
fn a_miscopied_answer_is_shown_its_mismatch_as_on_the_board() {
    let server = Server::start();
    let player = server.player();
    let waiting = player.start_awaiting_sample();
    let ahead = player.take(&player.receive(&player.start_awaiting_sample(), "C6"), "A1");
    let two_moves_ahead = player.get_text(ahead.link_to("/text"));
    player.post_body(&ahead.path, "action=delete");
    for text in [
        "Move: Pile C: remove 6\nState: 2, 4, 1, 6".into(),
        "Move: Pile C: remove 6\nState: 5, 2, 1, 6".into(),
        "Move: Pile C: remove 6\nState: 2, 5, 1".into(),
        "Normal play\nMove: Pile C: remove 6\nState: 2, 5, 1, 6".into(),
        format!("I take 6 from C\nState: 9, 9, 1, 9\n{}", quoted(&player.outgoing(&waiting))),
        two_moves_ahead,
        sample("state-disagrees"),
        sample("two-heaps"),
        sample("tally-disagrees"),
    ] {
        let page = player.import(&text);
        assert_eq!(listed(&page), [&*waiting.path], "{text}");
        assert!(fitting(&page).is_empty() && large(&page).is_empty(), "{text}");
        let board = player.send(&choose(&page, &waiting));
        assert_eq!((board.status, board.raw_text("textarea")), (422, text.clone()));
        assert_has(&page.text("main"), &board.text("[role=alert]"));
    }
}

#[test]
fn words_with_no_piles_are_tried_in_every_game() {
    let server = Server::start();
    let player = server.player();
    let fits = player.start_awaiting_sample();
    player.take(&player.start("heaps=4,1&opponent=message"), "A1");
    let one_heap = player.take(&player.start("heaps=9&opponent=message"), "A1");

    let page = player.import("take 2 from B");
    assert_eq!((page.status, listed(&page).len()), (200, 3));
    assert_eq!(fitting(&page), [&*fits.path]);
    assert_eq!(player.submit(&choose(&page, &fits)).chosen_move(), Some("B2"));
    assert_eq!(fitting(&player.import("I take 2")), [&*one_heap.path]);

    let page = player.import("J’abandonne.");
    assert_eq!((page.status, listed(&page).len()), (422, 3));
    assert!(player.send(&choose(&page, &fits)).can_press("resign"));

    for prose in ["Je prends 2 pierres du tas B.", "Deux pierres du milieu."] {
        let page = player.import(&format!("{prose}\n\n{}", quoted(&player.outgoing(&fits))));
        assert_eq!(listed(&page)[0], fits.path);
        let board = player.send(&choose(&page, &fits));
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
