//! What is said about a pasted or posted message.

use super::{assert_reads, assert_says};
use crate::support::{Server, assert_has_words, sample};

#[test]
fn a_refused_paste_is_given_its_cause_and_line() {
    let server = Server::start();
    let player = server.player();
    let page = player.start_awaiting_sample();
    for (text, cause) in [
        (
            sample("tally-disagrees"),
            "Line 7: pile B shows 4 marks but says 5 (the line reads “Pile B: |||| (5)”).",
        ),
        (sample("state-disagrees"), "Line 8: taking 4 from C leaves 3, but the message shows 1"),
        (format!("\n{}", sample("too-many")), "Line 2: pile A has only 2"),
        (sample("two-heaps"), "Line 4: both pile A and pile C changed"),
        (sample("bare-numbers"), "write a move as “Pile B: remove 2”"),
    ] {
        let refused = player.send(&page.press("read").with("message", &text));
        assert_has_words(&refused.description("textarea"), cause);
    }
}

#[test]
fn a_proposed_move_is_quoted_in_the_title_too() {
    let server = Server::start();
    let player = server.player();
    let paste = player.start_awaiting_sample().press("read").with("message", "I take 1 from B");
    assert_says(&player.send(&paste), "title", "Line 1 reads “I take 1 from B”.");
}

#[test]
fn a_paste_or_a_move_that_changes_nothing_says_why() {
    let server = Server::start();
    let player = server.player();
    let own = player.receive(&player.start_awaiting_sample(), &sample("first-move"));
    assert_says(&own, "[role=status]", "a message you sent");
    let out_of_turn = own.press("undo").forging("action", "take").forging("move", "A1");
    assert_says(&player.send(&out_of_turn), "[role=alert]", "your opponent’s turn");
    let answered = player.take(&player.receive(&own, &sample("mid-game")), "A1");
    let again = player.receive(&answered, &sample("mid-game"));
    assert_says(&again, "[role=status]", "already been played");
}

#[test]
fn a_waiting_board_names_its_links_and_its_heaps() {
    let server = Server::start();
    let page = server.player().start_awaiting_sample();
    assert_reads(&page, "a[href^='mailto:']", &["Open in email"]);
    assert_reads(&page, "a[href$='/message']", &["Plain text"]);
    assert_says(&page, "a[href$='/text']", "as text");
    assert_eq!(
        page.heap_labels(),
        ["Heap A, 2 stones", "Heap B, 5 stones", "Heap C, 7 stones", "Heap D, 6 stones"],
    );
}

#[test]
fn joining_says_what_was_understood_and_what_was_assumed() {
    let server = Server::start();
    let player = server.player();
    let stated = player.import(&sample("challenge-normal"));
    assert_says(&stated, "main", "Win last");
    assert_says(&stated, "#ending-source", "From line");
    assert_says(&stated, "#takes-source", "assumed");
    assert_says(&player.import(&sample("mid-game")), "#ending-source", "assumed");

    let lost = player.import(&sample("last-stone"));
    assert_says(&lost, "main", "Opponent wins");
    let end = player.press(&lost, "start");
    assert_reads(&end, "h1", &["Opponent wins"]);
    assert_has_words(&end.description("h1"), "You must take the last stone.");
}

#[test]
fn reply_refuses_in_one_sentence_that_names_the_cause() {
    let server = Server::start();
    let program = server.player();
    for (query, body, cause) in [
        ("", String::new(), "no move or position"),
        ("", sample("tally-disagrees"), "Line 7: pile B shows 4 marks but says 5"),
        ("", sample("move-only"), "a move but no position"),
        ("", "Starting position:\nPile A: 3\nI go first.".into(), "Line 3: you go first"),
        ("", r"Pile A: 3\nPile B: 4".into(), r"Line 1: “\n” is not a line break"),
        ("", "a\n".repeat(125_000), "more than 20000 lines"),
        ("?opponent=local", sample("mid-game"), "easy, medium, optimal"),
        ("?ending=x", sample("mid-game"), "normal, misere"),
        ("?max_take=2", sample("mid-game"), "at most 2"),
        ("?ending=a&ending=b", sample("mid-game"), "repeats a field"),
        ("", "x".repeat(256 * 1024 + 1), "at most 256 KiB"),
    ] {
        let refusal = program.post_body(&format!("/reply{query}"), body).body;
        assert_has_words(&refusal, cause);
        assert!(refusal.ends_with(".\n") && !refusal.contains(". "), "{refusal}");
    }
}

#[test]
fn the_rules_for_programs_warn_of_the_lose_last_exception() {
    let server = Server::start();
    assert_has_words(
        &server.player().get_text("/rules.md"),
        "1/1 is a win for the player to move, although its XOR is 0",
    );
}

#[test]
fn the_title_tells_of_a_resignation_and_of_undoing_it() {
    let server = Server::start();
    let player = server.player();
    let undone = player.press(&player.start_awaiting_sample(), "undo");
    assert_says(&undone, "title", "Move undone.");
    let forms = player.get(undone.link_to("/opponent"));
    let resigned = player.submit(&forms.press("me"));
    assert_says(&resigned, "title", "You resigned. Club wins");
    assert_says(&player.press(&resigned, "undo"), "title", "Resignation undone.");
}

#[test]
fn a_game_that_is_offered_says_what_the_text_would_do_to_it() {
    let server = Server::start();
    let player = server.player();
    let own = player.outgoing(&player.start_awaiting_sample());
    for (text, said) in [
        (sample("mid-game"), "Club took 6 from heap C."),
        (own, "It may be a message you sent."),
        ("State: 2, 5, 7, 6\nI resign.".into(), "Club resigned."),
        ("State: 1, 4, 5\nI resign.".into(), "the piles shown are not this game’s"),
    ] {
        let page = player.import(&text);
        assert_reads(&page, "#senders, .sender h3", &["Who is this from?", "Club"]);
        assert_says(&page, ".sender", said);
    }
}

#[test]
fn whoever_accepts_a_challenge_is_told_to_wait_or_to_move() {
    let server = Server::start();
    let (host, guest) = (server.player(), server.player());
    for (starter, said) in [("me", "Wait for their move"), ("opponent", "Pick a stone")] {
        let challenge = host.outgoing(&host.start(&format!("opponent=message&starter={starter}")));
        assert_says(&guest.press(&guest.import(&challenge), "start"), "#news", said);
    }
}

#[test]
fn a_games_text_names_the_players_until_the_importer_says_which_they_are() {
    let server = Server::start();
    let player = server.player();
    let text = player.get_text(player.start_awaiting_sample().link_to("/text"));
    let page = server.player().import(&text);
    assert_says(&page, "section", "Player A took 3 from heap D.");
    assert_reads(&page, "#next label", &["Player A: Goes first", "Player B: Goes second"]);
}
