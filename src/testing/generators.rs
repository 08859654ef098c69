//! Generators that the property tests share.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::game::{Ending, Game, Keyword, Opponent, Position, Rules, Seat, Setup, Takes};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(345),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any setup of up to `heaps` heaps of up to `tallest` stones.
pub fn setups(heaps: usize, tallest: u32) -> impl Strategy<Value = Setup> {
    let start = prop::collection::vec(0..=tallest, 1..=heaps)
        .prop_map(|sizes| Position::new(sizes).unwrap());
    let takes = prop_oneof![
        Just(Takes::Any),
        (1..=5u32).prop_map(|most| Takes::up_to(most).unwrap()),
        prop::collection::vec(1..=7u32, 1..6)
            .prop_map(|amounts| Takes::of(amounts.into_iter().map(|n| n..=n)).unwrap()),
    ];
    (start, select(Ending::ALL), takes, select(Opponent::ALL), select(Seat::ALL))
        .prop_map(|(start, ending, takes, opponent, starter)| Setup {
            start,
            rules: Rules { ending, takes },
            opponent,
            starter,
            ..Setup::default()
        })
        .prop_filter("must be playable", |setup| setup.rules.check_start(&setup.start).is_ok())
}

/// Such a setup after some random moves, which may have ended it.
pub fn games(heaps: usize, tallest: u32) -> impl Strategy<Value = Game> {
    (setups(heaps, tallest), prop::collection::vec(any::<Index>(), 0..16)).prop_map(
        |(setup, picks)| {
            let mut game = Game::new(setup);
            for pick in picks {
                if game.winner().is_none() {
                    let moves = Vec::from_iter(game.setup().rules.moves(&game.position()));
                    game.play(*pick.get(&moves)).unwrap();
                }
            }
            game
        },
    )
}
