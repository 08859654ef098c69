//! What must never be guessed at.

use super::*;
use crate::game::{Ending, IllegalMove};

#[test]
fn two_readings_are_never_guessed_between() {
    use ErrorKind::*;
    let with_d = |line: &str| STATE.replace("Pile D: 6", line);
    for (text, fault) in [
        ("Move: Pile C: remove 2.5".into(), UnreadableMove.at(1)),
        ("Move: Pile C: remove -2".into(), UnreadableMove.at(1)),
        ("Move: Pile C: remove 2 or 3".into(), UnreadableMove.at(1)),
        ("Move: Pile C: remove 2 from B".into(), UnreadableMove.at(1)),
        ("Move: Pile 3: remove 6".into(), UnreadableMove.at(1)),
        ("I take 1 from A and B".into(), UnreadableMove.at(1)),
        ("I take 2 from a pile".into(), UnreadableMove.at(1)),
        ("I take 1 from A and 2 from B".into(), TwoMoves(mv("A1"), mv("B2")).at(1)),
        (format!("Move: C6\n{STATE}Actually, I take 1 from A"), TwoMoves(mv("C6"), mv("A1")).at(6)),
        (STATE.replace("Pile B: 5\n", ""), SkipsPile(heap("B")).at(2)),
        (with_d("Pile C: 6"), RepeatsPile(heap("C")).at(4)),
        (with_d("Pile D: 6 -> 110"), UnreadablePile(heap("D")).at(4)),
        (with_d("Pile D: 9 minus 3"), UnreadablePile(heap("D")).at(4)),
        (with_d("Pile D: -6"), UnreadablePile(heap("D")).at(4)),
        (with_d("Pile D: 1,000"), UnreadablePile(heap("D")).at(4)),
        (with_d("Pile D: ******"), UnreadablePile(heap("D")).at(4)),
        (with_d("D: oooooo"), UnreadablePile(heap("D")).at(4)),
        (with_d("Pile D: VI"), UnreadablePile(heap("D")).at(4)),
        (with_d("Pile D: 101"), TooManyStones.at(4)),
        (with_d("Pile M: 1"), TooManyPiles.at(4)),
        (format!("{STATE}Total: 15 objects"), TotalDisagrees { sum: 14, total: 15 }.at(5)),
    ] {
        assert_eq!(pasted(&text), Err(fault.clone()), "{text}");
        assert_eq!(position(&text), Err(fault), "{text}");
    }
    let rivals = format!("{STATE}{}", STATE.replace("1", "7").replace("2", "1"));
    assert_eq!(position(&rivals), refused(5, TwoPositions));
    assert_eq!(pasted(&rivals), refused(5, TwoMoves(mv("C6"), mv("A1"))));
}

#[test]
fn a_message_must_fit_the_game() {
    use ErrorKind::*;
    for (text, fault) in [
        (format!("Normal play\n{STATE}"), OtherEnding(Ending::Misere).at(1)),
        (STATE.replace("Pile D: 6\n", ""), SkipsPile(heap("D")).at(3)),
        (format!("{STATE}Pile E: 1"), ExtraPile(heap("E")).at(5)),
        (STATE.replace('1', "8"), PileDisagrees { heap: heap("C"), has: 7, shows: 8 }.at(3)),
        ("take 1 from E".into(), Illegal(IllegalMove::NoSuchHeap(heap("E"))).at(1)),
        ("take all 6 from C".into(), StateDisagrees { mv: mv("C6"), leaves: 1, shows: 0 }.at(1)),
        (
            "reduce C to 7".into(),
            Illegal(IllegalMove::TooFewStones { heap: heap("C"), has: 7 }).at(1),
        ),
        (
            format!("take all of C\n{STATE}"),
            StateDisagrees { mv: mv("C7"), leaves: 0, shows: 1 }.at(4),
        ),
        (format!("Starting position:\n{STATE}"), StartsAnotherGame.into()),
        (format!("{STATE}You go first!"), StartsAnotherGame.into()),
        ("Starting position: 2, 5, 7, 6".into(), StartsAnotherGame.into()),
        ("take 0 from A".into(), Illegal(IllegalMove::TakesNothing).at(1)),
    ] {
        assert_eq!(pasted(&text), Err(fault), "{text}");
    }
    assert_eq!(receive(&game_after(&[]), "take 1 from A"), refused(1, NotTheirTurn));
}

#[test]
fn talk_about_a_move_is_not_played() {
    for text in [
        "I was going to take 2 from B but I need to think more.",
        "What happens when I take 2 from B? Just asking.",
        "Last game I took 2 from B and lost.",
        "Once I took 2 from B and lost.",
        "Take 2 from B? No way.",
        "I take 2 from B.\nActually no, make that 3.",
        "I take 2 from B, sorry I mean C",
        "take 2 from B or maybe C",
        "I take 2 from B\n*C",
        "I take 2 from B\n3 from B",
        "I take 2 from B, no, 3 from B",
        "I take 2 from B, or rather three.",
        "I take 2 from B. And 1 of C.",
        "[10:14] Player Two: take 2 from B\n[10:15] Player Two: sorry 3",
        "I'll take 2 from B\n\nJust kidding!",
        "Hint for you: take 2 from B",
        "Hint for you: 2 from B",
        "Next turn I'll take all of C",
        "If I'm brave, I'll take all of C. Will decide tonight.",
        "Go on, take all of C. I dare you.",
        "Take 2 from B\nEdit: 3",
        "Take 2 from B\nI changed my mind",
        "Your turn: 2 from B",
        "Take 2 from B\nPile B: 5 -> 1",
        "2 from B?",
        "2 from B would have been better.",
        "The rest of C is safe.",
        "I take the last stone from C",
        "I take 2 from B, make it four",
        "Take 2 from B.\nNow: 2 4 7 6",
        "Take 2 from B\n\n2/4/7/6",
        "I take 2 from B, so B now has 2.",
        "I take 2 from B\n[10:42] Player Two: 3*",
        "I take 2 from B\n*3 from B",
        "~~take 2 from B~~ take half of C",
        "I'll take most of pile C. Your best reply is to take 1 from B.",
        "I take all of B and C",
        "Take all of C, except two",
        "Take all of C, but leave one.",
        "I take all but 1 or 2 from C",
        "Should I empty pile C?",
        "I take 1 from A and all of B",
        "I take 2 from B, leaving 2.",
        "Move: Pile A: remove 2\nState: 0, 5, 7, 5",
    ] {
        assert!(pasted(text).is_err(), "{text}: {:?}", pasted(text));
    }
}

#[test]
fn words_that_cannot_be_read_do_not_give_way_to_the_history_below_them() {
    let text = format!("I take half of C.\n{}", quoted(&sample("first-move")));
    assert_eq!(pasted(&text), refused(1, ErrorKind::UnreadableMove));
    assert_eq!(position(&text), refused(1, ErrorKind::UnreadableMove));
}

#[test]
fn with_no_game_to_ask_a_doubtful_position_is_refused() {
    use ErrorKind::*;
    let (start, whole) = (format!("Starting position:\n{STATE}"), sample("first-move"));
    for (text, expected) in [
        (format!("Before:\n{STATE}Move: Pile A: remove 2"), Ok("0/5/1/6".to_owned())),
        (format!("{start}I take 2 from A to start."), Ok("0/5/1/6".to_owned())),
        (format!("{start}I open by taking 2 from A."), refused(6, UncertainMove)),
        (format!("Current state:\n{STATE}I take 2 from A."), refused(6, StateAboveMove)),
        (format!("{whole}If you take 6 from C, we get:\n{STATE}"), refused(5, TwoPositions)),
        (
            format!("take all of C\n{STATE}"),
            refused(4, PileDisagrees { heap: heap("C"), has: 0, shows: 1 }),
        ),
        ("Take 2 from B\n\n12/10/26".to_owned(), Err(NoPosition.into())),
        (format!("Take 2 from B\n2/3/7/6\n{}", quoted(&whole)), Ok("2/3/7/6".to_owned())),
        ("A: 3\nB: 4\nC: 5 minus 1".to_owned(), refused(3, UnreadablePile(heap("C")))),
        (
            format!("Move: C6\nA: 2\nB: 5\nC: 1\n{}", quoted(&whole)),
            refused(4, SkipsPile(heap("D"))),
        ),
    ] {
        assert_eq!(position(&text), expected, "{text}");
    }
}
