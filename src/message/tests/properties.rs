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
        let reading = Reading::of(&mangle(&write::record(LINK, &game), mangling)).unwrap();
        let setup = game.setup();
        prop_assert_eq!((reading.start, reading.ending), (setup.start, Some(setup.rules.ending)));
        prop_assert_eq!((reading.rules(), reading.next), (setup.rules, Next::Seat(game.mover())));
        prop_assert!(reading.moves().eq(game.turns().iter().map(|turn| turn.mv)));
    }

    #[test]
    fn a_message_reads_back_alone_and_in_the_other_game(game in games(5, 7), mangling in manglings()) {
        let sender = Setup { starter: Seat::Opponent.after(game.turns().len()), ..game.setup().clone() }.against(Opponent::Message);
        let reader = Setup { starter: sender.starter.other(), ..sender.clone() };
        let moves = || game.turns().iter().map(|turn| turn.mv);
        let sent = write::outgoing(LINK, &Game::replay(sender, moves()).unwrap()).unwrap();
        let text = mangle(&sent, mangling);

        let reading = Reading::of(&text).unwrap();
        prop_assert_eq!((reading.rules(), reading.next), (reader.rules, Next::Reader));
        prop_assert_eq!(reading.position(reader.rules), Ok(game.position()));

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
    fn nothing_panics_and_only_legal_moves_get_through(bytes: Vec<u8>, scraps in scraps()) {
        for text in [&*decode(&bytes), &scraps] {
            if let Ok(reading) = Reading::of(text) {
                prop_assert!(reading.position(reading.rules()).is_ok());
            }
            if let Ok(Received::Move(mv)) = pasted(text) {
                prop_assert_eq!(game_after(&["D3"]).play(mv), Ok(()));
            }
        }
    }
}
