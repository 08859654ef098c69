//! Random runs of take, undo and redo, beside a model that is only two stacks of snapshots.

use proptest::prelude::*;

use crate::game::{Game, Opponent, Seat, Status};
use crate::strategy::play_computer_turn;
use crate::testing::{seeded, setups};

#[derive(Clone, Debug)]
enum Step {
    Take(prop::sample::Index),
    Undo,
    Redo,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        3 => any::<prop::sample::Index>().prop_map(Step::Take),
        2 => Just(Step::Undo),
        1 => Just(Step::Redo),
    ];
    prop::collection::vec(step, 0..60)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn undo_and_redo_walk_the_turns_of_people(setup in setups(4, 5), steps in steps(), seed: u64) {
        let mut game = Game::new(setup.clone());
        play_computer_turn(&mut game, seed);
        let (mut past, mut future) = (Vec::new(), Vec::new());
        for step in steps {
            let now = game.turns().to_vec();
            match step {
                Step::Take(_) if game.winner().is_some() => {}
                Step::Take(index) => {
                    let mv = *index.get(&Vec::from_iter(setup.rules.moves(&game.position())));
                    game.play(mv).unwrap();
                    play_computer_turn(&mut game, seed);
                    past.push(now);
                    future.clear();

                    let mut again = game.clone().rewound_to(game.undo_point().unwrap());
                    again.play(mv).unwrap();
                    play_computer_turn(&mut again, seed);
                    prop_assert_eq!(&again, &game, "undo must be no re-roll");
                }
                Step::Undo | Step::Redo => {
                    let (point, from, to) = match step {
                        Step::Undo => (game.undo_point(), &mut past, &mut future),
                        _ => (game.redo_point(), &mut future, &mut past),
                    };
                    prop_assert_eq!(point.is_some(), !from.is_empty());
                    if let Some(point) = point {
                        game = game.rewound_to(point);
                        prop_assert_eq!(game.turns(), from.pop().unwrap());
                        to.push(now);
                    }
                }
            }
            let taken: u32 = game.turns().iter().map(|turn| turn.mv.amount).sum();
            prop_assert_eq!(game.position().total() + taken, setup.start.total());
            if let Opponent::Computer(_) = setup.opponent {
                prop_assert_ne!(game.status(), Status::ToMove(Seat::Opponent));
            }
        }
    }
}
