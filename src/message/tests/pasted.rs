//! What people really paste, kind by kind.

use super::*;
use crate::game::{Ending, Seat};
use crate::message::Next;

#[track_caller]
fn assert_takes_six_from_c(text: &str) {
    assert_eq!(pasted(text), Ok(Received::Move(mv("C6"))), "{text}");
    assert_eq!(position(text), Ok("2/5/1/6".into()), "{text}");
}

#[test]
fn any_case_spacing_and_line_ending() {
    let clean = sample("mid-game");
    for text in [
        clean.to_uppercase(),
        clean.to_lowercase(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\n\n"),
        clean.replace('\n', " "),
        clean.replace('\n', ""),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\t "),
        clean.replace(' ', ""),
        clean.replace(": ", " : ").replace('(', "( "),
        clean.replace('|', "| "),
        clean.replace("Pile", "Pi\u{200b}le").replace(':', "："),
        format!("\u{feff}{}", quoted(&clean)),
    ] {
        assert_takes_six_from_c(&text);
    }
}

#[test]
fn any_way_to_say_the_move() {
    for text in [
        "Move: heap c: take 6",
        "Row C - remove 6 objects",
        "take 6 from C",
        "C: remove 6",
        "I'll take six stones from pile C.",
        "From heap C, I take 6",
        "Move: C6",
        "c6",
        "You got me there so I take 6 from C",
        "C6 your turn",
        "I take 6 from C because it makes the nim-sum 0",
        "I take 6 from C, leaving 1.",
        "~~take 2 from B~~ take 6 from C",
        "Move: 6 from C",
        "My move: remove 6 from row C!",
        "Move:\nPile C: remove 6",
        "[10:42] Player Two: took 6 from C",
        "After much thought I take 6 from C",
        "You took 3 from D, so I take 6 from C",
        "I take 6 from C. If you take 2 from A I win.",
        "I take 6 from C\nMove: Pile C: remove 6",
        "- **Pile C**: _remove_ `6`",
        "From pile C I'll take 6",
        "OK, 6 from C",
        "My turn: 6 from C",
        "I'll go with 6 from C.",
        "To answer your question: I take 6 from C",
        "Take 6 from C. That leaves 2/5/1/6.",
        "I take 6 from C, so C now has 1.",
        "I take 6 from C, which leaves 1 stone in pile C",
        "Take 6 from C\n2/5/1/6",
        "Take 6 from C\n3-1\nI'm free all week except Monday",
        "Take 6 from C. Nice one! I also have 3 meetings. Take care, all!",
        "Take 6 from C\nSorry for taking 3 days. No more than that next time.",
    ] {
        assert_eq!(pasted(text), Ok(Received::Move(mv("C6"))), "{text}");
        assert_takes_six_from_c(&format!("{text}\n{STATE}"));
    }
}

#[test]
fn a_move_may_say_what_it_leaves() {
    let (sent, played) = (quoted(&sample("first-move")), |m| game_after(&["D3", m]));
    for (text, meant, after) in [
        ("I take all of C.", "C7", "2/5/0/6"),
        ("Move: Pile C: remove all", "C7", "2/5/0/6"),
        ("Pile C: take them all", "C7", "2/5/0/6"),
        ("Move: remove all 7 objects from pile C", "C7", "2/5/0/6"),
        ("I'll take all the stones in heap C", "C7", "2/5/0/6"),
        ("take everything from A", "A2", "0/5/7/6"),
        ("I take the whole pile A", "A2", "0/5/7/6"),
        ("I take the rest of D", "D6", "2/5/7/0"),
        ("I'll empty pile C. Your best reply is to take 1 from B.", "C7", "2/5/0/6"),
        ("I'll clear out C.\nMove: Pile C: remove 7", "C7", "2/5/0/6"),
        ("~~take 2 from B~~ take all of C", "C7", "2/5/0/6"),
        ("I take all but one from C", "C6", "2/5/1/6"),
        ("I reduce pile C to 1.", "C6", "2/5/1/6"),
        ("Move: reduce C from 7 to 1", "C6", "2/5/1/6"),
        ("cut A down to 1", "A1", "1/5/7/6"),
        ("reduce A by 2", "A2", "0/5/7/6"),
    ] {
        let (with_state, with_history) =
            (format!("{text}\nState: {after}"), format!("{text}\n{sent}"));
        for text in [text, &with_state, &with_history] {
            assert_eq!(pasted(text), Ok(Received::Move(mv(meant))), "{text}");
            assert_eq!(receive(&played(meant), text), Ok(Received::Known(2)), "{text}");
        }
        for text in [with_state, with_history] {
            assert_eq!(position(&text), Ok(after.into()), "{text}");
        }
    }
}

#[test]
fn the_letters_a_and_i_are_piles_too() {
    let piles: String = ('A'..='L').map(|letter| format!("{letter}: 9\n")).collect();
    for heap in ["A", "I"] {
        for form in ["Move: _2", "Move: _: remove 2", "I take 2 from _", "from _ I take 2", "_2"] {
            let text = format!("{}\n{piles}", form.replace('_', heap));
            assert_eq!(moves(&text), [mv(&format!("{heap}2"))], "{form}");
        }
    }
}

#[test]
fn any_way_to_list_the_piles() {
    for text in [
        "Heap A: ||\nHeap B: |||||\nHeap C: |\nHeap D: ||||| |",
        "row a: (2)\nrow b: (5)\nrow c: (1)\nrow d: (6)",
        "A: 2, B: 5, C: 1 and D: 6",
        "[10:41] Player Two: A: 2, B: 5, C: 1, D: 6 good luck!",
        "A: 2 (unchanged)\nB: 5 as before\nC: 1\nPile D has 6",
        "State: 2, 5, 1, 6",
        "Piles: 2 5 1 6",
        "Pile A: 2\nPile B: 5\nPile C: 1 (was 7)\nPile D: 6",
        "Pile A: 2\nPile B: 5\nPile C: 7 -> 1\nPile D: 6",
        "A: 2\nB: 5\nC: ||||||| (7) → | (1)\nD: 6",
        "Pile A: II (2)\nPile B: lllll\nPile C: I (1)\nPile D: IIIIII",
        "Pile A has 2, pile B has 5, pile C has 1 and pile D has 6.",
        "A: 2\nB: 5\nC: 1\nand finally pile D 6",
        "I take 6 from C, leaving 2/5/1/6",
        "Pile A = 2 stones | Pile B = 5 stones | Pile C = 1 stone | Pile D = 6 stones",
        "A || (2)\nB ||||| (5)\nC | (1)  <- was 7\nD |||||| (6)",
        "* **Pile A:** \\|\\| (2)\n* **Pile B:** 5\n* **Pile C:** (1) |\n* **Pile D:** 6",
        "| Pile | Tally | Count |\n|---|---|---|\n| Pile A | \\|\\| | 2 |\n| Pile B | 5 |\n| Pile C | 1 |\n| Pile D | 6 |",
        "| Pile | Count |\n|---|---|\n| A | 2 |\n| B | 5 |\n| C | 1 |\n| D | 6 |",
        "1. Pile A: 2\n2. Pile B: 5\n3. Pile D: 6\n4. Pile C: 1\nTotal: 14",
        "Before:\nA: 2\nB: 5\nC: 7\nD: 6\nI take 6 from C\nAfter:\nA: 2\nB: 5\nC: 1\nD: 6",
    ] {
        assert_takes_six_from_c(text);
    }
    assert_eq!(position("Pile A: 3 -> 1\nB: 4\nPile C has 5").unwrap(), "1/4/5");
    assert_eq!(position("Pile A:\nPile B: empty\nPile C: ||\nPile D:").unwrap(), "0/0/2/0");
}

#[test]
fn chat_and_signatures_are_not_part_of_the_game() {
    for chat in [
        "Did you win last time? A normal day here.",
        "Watch out, pile A has 2 left.",
        "Pile A: my winning!",
        "Beware of an empty pile B. You may take all of pile A, or all of a pile.",
        "All in a day's work. Cut a deal?",
        "Last game I took 3 from A and lost.",
        "I could take 2 from B, but no. Your move: choose well.",
        "It is like trying to take 2 from a baby.",
        "Total: 3 games so far",
        "Sorry, it may take up to 2 weeks before I reply again",
        "I'll take up to 3 days to answer, max 4 days",
        "If you take 1 or 2, I win. Will you take 1 or 2? You can take up to 5 from B.",
        "Time limit: 3 days. You can take 1 or 2, but I win.",
        "It'll take 1-2 more turns. From B I can take 1-4 stones.",
        "Score: Max 2, Player One 1. Rate limit: 10 requests a minute.",
        "One stone at a time, my friend. Just taking 2 at a time today.",
        "Your move: Pile D: remove 3. Verified. Your best reply: reduce B to 3.",
        "Whatever you do, I'll clear pile B.",
        "Did you win last? Let's play normal next time. I'll play normal Nim strategy.",
        "Q: Who is winning?\nA: I",
        "Next turn I'll take all of C. Hint: reduce D to 3.",
        "If you take 1 from A, I'll take 3 from B. If you empty A, I'll reduce B to 2.",
        "I'd like to take 5 from B, but that loses.",
        "Option 1: take all of B. Bad.",
        "Pile C: 7 -> 1",
        "Pile A: 2 -> 1, you might think.",
        "Don't forget it's misère! No mercy in misère.",
        "In normal play I'd do the same. I'm playing normal strategy, the same as normal play.",
        "I went first, as usual.\n12/25/26",
        "Options:\n- Take 1 from A: nim-sum 3, no\n- Take 2 from B: nim-sum 7, no",
        "Games club\nC: 5559876",
        "Take any number from one pile at a time. Take care!",
        "Player Two | Games club | Row F, seat 12\nwww.example.org/misere/pile-a:3",
        "Q: 2 more rounds?\nA: 2 is plenty",
    ] {
        assert_takes_six_from_c(&format!("{chat}\n{}", sample("mid-game")));
        let below = format!("{}\n{chat}", sample("mid-game"));
        assert_takes_six_from_c(&below);
        assert_eq!(rules(&below).unwrap(), Setup::standard_by_message().rules, "{chat}");
    }
    assert_takes_six_from_c(&format!("{STATE}-- \nRow E: 4\nNormal play enthusiast"));
}

#[test]
fn history_above_or_below_marked_or_not() {
    let (old, new) = (sample("first-move"), sample("mid-game"));
    let faulty = sample("tally-disagrees");
    for text in [
        format!("{old}\n{new}"),
        format!("{new}\n{old}"),
        format!("{}\n{old}\n{new}", sample("challenge")),
        format!("Player One wrote:\n{old}\nPlayer Two wrote:\n{new}"),
        format!("I take 6 from C\n\n{}", quoted(&old)),
        format!("I take 6 from C\n\nFrom: Player One\n{old}"),
        format!("Move: Pile C: remove 6\n{}{STATE}", quoted(&old)),
        format!("Sorry, I miscounted.\n{new}\n{}", quoted(&faulty)),
        format!("{new}\n-----Original Message-----\n{faulty}"),
        quoted(&sample("top-posted")),
    ] {
        assert_takes_six_from_c(&text);
    }
    let repeated = format!("I take 1 from A\n{}", quoted(&old));
    assert_eq!(receive(&game_after(&["D3", "A1", "B1"]), &repeated), Ok(Received::Known(2)));
    let anew = receive(&game_after(&["D3", "A1", "B1"]), "I take 1 from A");
    assert_eq!(anew, Ok(Received::Move(mv("A1"))));
}

#[test]
fn the_ending_by_any_of_its_names() {
    let ending = |words: &str| {
        let term = read(&format!("{words}\n{STATE}"))?.terms.ending;
        term.map(|term| term.get().map(|ending| ending.value)).transpose()
    };
    for words in [
        "MISÈRE",
        "Let's make it misère",
        "misere",
        "mise\u{300}re",
        "misÃ¨re",
        "Lose last.",
        "whoever takes the last stone loses",
        "You lose if you take the last stone.",
        "If you take the last stone then you lose",
        "Whoever cannot move wins",
        "I only win if you take the last stone.",
        "If you take the last one, I win",
        "Whoever takes the final object loses.",
    ] {
        assert_eq!(ending(words), Ok(Some(Ending::Misere)), "{words}");
    }
    for words in [
        "normal play",
        "Ending: normal",
        "Let's play normal this time",
        "Normal rules!",
        "Win last",
        "last to take wins",
        "Whoever takes the last stone is the winner.",
        "Take the last stone to win!",
        "If you take the last one, you win.",
        "The player who can't move loses.",
        "Whoever empties the board wins",
        "Take the last stone and you win.",
        "You lose if you can't move.",
    ] {
        assert_eq!(ending(words), Ok(Some(Ending::Normal)), "{words}");
    }
    assert_eq!(ending("Misère (last to take wins)"), refused(1, ErrorKind::BothEndings));
    assert_eq!(ending("Normal play.\nMisère."), refused(2, ErrorKind::BothEndings));
    for words in [
        "This one is not misère",
        "Whoever avoids taking the last stone wins.",
        "Make me take the last one and you win.",
    ] {
        assert_eq!(ending(words), refused(1, ErrorKind::UnreadableEnding), "{words}");
    }
    assert_eq!(ending(&quoted(&sample("challenge-normal"))), Ok(Some(Ending::Normal)));
}

#[test]
fn who_goes_first() {
    let next = |words| read(&format!("Starting position:\n{STATE}{words}")).map(|r| r.next);
    for words in ["I'll go first.", "I'll start.", "I'm going first"] {
        assert_eq!(next(words), Ok(Next::Sender(6)), "{words}");
    }
    assert_eq!(read(&format!("{STATE}I'll go first!")).unwrap().next, Next::Sender(5));
    assert_eq!(next("You go first, or shall I go first?"), Ok(Next::Reader));
    assert_eq!(next("Player B goes first.\nMove: A1"), Ok(Next::Seat(Seat::Owner)));
    assert_eq!(next("I go first. You go first."), refused(6, ErrorKind::TwoStarters));
}

#[test]
fn a_final_message_may_take_the_last_stone() {
    let game = game_after(&["A2", "B5", "C6", "D8", "D1"]);
    assert_eq!(game.winner(), Some(Seat::Owner));
    for text in ["I take the last one from C", "I take the remaining stone from C"] {
        assert_eq!(receive(&game, text), Ok(Received::Move(mv("C1"))), "{text}");
    }
}

#[test]
fn a_finished_game_knows_only_the_last_move_of_each_side() {
    let game = game_after(&["A2", "B5", "C6", "D8", "D1"]);
    assert_eq!(receive(&game, "Move: D8\nState: 0, 0, 1, 1"), Ok(Received::Known(4)));
    assert_eq!(receive(&game, "Move: D1\nState: 0, 0, 1, 0"), Ok(Received::Known(5)));
    for text in [&sample("challenge"), "Move: A2\nState: 0, 5, 7, 9", "take 1 from A", "I resign."]
    {
        assert_eq!(receive(&game, text), Err(ErrorKind::AfterTheEnd.into()), "{text}");
    }
}
