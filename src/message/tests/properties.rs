use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::game::{Opponent, Seat};
use crate::message::{Next, decode, write};
use crate::testing::{games, seeded};

const LINK: &str = "https://example.org/normal/rules.md";

/// A way that a mail or chat program may mangle a text without changing its meaning.
fn manglings() -> impl Strategy<Value = (&'static str, &'static str, &'static str, bool)> {
    (
        select(&["", "> ", ">>", "  > > "][..]),
        select(&[" ", "   ", "\t", "\u{a0}"][..]),
        select(&["\n", "\r\n", " \n\n"][..]),
        any::<bool>(),
    )
}

fn mangle(text: &str, (quote, space, end, shouts): (&str, &str, &str, bool)) -> String {
    let text = if shouts { text.to_uppercase() } else { text.to_owned() };
    let respace = |line: &str| Vec::from_iter(line.split_whitespace()).join(space);
    text.lines().map(|line| format!("{quote}{}{end}", respace(line))).collect()
}

fn scraps() -> impl Strategy<Value = String> {
    let scrap = select(
        &[
            "Pile A:",
            "Pile B:",
            "pile",
            "Move:",
            "remove",
            "take",
            "from",
            "all",
            "but",
            "reduce",
            "to",
            "B",
            "a",
            "State:",
            "Starting position:",
            "Total:",
            "|",
            "||",
            "(",
            ")",
            "0",
            "1",
            "2",
            "100",
            "-",
            ".",
            "4294967295",
            "\n",
            "\n",
            "\n> ",
            "\n-- \n",
            "misère",
            "Take limit:",
            "İ",
            "Rules: a://",
        ][..],
    );
    prop::collection::vec(scrap, 0..40).prop_map(|scraps| scraps.join(" "))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_text_of_a_game_reads_back(game in games(12, 100), mangling in manglings()) {
        let text = mangle(&write::record(LINK, &game), mangling);
        let (reading, setup) = (read(&text).unwrap(), game.setup());
        prop_assert_eq!((reading.start, reading.next), (setup.start, Next::Seat(game.mover())));
        prop_assert_eq!((rules(&text), reading.game_text.winner), (Ok(setup.rules), game.winner()));
        prop_assert!(moves(&text).into_iter().eq(game.turns().iter().map(|turn| turn.mv)));
    }

    #[test]
    fn a_message_reads_back_alone_and_in_the_other_game(game in games(5, 7), mangling in manglings()) {
        let sender = Setup { starter: Seat::Opponent.after(game.turns().len()), ..game.setup().clone() }.against(Opponent::Message);
        let reader = Setup { starter: sender.starter.other(), ..sender.clone() };
        let moves = || game.turns().iter().map(|turn| turn.mv);
        let sent = write::outgoing(LINK, &Game::replay(sender, moves()).unwrap()).unwrap();
        let text = mangle(&sent, mangling);

        let reading = read(&text).unwrap();
        prop_assert_eq!((rules(&text).unwrap(), reading.next), (reader.rules, Next::Reader));
        prop_assert_eq!(position(&text), Ok(game.position().to_string()));

        let played = game.turns().len();
        let theirs = Game::replay(reader, moves()).unwrap();
        prop_assert_eq!(receive(&theirs, &text), Ok(Received::Known(played)));
        if let Some(last) = moves().next_back() {
            prop_assert_eq!(receive(&theirs.rewound_to(played - 1), &text), Ok(Received::Move(last)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_noise_in_the_quoted_history_changes_the_move(bytes: Vec<u8>, scraps in scraps()) {
        for noise in [&*decode(&bytes), &scraps] {
            let noise = noise.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
            let text = sample("mid-game") + &quoted(&noise);
            prop_assert_eq!(pasted(&text), Ok(Received::Move(mv("C6"))));
        }
    }

    /// Any move from A0 to F11, of which about one in four can be played at 2/5/7/6.
    #[test]
    fn a_move_gets_through_if_and_only_if_its_pile_has_the_stones(
        pile in 0..6usize,
        amount in 0..12u32,
        wording in select(&["Move: Pile X: remove N", "I take N from X", "XN"][..]),
    ) {
        let letter = &"ABCDEF"[pile..=pile];
        let text = wording.replace('X', letter).replace('N', &amount.to_string());
        let is_legal = [2, 5, 7, 6].get(pile).is_some_and(|&has| (1..=has).contains(&amount));
        let expected = is_legal.then(|| Received::Move(Move { heap: heap(letter), amount }));
        prop_assert_eq!(pasted(&text).ok(), expected);
    }
}
