//! The machine never throws away a winning move, and always ends unbeatable.

use crate::game::{Dice, Ending, Heap, Keyword, Move, Position, Rules, Seat, Takes};
use crate::learning::{Machine, MachineGame, Round};
use crate::testing::Search;

/// Every heap, under both endings, with limits and sets from the smallest to the largest.
fn games() -> impl Iterator<Item = MachineGame> {
    let all_takes = ["1", "1-2", "1-3", "1-10", "1-21", "1,3,4", "2,3", "2,5,7", "1,20", "4"];
    let rules = all_takes.into_iter().flat_map(|takes| {
        let takes: Takes = takes.parse().unwrap();
        Ending::ALL.iter().map(move |&ending| Rules { ending, takes })
    });
    let games = rules.flat_map(|rules| {
        (1..=21).map(move |stones| MachineGame { rules, start: Position::new([stones]).unwrap() })
    });
    games.filter(|game| game.rules.has_move(&game.start))
}

fn take(amount: u32) -> Move {
    Move { heap: Heap::FIRST, amount }
}

/// Follows every draw and every reply, until it meets an empty cup or a token that does not win.
fn may_go_wrong(machine: &Machine, search: &mut Search) -> bool {
    let replies = |search: &Search, stones| {
        Vec::from_iter(search.options(&[stones]).into_iter().map(|(_, after)| after[0]))
    };
    let start = machine.game.start.total();
    let mut cups = if search.wins(vec![start]) { vec![start] } else { replies(search, start) };
    while let Some(cup) = cups.pop() {
        for amount in machine.tokens(cup) {
            if search.wins(vec![cup - amount]) {
                return true;
            }
            cups.extend(replies(search, cup - amount));
        }
        cups.sort_unstable();
        cups.dedup();
    }
    false
}

#[track_caller]
fn assert_keeps_every_winning_move(machine: &Machine, search: &mut Search) {
    for token in &machine.thrown_away {
        assert!(search.wins(vec![token.cup - token.amount]), "{token:?} in {machine:?}");
    }
    assert!(machine.emptied_cups().all(|cup| !search.wins(vec![cup])), "{machine:?}");
    assert!(machine.is_possible(), "{machine:?}");
}

#[test]
fn against_any_player_each_loss_costs_one_token_that_does_not_win() {
    let mut losses = 0;
    for (seed, game) in (0..).zip(games()) {
        let (search, dice) = (&mut Search::new(game.rules), &mut Dice::new(seed));
        let mut machine = Machine::new(game, seed << 32);
        for _ in 0..20 {
            let (thrown, mut round) = (machine.thrown_away.len(), Round::new(machine));
            while round.game.winner().is_none() {
                let mv = dice.pick(game.rules.moves(&round.game.position())).unwrap();
                round.play(mv).unwrap();
            }
            let has_lost = round.game.winner() == Some(Seat::Owner);
            machine = round.machine;
            assert_eq!(machine.thrown_away.len(), thrown + usize::from(has_lost), "{machine:?}");
            assert_eq!(machine.can_be_beaten(), may_go_wrong(&machine, search), "{machine:?}");
        }
        assert_keeps_every_winning_move(&machine, search);
        assert_eq!(machine.record.beaten as usize, machine.thrown_away.len());
        losses += machine.record.beaten;
    }
    assert!(losses > 1000, "{losses}");
}

#[test]
fn the_longest_practice_always_leaves_it_unbeatable() {
    for game in games() {
        let (search, mut machine) = (&mut Search::new(game.rules), Machine::new(game, 0));
        while machine.can_be_beaten() {
            assert!(machine.record.games < Machine::MAX_PRACTICE, "{machine:?}");
            machine.practise(20);
        }
        assert!(!may_go_wrong(&machine, search), "{machine:?}");
        assert_eq!(machine.practise(20), [true; 20], "{machine:?}");
        assert_eq!(machine.record.beaten, 0, "no person has played it");
        assert_keeps_every_winning_move(&machine, search);
    }
}

#[test]
fn the_usual_machine_is_beaten_exactly_8_times_in_about_14_games_and_empties_cups_3_and_6() {
    let mut games = 0;
    for seed in 0..1000 {
        let mut machine = Machine::new(MachineGame::USUAL, seed << 32);
        while machine.can_be_beaten() {
            machine.practise(1);
        }
        assert_eq!(machine.thrown_away.len(), 8);
        assert_eq!(Vec::from_iter(machine.emptied_cups()), [3, 6]);
        games += machine.record.games;
    }
    println!("{} games on average", f64::from(games) / 1000.0);
    assert!((13_500..14_500).contains(&games), "{games}");
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut round = Round::new(Machine::new(MachineGame::USUAL, 0));
    let before = (round.game.clone(), round.machine.clone());
    assert!(round.play(take(3)).is_err());
    assert_eq!((round.game, round.machine), before);
}
