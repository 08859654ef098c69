//! Newcomers against each strength, over many seeded games.

use super::{positions, rule_sets};
use crate::game::{Dice, Ending, Keyword, Position, Rules, Strength, Takes};
use crate::strategy::choose;
use crate::testing::Search;

const GAMES: u64 = 2000;

/// Of the positions that a player could leave, those that they would.
type Player = fn(&mut Search, Ending, Vec<Vec<u32>>) -> Vec<Vec<u32>>;

/// Whoever leaves these heaps has won, or has left the other side only the stone that loses.
fn is_the_end(ending: Ending, heaps: &[u32]) -> bool {
    heaps.iter().sum::<u32>() == u32::from(ending == Ending::Misere)
}

/// The wanted ones, or all of them if there is none.
fn preferring(options: Vec<Vec<u32>>, mut wanted: impl FnMut(&[u32]) -> bool) -> Vec<Vec<u32>> {
    let preferred = Vec::from_iter(options.iter().filter(|heaps| wanted(heaps)).cloned());
    if preferred.is_empty() { options } else { preferred }
}

/// Sees a win in one move, and nothing else.
fn guesser(_: &mut Search, ending: Ending, options: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    preferring(options, |heaps| is_the_end(ending, heaps))
}

/// Knows the wins with two equal heaps and with single stones. Takes them, and gives none away.
fn beginner(search: &mut Search, _: Ending, options: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    let is_known_win = |search: &mut Search, heaps: &[u32]| {
        let has_two = heaps.iter().filter(|&&size| size > 0).count() == 2;
        (has_two || heaps.iter().all(|&size| size <= 1)) && !search.wins(heaps.to_vec())
    };
    let options = preferring(options, |heaps| is_known_win(search, heaps));
    preferring(options, |heaps| {
        let replies = search.options(heaps);
        !replies.iter().any(|(_, after)| is_known_win(search, after))
    })
}

/// The player always starts.
fn percent_won(player: Player, strength: Strength, rules: Rules, start: Position) -> u64 {
    let (search, mut dice) = (&mut Search::new(rules), Dice::new(1));
    let mut wins = |seed| {
        let (mut position, mut is_players_turn) = (start, true);
        while position.total() > 0 {
            position = if is_players_turn {
                let options = search.options(&Vec::from_iter(position.sizes()));
                let options = options.into_iter().map(|(_, after)| after).collect();
                Position::new(dice.pick(player(search, rules.ending, options)).unwrap()).unwrap()
            } else {
                rules.apply(&position, choose(strength, rules, &position, seed).unwrap()).unwrap()
            };
            is_players_turn = !is_players_turn;
        }
        is_players_turn == (rules.ending == Ending::Misere)
    };
    (0..GAMES).filter(|&seed| wins(seed)).count() as u64 * 100 / GAMES
}

/// docs/learning.md gives the figures that this prints.
#[test]
fn a_guesser_mostly_beats_easy_and_a_beginner_mostly_beats_medium() {
    let (three, twenty_one) = (Position::of([1, 3, 5]), Position::of([21]));
    for &ending in Ending::ALL {
        let (any, up_to_three) =
            (Rules::plain(ending), Rules { ending, takes: Takes::listed([1, 2, 3]) });
        for (name, player, strength, rules, start, wanted) in [
            ("guesser", guesser as Player, Strength::Easy, any, three, 55..=90),
            ("guesser", guesser, Strength::Medium, any, three, 15..=35),
            ("guesser", guesser, Strength::Medium, up_to_three, twenty_one, 15..=35),
            ("guesser", guesser, Strength::Optimal, any, three, 0..=5),
            ("beginner", beginner, Strength::Easy, any, three, 90..=100),
            ("beginner", beginner, Strength::Medium, any, three, 60..=90),
            ("beginner", beginner, Strength::Optimal, any, three, 0..=45),
        ] {
            let won = percent_won(player, strength, rules, start);
            println!("{name} against {strength:?} on {start}, {ending:?}: {won}%");
            assert!(wanted.contains(&won), "not in {wanted:?}");
        }
    }
}

#[test]
fn medium_never_misses_a_win_in_one_move() {
    for rules in rule_sets(&[0, 3]) {
        let (search, mut checked) = (Search::new(rules), 0);
        for position in positions(3, 7) {
            let options = search.options(&Vec::from_iter(position.sizes())).into_iter();
            let endings = options.filter(|(_, after)| is_the_end(rules.ending, after));
            let wins = Vec::from_iter(endings.map(|(mv, _)| mv));
            for seed in (0..20).filter(|_| !wins.is_empty()) {
                let mv = choose(Strength::Medium, rules, &position, seed).unwrap();
                assert!(wins.contains(&mv), "{mv} in {position} {rules:?}");
                checked += 1;
            }
        }
        assert!(checked > 300);
    }
}
