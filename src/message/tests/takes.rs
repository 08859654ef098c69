//! Take limits and take sets, as people word them.

use super::*;
use crate::game::{IllegalMove, Takes};

/// `None` for any amount.
fn takes(text: &str) -> Option<Takes> {
    Some(rules(text).unwrap().takes).filter(|&takes| takes != Takes::Any)
}

/// A game's own rules outrank all but a labelled limit.
#[track_caller]
fn assert_weighed_against_the_game(words: &str) {
    let expected = match words.contains([':', '=']) {
        true => refused(1, ErrorKind::OtherTakes(Takes::Any)),
        false => Ok(Received::Move(mv("C6"))),
    };
    assert_eq!(pasted(&format!("{words}\n{STATE}")), expected, "{words}");
}

#[test]
fn the_take_limit_is_read_and_enforced() {
    let reply = format!("Misère\n{STATE}{}", quoted("Take limit: 6\nA: 2\nB: 5\nC: 7\nD: 6"));
    assert_eq!(takes(&reply), Takes::up_to(6));
    let firm = [
        "Take limit: 3",
        "max_take=3",
        "Limit: 3",
        "Take 1-3 per turn",
        "No more than 3 per turn",
        "Remove 1 to 3 stones at a time",
        "Take at most three stones per turn.",
        "Take 1, 2 or 3 each turn.",
    ];
    let only_in_a_challenge = [
        "Max 3.",
        "You can take up to 3 stones.",
        "You can take 1-3 stones. Good luck!",
        "Take between 1 and 3.",
        "You can't take more than 3.",
        "I propose we take at most 3 coins",
        "You may only take one, two, or three",
        "Each turn you may pick up to three matches.",
        "Nobody can grab more than 3 stones.",
        "The limit is 3.",
        "3 stones max!",
        "You can pick 1, 2 or 3 stones.",
        "Each player takes 1 to 3 stones from pile A, B or C",
    ];
    let Some(Takes::UpTo(three)) = Takes::up_to(3) else { panic!("3 is a limit") };
    let over = ErrorKind::Illegal(IllegalMove::OverLimit(three));
    for words in firm.iter().chain(&only_in_a_challenge) {
        let challenge = format!("{words}\n{STATE}");
        assert_eq!(takes(&challenge), Takes::up_to(3), "{words}");
        assert_weighed_against_the_game(words);
        let reply = format!("Move: D6\n{}", quoted(&challenge));
        assert_eq!(position(&reply), refused(1, over.clone()), "{words}");
    }
    for words in firm {
        assert_eq!(position(&format!("{words}\nMove: C6\n{STATE}")), refused(2, over.clone()));
    }
    assert_eq!(takes(&format!("A game takes at most 12 moves.\n{STATE}")), None);
    for words in [
        "Take limit: 0",
        "Take 3 stones a turn",
        "Take limit: exactly 1, 3,",
        "Take limit: exactly 1, 3, 5, 7, 9, 11, 13",
        "Take limit: 3, 4 would be too many",
        "Do you take 2 or 3 at a time?",
        "I'm playing three games, 2 or 3 at a time.",
        "Take limit: exactly 1, 3 or 4 a",
        "Takes: 1, 3 or",
        "Take 0, 3 or 4 per turn",
        "Takes: 1, 101",
        "You can't take 2 or 5 per turn",
        "Take limit: lots",
    ] {
        assert_eq!(position(&format!("{words}\n{STATE}")), refused(1, ErrorKind::UnreadableLimit));
    }
}

#[test]
fn a_take_set_is_read_and_enforced() {
    let takes = |words: &str| takes(&format!("{words}\n{STATE}"));
    let Ok(Takes::Only(set)) = "1,3,4".parse() else { panic!("it has a gap") };
    for words in [
        "Take limit: exactly 1, 3 or 4 a turn.",
        "Allowed takes: 4, 3, 1",
        "takes=1,3,4",
        "Takes: 1 3 4",
        "Take set: {1, 3 and 4}",
        "Take limit: exactly 1, 3 or 4",
        "Take 1, 3 or 4 only.",
        "You can only take either 1, 3 or 4",
        "Take one, three or four stones at a time",
        "Take 1 or 3-4 per turn",
        "You may take 1, 3 or 4 stones.",
    ] {
        assert_eq!(takes(words), Some(Takes::Only(set)), "{words}");
        let challenge = format!("{words}\n{STATE}");
        assert_weighed_against_the_game(words);
        let reply = format!("Move: D2\n{}", quoted(&challenge));
        assert_eq!(position(&reply), refused(1, ErrorKind::Illegal(IllegalMove::NotInSet(set))));
    }
    for (words, list) in [("Take limit: 2 to 3", "2,3"), ("Take exactly 3 a turn", "3")] {
        assert_eq!(takes(words), list.parse().ok(), "{words}");
    }
    for chat in [
        "If you take 2 or 3, I win.",
        "Games take 2-3 coffees.",
        "It takes: ages",
        "Will you take 2 or 3?",
        "I take 3/4/5.",
        "Go on, take 2 or 3!",
        "Feel free to take 2 or 3 stones.",
        "Taking 2 or 3 stones is a bad idea.",
        "You can take 2 or 3, but I win.",
        "Takes: 2",
        "Takes: 5-10 min",
    ] {
        assert_eq!(takes(chat), None, "{chat}");
    }
}
