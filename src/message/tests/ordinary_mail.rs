//! Mail that was not written for a reader: each kind of slip, with its sample.

use super::*;
use crate::game::{Ending, Takes};
use crate::message::{Stated, write};

const NORMAL: Rules = Rules::plain(Ending::Normal);

/// Win last from 3/5/7, after the owner's A2.
fn game() -> Game {
    let setup =
        Setup { start: Position::of([3, 5, 7]), rules: NORMAL, ..Setup::standard_by_message() };
    Game::replay(setup, [mv("A2")]).unwrap()
}

fn sent() -> String {
    write::outgoing(write::PUBLISHED_RULES, &game()).unwrap()
}

const ANSWER: &str = "Move: Pile C: remove 3\n\nState:\nPile A: 1\nPile B: 5\nPile C: 4\n";

#[track_caller]
fn assert_takes_three_from_c(text: &str) {
    assert_eq!(receive(&game(), text), Ok(Received::Move(mv("C3"))), "{text}");
    assert_eq!((position(text), rules(text)), (Ok("1/5/4".into()), Ok(NORMAL)), "{text}");
}

#[test]
fn a_pile_is_read_whole_or_refused() {
    use ErrorKind::*;
    for (text, expected) in [
        (sample("wrapped-tally"), Ok("70/3/5".to_owned())),
        ("Pile A: ||||\n|| (6)\nPile B: |||=\n||\nPile C:\n7".into(), Ok("6/5/7".into())),
        ("Pile A: || (2) Pile B: ||\n||| (5) Pile C: | (1)".into(), Ok("2/5/1".into())),
        (sample("column-table"), refused(1, PilesInColumns)),
        ("| Pile A | Pile B |\n|---|---|\n| 2 | 6 |".into(), refused(1, PilesInColumns)),
        ("Pile A | Pile B\n2 | 6".into(), refused(1, PilesInColumns)),
        (sample("count-in-words"), refused(1, UnreadablePile(heap("A")))),
        ("Pile A: 6\nPile B: two dozen".into(), refused(2, UnreadablePile(heap("B")))),
        ("Pile A: 6\nPile B: three or four".into(), refused(2, UnreadablePile(heap("B")))),
        ("A: 6\nB: twenty one".into(), refused(2, UnreadablePile(heap("B")))),
        (sample("numbered-piles"), refused(1, NumberedPiles)),
        ("A: 6\nB: 2\nC: pat@example.org".into(), Ok("6/2".into())),
        (sample("signature-direct-line"), Ok("1/5/4".into())),
    ] {
        assert_eq!(position(&text), expected, "{text}");
    }
    assert_eq!(receive(&game(), &sample("signature-direct-line")), Ok(Received::Move(mv("C3"))));
}

#[test]
fn a_sentence_on_who_wins_is_read_or_refused() {
    let challenge = |words: &str| format!("{words}\n{STATE}");
    for text in [
        sample("ending-plural"),
        sample("ending-winner-is"),
        challenge("Whoever makes the final move is the winner."),
        challenge("The loser is whoever has no move."),
        challenge("Whoever takes the last coin wins."),
        challenge("To win, take the last stone."),
        challenge("The goal is to get the last stone."),
        challenge("Last stone wins, and the loser starts the next game."),
        challenge("Whoever takes the last\nstone wins."),
        challenge("Don't forget that the last to move wins."),
        challenge("As we agreed at the club, whoever takes the very last\nstone wins."),
    ] {
        assert_eq!(rules(&text), Ok(NORMAL), "{text}");
    }
    for text in [
        sample("ending-denied"),
        challenge("Whoever takes the last stone does not win."),
        challenge("For our next game, here it is: last stone wins."),
        challenge("To win, force the other side to take the last stone."),
    ] {
        assert_eq!(rules(&text), refused(1, ErrorKind::UnreadableEnding), "{text}");
        assert_eq!(read(&text).unwrap().rules(Some(Ending::Normal), None), Ok(NORMAL));
    }
}

#[test]
fn a_sentence_on_the_limit_is_read_or_refused() {
    let takes = |words: &str| rules(&format!("{words}\n{STATE}")).map(|rules| rules.takes);
    for words in ["Limit is 3.", "There is a limit of 3 per turn."] {
        assert_eq!(takes(words), Ok(Takes::up_to(3).unwrap()), "{words}");
    }
    for words in ["Three is the most you can take.", "You can't take 4 or more."] {
        assert_eq!(takes(words), refused(1, ErrorKind::UnreadableLimit), "{words}");
    }
    assert_eq!(takes("My speed limit is 30."), Ok(Takes::Any));
}

#[test]
fn stated_and_stored_rules_outrank_chat() {
    assert_takes_three_from_c(&sample("chat-about-ending"));
    for chat in [
        "Misère is harder, I hear.",
        "This one is not misère, is it?",
        "In my club whoever takes the last stone loses.",
        "Shall we play 1 to 3 stones a turn next time?",
        "Do you take 2 or 3 at a time?",
        "You go first in the next. No, I go first.",
        "Take 2 from B and you will regret it.",
        "Row 5: seat 12",
    ] {
        assert_takes_three_from_c(&format!("{chat}\n{ANSWER}{}", quoted(&sent())));
        assert_takes_three_from_c(&format!("Rules: Normal play.\n{ANSWER}{chat}"));
    }
    let asked = format!("Want to try normal play after this one?\n{ANSWER}");
    assert_eq!(read(&asked).unwrap().terms.ending, None);
    let with_a_plan = format!("I take 1 from A.\n{ANSWER}Take 1 from B, if you dare.");
    assert_eq!(receive(&game(), &with_a_plan), Ok(Received::Move(mv("C3"))));
}

#[test]
fn chat_that_only_sounds_like_a_rule_or_a_header_is_neither() {
    for chat in [
        "Good luck, may the last one win",
        "I cannot play tomorrow, you win",
        "The last stone is yours, I win!",
        "I had no more than 2.",
        "My aim with that last move was poor.",
        "You have 1 or 2 stones.",
    ] {
        assert_eq!(
            rules(&format!("{chat}\n{STATE}")),
            Ok(Setup::standard_by_message().rules),
            "{chat}"
        );
    }
    let dated = format!("Move: C6\nDate: 2026-03-04 09:15\n{STATE}");
    assert_eq!(position(&dated), Ok("2/5/1/6".into()));
}

#[test]
fn a_move_shown_in_a_challenge_is_not_made() {
    let below = format!("{}For example, take 2 from B.", sample("challenge"));
    assert_eq!([moves(&sample("example-in-challenge")), moves(&below)], [[], []]);
    assert_eq!(moves(&format!("{}I take 2 from B.", sample("challenge"))), [mv("B2")]);
}

#[test]
fn history_is_told_by_its_shape_in_any_language() {
    assert_takes_three_from_c(&sample("history-german"));
    assert_takes_three_from_c(&sample("history-dashed-english"));
    for header in [
        "Le 4 mars 2026 à 09:15, Pat <pat@example.org> a écrit :",
        "Op wo 4 mrt 2026 om 09:15 schreef Pat:",
        "2026-03-04 9:15 GMT+01:00 Pat <pat@example.org>:",
        "在 2026年3月4日 09:15，Pat 写道：",
        "Pat kirjoitti 4.3.2026 klo 9.15:",
        "4 марта 2026 г., в 09:15, Pat <\npat@example.org> написал(а):",
        "-----Ursprüngliche Nachricht-----\nVon: Pat\nGesendet: Mittwoch, 4. März 2026 09:15\nAn: Sam",
        "________________________________\nDe : Pat <pat@example.org>\nObjet : Nim",
        "Pat schrieb:",
        "El lunes, Pat escribió:",
        "--- Pat ---",
    ] {
        for answer in ["I take 3 from C.", "C3", ANSWER] {
            assert_takes_three_from_c(&format!("{answer}\n\n{header}\n{}", sent()));
        }
    }
}

#[test]
fn new_text_that_may_be_a_move_never_gives_way_to_the_history() {
    let above = |words: &str| format!("{words}\n\n{}", quoted(&sent()));
    for (text, line, kind) in [
        (sample("unread-above-quote"), 1, ErrorKind::UnreadableMove),
        (sample("history-move-dropped"), 1, ErrorKind::UncertainMove),
        (above("Hello!\nI pick 2 from B"), 2, ErrorKind::UnreadableMove),
        (above("I leave 2 in C"), 1, ErrorKind::UnreadableMove),
        (above("Normal play! I pick 2 from B"), 1, ErrorKind::UnreadableMove),
        (
            format!("I clear the middle pile\n-----Original Message-----\nFrom: Pat\n{}", sent()),
            1,
            ErrorKind::UnreadableMove,
        ),
        (above("Je prends deux dans le tas B"), 1, ErrorKind::UnreadableMove),
        (
            above("Zwei vom mittleren.\nAm 04.03.2026 um 09:15 schrieb Pat:"),
            1,
            ErrorKind::UnreadableMove,
        ),
        (format!("{}Two off the middle", quoted(&sent())), 13, ErrorKind::UnreadableMove),
    ] {
        assert_eq!(receive(&game(), &text), refused(line, kind.clone()), "{text}");
        assert_eq!(position(&text), refused(line, kind), "{text}");
    }

    // Other words may introduce a forwarded message. A game knows its own, and a person is warned.
    for text in [above("Zwei vom mittleren"), format!("Zwei vom mittleren\n{}", sent())] {
        assert_eq!(receive(&game(), &text), refused(1, ErrorKind::UnreadableMove));
    }
    let forwarded = read(&above("Look at this one")).unwrap();
    assert_eq!(forwarded.warning, Some(ErrorKind::UnreadableMove.at(1)));
    let with_only_a_header = above("On 4 March 2026 at 09:15, Pat <\npat@example.org> wrote:");
    assert_eq!(receive(&game(), &with_only_a_header), Ok(Received::Known(1)));
}

#[test]
fn a_likely_move_beside_unmarked_history_is_refused_in_a_game() {
    let unread = "I pick 2 from B";
    for (text, line) in [
        (format!("{unread}\n\n{}", sent()), 1),
        (format!("{}{unread}", sent()), 13),
        (format!("[10:02] Pat: {}[10:05] Sam: {unread}", sent()), 13),
    ] {
        assert_eq!(receive(&game(), &text), refused(line, ErrorKind::UnreadableMove), "{text}");
    }
}

#[test]
fn chat_with_a_number_and_a_letter_is_warned_of_only_beside_piles_alone() {
    let warning =
        |text: &str| read(&format!("{text}PS we moved to flat B, 3 Elm Row")).unwrap().warning;
    for whole in [sent(), sample("challenge"), sample("mid-game")] {
        assert_eq!(warning(&whole), None, "{whole}");
    }
    assert_eq!(warning("Pile A: 3\nPile B: 4\n"), Some(ErrorKind::UnreadableMove.at(3)));
}

#[test]
fn an_unread_sentence_on_winning_by_the_last_is_unclear_where_nothing_else_gives_the_ending() {
    let ending = |text: String| rules(&text).map(|rules| rules.ending);
    for piles in ["Pile A: 1\nPile B: 1\nPile C: 7", "Move: C1\nState: 1, 1, 7"] {
        for sentence in [
            "The player who eats the last sweet wins.",
            "Grab the last marble and you win.",
            "You lose if you are stuck with the very final coin!",
            "The winner is whoever eats the last sweet",
        ] {
            let text = format!("{sentence}\n{piles}\n");
            assert_eq!(ending(text.clone()), refused(1, ErrorKind::UnreadableEnding), "{text}");
            for clear in ["Normal play", "Whoever takes the last stone wins."] {
                assert_eq!(ending(format!("{text}{clear}")), Ok(Ending::Normal), "{text}");
            }
        }
        for chat in [
            "You won the last game",
            "Did you win the last game?",
            "Nice win in the last game!",
            "If I win this, it's the last time we play.",
            "You were the winner of the last game.",
            "This is the last game. I hope I win.",
        ] {
            assert_eq!(ending(format!("{chat}\n{piles}")), Ok(Ending::Misere), "{chat}");
        }
    }
}

#[test]
fn a_pile_that_has_grown_since_the_history_is_warned_of() {
    let warning = |name| read(&sample(name)).unwrap().warning;
    assert_eq!(
        warning("state-against-history"),
        Some(ErrorKind::PileGrew { heap: heap("B"), was: 5 }.at(5))
    );
    assert_eq!(warning("chat-about-ending"), None);
}

#[test]
fn only_a_state_confirms_a_move() {
    let unconfirmed = |text| Ok(Received::Unconfirmed(Stated { value: mv(text), line: 1 }));
    let receive = |text: &str| crate::message::receive(&game(), &Paste::new(text));
    assert_eq!(receive(&sample("second-thoughts")), unconfirmed("B2"));
    assert_eq!(receive(&sample("history-german")), unconfirmed("C3"));
    assert_eq!(receive(ANSWER), Ok(Received::Move(mv("C3"))));
}

#[test]
fn with_one_heap_a_move_needs_no_letter() {
    let rules = Rules { takes: Takes::up_to(3).unwrap(), ..NORMAL };
    let setup = Setup { start: Position::of([22]), rules, ..Setup::standard_by_message() };
    let game = Game::replay(setup, [mv("A1")]).unwrap();
    let sent = quoted(&write::outgoing(write::PUBLISHED_RULES, &game).unwrap());
    for words in [&sample("move-one-heap"), "take two stones", "Move: 2", "Move: I take 2", "2"] {
        assert_eq!(receive(&game, words), Ok(Received::Move(mv("A2"))), "{words}");
        assert_eq!(position(&format!("{words}\n{sent}")), Ok("19".into()), "{words}");
    }
    for words in ["I take 2, leaving 18.", "take 1, 2 or 3", "It takes 2 days", "Take 2?"] {
        assert!(receive(&game, words).is_err(), "{words}");
    }
    assert!(pasted("I take 2").is_err(), "with several heaps it needs one");
    assert_eq!(position("Pile A: 21\nTake 1, 2 or 3."), Ok("21".into()));
}
