//! Whatever the bytes: no panic, only legal moves, and what was read can be written and read again.
#![no_main]
// The reader is private to the server, so its source is compiled in here, used or not.
#![allow(dead_code, unused_imports)]

#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../src/message/mod.rs"]
mod message;

use game::{Game, Move, Position, Setup};
use message::{Reading, Received};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = message::decode(bytes);
    if let Ok(reading) = Reading::of(&text) {
        let setup = Setup { start: reading.start, rules: reading.rules(), ..Setup::default() };
        let game = Game::replay(setup, reading.moves()).unwrap();
        let again = Reading::of(&message::write::record("https://example.org", &game)).unwrap();
        assert_eq!((again.start, again.rules()), (reading.start, reading.rules()));
        assert!(again.moves().eq(reading.moves()));
    }

    let setup = Setup { start: Position::of([2, 5, 7, 9]), ..Setup::standard_by_message() };
    let mut game = Game::replay(setup, Move::parse("D3")).unwrap();
    if let Ok(Received::Move(mv)) = message::receive(&game, &text) {
        game.play(mv).unwrap();
        let again = message::receive(&game, &text);
        assert!(!matches!(again, Ok(Received::Move(_))), "the same paste played twice");
    }
});
