//! Games in which a turn may take only some amounts.

use crate::support::Seat::{A, B};
use crate::support::Status::Won;
use crate::support::{Server, assert_has};

#[test]
fn the_board_offers_only_the_set_and_refuses_the_rest() {
    let server = Server::start();
    let player = server.player();
    let page = player.start("heaps=2,3,9&takes=3+4+7&opponent=optimal");
    assert_eq!(page.moves(), ["B3", "C3", "C4", "C7"]);
    assert_eq!(page.attrs("[name=heap]", "value"), ["B", "C"]);
    assert_eq!(player.press(&page, "C").chosen_move(), Some("C3"));
    assert_eq!(player.send(&page.press("take").forging("move", "C5")).status, 422);
    assert_eq!(server.database().game(&page.path, "max_take, takes"), "|3,4,7");
}

#[test]
fn a_list_from_one_with_no_gap_is_stored_as_a_limit() {
    let server = Server::start();
    let player = server.player();
    for query in ["takes=1,2,3", "takes=1-3&max_take=3"] {
        let page = player.start(&format!("heaps=9&{query}"));
        assert_eq!(server.database().game(&page.path, "max_take, takes"), "3|");
    }
}

#[test]
fn the_game_ends_when_no_move_is_left_and_the_ending_says_who_has_won() {
    let server = Server::start();
    let player = server.player();
    for (ending, winner, score) in [("normal", A, "local|||1|0"), ("misere", B, "local|||1|1")] {
        let page = player.start(&format!("heaps=4,1&takes=2,3&opponent=local&ending={ending}"));
        let end = player.take(&page, "A3");
        let game = player.game(&end);
        assert_eq!((game.heaps, game.status), (vec![1, 1], Won(winner)));
        assert_eq!(server.database().scores(), [score]);
        let retry = end.press("restart").forging("action", "retry").forging("keep", "1");
        assert_eq!(player.send(&retry).status, 422, "there is nothing left to play");
    }
}

#[test]
fn following_the_hints_beats_optimal_and_the_review_agrees() {
    let server = Server::start();
    let player = server.player();
    for setup in ["heaps=7,9,5&takes=1,3,4", "heaps=20,10&takes=2,5,7&ending=misere"] {
        let mut page = player.start(&format!("{setup}&opponent=optimal"));
        while page.can_press("take") {
            page = player.press(&player.get(&format!("{}?hint=4", page.path)), "take");
        }
        assert_eq!(player.game(&page).status, Won(A), "{setup}");
        let review = player.get(page.link_to("/review"));
        assert!(!review.can_press("retry"), "no move threw the win away");
        assert_has(review.link_to("/analysis?"), "&takes=");
    }
}

#[test]
fn a_set_travels_by_message_and_in_a_games_text() {
    let server = Server::start();
    let (host, guest) = (server.player(), server.player());
    let hosted = host.start("heaps=7&takes=2,4&ending=normal&opponent=message&starter=opponent");
    let challenge = host.outgoing(&hosted);
    assert_has(&challenge, "\nTake limit: exactly 2 or 4 a turn.");
    let joined = guest.take(&guest.press(&guest.import(&challenge), "start"), "A4");
    assert_eq!(host.send(&hosted.press("read").with("message", "A3")).status, 422);
    let hosted = host.take(&host.receive(&hosted, &guest.outgoing(&joined)), "A2");
    let last_word = host.outgoing(&hosted);
    assert!(last_word.ends_with("(1)\n\nNo move is left. I win!\n"), "{last_word}");
    assert_eq!(guest.game(&guest.receive(&joined, &last_word)).status, Won(B));

    let text = host.get_text(&format!("{}/text", hosted.path));
    let copy = guest.carry(&text);
    assert_eq!(guest.game(&copy), host.game(&hosted));
}

#[test]
fn reply_plays_the_set_of_the_query_or_of_the_message() {
    let server = Server::start();
    let program = server.player();
    for (query, message, end) in [
        ("?takes=1,3,4&ending=normal", "Pile A: 10", "remove 1|remove 3"),
        ("?ending=normal", "Takes: 1, 3, 4\nPile A: 5", "remove 3"),
        ("?takes=2,3", "Pile A: 2\nPile B: 1", "No move is left. You win!"),
        ("?takes=2,3", "Move: A2\nPile A: 1", "No move is left. I win!"),
    ] {
        let answer = program.post_body(&format!("/reply{query}"), message).body;
        assert_has(&answer, "Take limit: exactly");
        assert!(end.split('|').any(|part| answer.contains(part)), "{answer}");
    }
}

#[test]
fn a_set_that_a_pasted_message_rules_out_is_refused_with_the_form_kept() {
    let server = Server::start();
    let player = server.player();
    let form = player.import("Pile A: 3\nPile B: 4\nPile C: 5").press("start");
    let refused = player.send(&form.with("takes", "1,3").with("opponent_name", "Club"));
    assert_eq!(refused.attrs("[role=alert] a", "href"), ["#takes"]);
    assert_eq!([refused.field("takes"), refused.field("opponent_name")], ["1,3", "Club"]);
    let joined = player.submit(&refused.press("start").with("ending", "normal"));
    assert_eq!(player.game(&joined).takes.unwrap(), "1 or 3");
}
