//! Whatever the bytes: no panic, only legal moves, and what was read can be written and read again.
#![no_main]
// The reader is private to the server, so its source is compiled in here, used or not.
#![allow(dead_code, unused_imports)]

#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../src/message/mod.rs"]
mod message;

use game::{Game, Move, Position, Setup};
use message::{Paste, Reading, Received, Stated};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = Paste::new(&message::decode(bytes));
    if let Ok(reading) = Reading::of(&text)
        && let Ok(rules) = reading.rules(None, None)
        && let Ok((moves, end)) = reading.play(rules)
    {
        let setup = Setup { start: reading.start, rules, ..Setup::default() };
        let game = Game::replay(setup, moves.clone()).unwrap();
        let record = Paste::new(&message::write::record("https://example.org", &game));
        let again = Reading::of(&record).unwrap();
        assert_eq!((again.start, again.rules(None, None)), (reading.start, Ok(rules)));
        assert_eq!(again.play(rules), Ok((moves, end)));
    }

    for (start, first) in [(Position::of([2, 5, 7, 9]), "D3"), (Position::of([21]), "A1")] {
        let setup = Setup { start, ..Setup::standard_by_message() };
        let mut game = Game::replay(setup, Move::parse(first)).unwrap();
        match message::receive(&game, &text) {
            Ok(Received::Move(mv) | Received::Unconfirmed(Stated { value: mv, .. })) => {
                game.play(mv).unwrap();
                let again = message::receive(&game, &text);
                assert!(matches!(again, Ok(Received::Known(_)) | Err(_)), "it played twice");
            }
            Ok(Received::Known(_)) => {}
            Err(fault) => assert!(fault.line.is_none_or(|n| !text.line(n).is_empty())),
        }
    }
});
