//! Words that are not understood never pass for another game's.

use super::*;
use crate::game::{Ending, Takes};
use crate::message::MAX_LINES;

/// The words above piles that set up a game, and above a move in one.
fn beside_the_piles(words: &str) -> [String; 2] {
    ["Pile A: 9\nPile B: 1", "Move: B1\nState: 9, 1"].map(|piles| format!("{words}\n{piles}\n"))
}

#[track_caller]
fn assert_rules(sentences: &[&str], expected: Result<Rules, MessageError>) {
    for text in sentences.iter().flat_map(|words| beside_the_piles(words)) {
        assert_eq!(rules(&text), expected, "{text}");
    }
}

#[test]
fn a_rule_by_its_own_name_is_read_whatever_follows() {
    assert_rules(
        &[
            "Win last with a take limit of 3. You go first!",
            "Hello! Win last and take limit 3",
            "Limit 3. Normal play.",
            "Normal play, take up to 3.",
            "Fancy normal play? Limit 3",
            "Last stone wins, ok? Limit 3",
        ],
        Ok(Rules { ending: Ending::Normal, takes: Takes::up_to(3).unwrap() }),
    );
}

#[test]
fn unread_words_on_the_last_stone_make_the_ending_unclear() {
    assert_rules(
        &[
            "Last sweet wins.",
            "Final marble is the winner",
            "Whoever takes the last stone has won.",
            "Whoever eats the last sweet triumphs.",
            "If you take the last biscuit you are the champ.",
            "Take the last stone. That wins.",
            "The last stone is poison.",
            "We play Win last today.",
            "Can we do win-last?",
            "Whoever is left with nothing to take loses.",
            "The last one was a lucky win.",
            "Last time we played normal play.",
        ],
        refused(1, ErrorKind::UnreadableEnding),
    );
}

#[test]
fn a_question_gives_no_rule() {
    assert_rules(
        &["Does the last stone win?", "Is this normal play?", "Have you tried normal play?"],
        refused(1, ErrorKind::UnreadableEnding),
    );
    assert_rules(&["Is it 1 to 3 stones a turn?"], refused(1, ErrorKind::UnreadableLimit));
}

#[test]
fn an_unread_bound_with_a_number_makes_the_limit_unclear() {
    assert_rules(
        &[
            "Normal play, no more than 3 at once.",
            "No more than 3 at once.",
            "Takes are limited to three.",
            "3 is the limit",
            "3 or fewer per turn.",
            "Stone limit: 3",
            "Never take 4 or more.\nRules: Normal play.",
            "The maximum for this game is 3.",
        ],
        refused(1, ErrorKind::UnreadableLimit),
    );
    // The game, or the rules that are quoted, say what the limit is.
    let text = format!("Misère, no more than 3 at once.\nMove: C6\n{STATE}");
    assert_eq!(pasted(&text), Ok(Received::Move(mv("C6"))));
    assert_eq!(position(&(text + &quoted(&sample("first-move")))), Ok("2/5/1/6".into()));
}

#[test]
fn a_limit_that_a_challenge_may_give_is_unclear_beside_a_move() {
    for words in ["The limit is 3.\nNormal play.", "Max 3.", "You may take up to 3!", "Take 1-3"] {
        let [challenge, in_play] = beside_the_piles(words);
        assert_eq!(rules(&challenge).unwrap().takes, Takes::up_to(3).unwrap(), "{words}");
        assert_eq!(rules(&in_play), refused(1, ErrorKind::UnreadableLimit), "{words}");
    }
}

#[test]
fn talk_of_other_games_and_other_limits_stays_chat() {
    assert_rules(
        &[
            "Did you win the last match?",
            "did you win the last match",
            "I hope to win the last match.",
            "You won the last one, so here is another.",
            "Nice win last week!",
            "Who won the last match?",
            "Whoever wins buys the coffee.",
            "Max (age 9)",
            "Each turn you remove at least one stone.",
            "Mailbox limit: 50 MB",
            "Lose last night's game? Me too.",
            "Sorry about the last message.",
            "At last, a win!",
            "I took the last object.",
            "Never take from more than one pile.",
            "There is no limit in round 2.",
            "Time limit: 3 days",
            "Hi Max, 3 to choose from.",
            "It is up to you, 2 is fine.",
        ],
        Ok(Setup::standard_by_message().rules),
    );
}

#[test]
fn no_pile_is_dropped_from_the_end_of_a_list() {
    for text in [
        r"Pile A: 3\nPile B: 4\nPile C: 5",
        r"Pile A: ||| (3)\r\nB: |||| (4)",
        r"A: 3\nB: 4",
        r#"{"message": "Move: Pile A: remove 2\nState:\nPile A: 1\nPile B: 4"}"#,
    ] {
        assert_eq!(position(text), refused(1, ErrorKind::EscapedLineBreak), "{text}");
    }
    for (text, line, pile) in [
        ("Pile A: 3 xPile B: 4", 1, "B"),
        ("Pile A: 3\nStack B: 4\nStack C: 5", 2, "B"),
        ("Pile A: 3 (B has 4, C has 5)", 1, "B"),
        ("Pile A: 3\nPile B: 4\nPile 3: 5", 3, "C"),
        ("Pile A: 3\nPile B: 4\nPile \u{421}: 5", 3, "C"),
        ("State: 3, 4,\n5", 1, "C"),
        ("State: 3, 4 & 5", 1, "C"),
    ] {
        assert_eq!(position(text), refused(line, ErrorKind::UnreadablePile(heap(pile))), "{text}");
    }
    assert_eq!(position(&format!("Saved in C:\\nim\nPlan B: 4\n{STATE}")), Ok("2/5/1/6".into()));
}

#[test]
fn a_text_has_a_limit_on_its_lines_and_blank_ones_are_free() {
    let text = format!("{STATE}{}", "a\n \n".repeat(MAX_LINES - STATE.lines().count()));
    assert_eq!(position(&text), Ok("2/5/1/6".into()));
    assert_eq!(position(&(text + "a")), Err(ErrorKind::TooManyLines.into()));
}
