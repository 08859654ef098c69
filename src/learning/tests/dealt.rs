//! What is dealt by number or by date: the daily game, puzzles and worksheets.

use std::collections::HashSet;
use std::num::NonZeroU32;

use crate::game::{Ending, Game, Keyword, Rules, Seat, Setup, Takes};
use crate::learning::level::sorted;
use crate::learning::{Day, Level, Puzzle, worksheet};
use crate::strategy::{Solver, play_computer_turn};
use crate::testing::{Search, Searches};

fn day(date: &str) -> Day {
    Day::parse(date).unwrap()
}

/// Eleven years, which is more than the whole cycle.
fn daily_games() -> Vec<Setup> {
    (day("2026-01-01").0..day("2037-01-01").0).map(|day| Day(day).setup()).collect()
}

#[test]
fn every_daily_game_is_won_from_one_side_and_can_be_lost_from_it() {
    let mut searches = Searches::default();
    let mut won_first = [0; 7];
    let games = daily_games();
    for (index, Setup { rules, start, .. }) in games.iter().cloned().enumerate() {
        assert_eq!(rules.check_start(&start), Ok(()));
        let search = searches.under(rules);
        let starter = if search.mover_wins(&start) { Seat::Owner } else { Seat::Opponent };
        won_first[index % 7] += usize::from(starter == Seat::Owner);
        let mut game = Game::new(Setup { starter, ..games[index].clone() });
        let mut chances_to_slip = 0;
        play_computer_turn(&mut game, 0);
        while game.winner().is_none() {
            let winning = search.winning_moves(game.position().sizes());
            chances_to_slip += usize::from(winning.len() < rules.moves(&game.position()).count());
            game.play(winning[0]).unwrap();
            play_computer_turn(&mut game, 0);
        }
        assert_eq!(game.winner(), Some(Seat::Owner), "{rules:?} {start}");
        assert!(chances_to_slip > 0, "{rules:?} {start}");
    }
    let weeks = games.len() / 7;
    assert!(
        won_first.iter().all(|won| (weeks * 2 / 5..weeks * 3 / 5).contains(won)),
        "{won_first:?}"
    );
}

#[test]
fn no_daily_game_comes_twice_in_a_year_and_every_month_has_each_ending_and_kind_of_take() {
    let games = Vec::from_iter(daily_games().iter().map(|game| (game.rules, sorted(&game.start))));
    assert!(games.windows(367).all(|year| !year[1..].contains(&year[0])));
    for month in games.chunks_exact(28) {
        let kinds = month.iter().map(|(rules, _)| std::mem::discriminant(&rules.takes));
        assert_eq!(HashSet::<_>::from_iter(kinds).len(), 3);
        assert!(month.iter().any(|(rules, _)| rules.ending != month[0].0.ending));
    }
}

/// Results have been shared for these. If this fails, mend the generator, not the test.
#[test]
fn daily_games_are_pinned() {
    let dates = (5..=11).map(|date| format!("2026-10-{date:02}"));
    let dates = dates.chain(["1970-01-01", "2031-06-15"].map(String::from));
    let shown = Vec::from_iter(dates.map(|date| {
        let Setup { start, rules: Rules { ending, takes }, .. } = day(&date).setup();
        let takes = takes
            .set()
            .map(|set| set.to_string())
            .or(takes.limit().map(|most| format!("1-{most}")));
        format!("{start} {} {}", ending.keyword(), takes.unwrap_or("any".into()))
    }));
    assert_eq!(
        shown,
        [
            "22 normal 1-4",
            "10/12 normal any",
            "2/2/7 normal any",
            "16 normal 1,3,4",
            "3/6/7 normal 1-4",
            "2/7/9/12 normal any",
            "9/14 misere 1,4",
            "16 normal 1,2,4",
            "11/14 normal 1,2,4"
        ]
    );
}

#[test]
fn a_date_is_read_only_in_full_and_from_1970_on() {
    assert_eq!((day("2026-10-05"), day("2026-10-05").weekday()), (Day(20_731), 0));
    for text in ["1969-12-31", "2026-02-30", "2026-10-5", "2026-10-05x", "20731", ""] {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}

#[test]
fn the_next_puzzle_is_never_one_of_the_last_ten_again() {
    let none = &HashSet::new();
    assert_eq!(sorted(&puzzle(73).position), sorted(&puzzle(79).position));
    assert!(puzzle(73).next_number(none) > 79);
    assert_eq!(puzzle(u32::MAX).next_number(none), 3);
    assert_eq!(puzzle(u32::MAX).next_number(&HashSet::from([3, 9])), 15);
    for number in 1..=600 {
        let next = sorted(&puzzle(puzzle(number).next_number(none)).position);
        let mut seen = (1..=number).rev().step_by(6).take(10);
        assert_eq!(Puzzle::series_of(number), Puzzle::series_of(puzzle(number).next_number(none)));
        assert!(seen.all(|seen| sorted(&puzzle(seen).position) != next), "{number}");
    }
}

fn puzzle(number: u32) -> Puzzle {
    Puzzle::numbered(NonZeroU32::new(number).unwrap())
}

#[test]
fn the_first_ten_thousand_puzzles_have_a_right_and_a_wrong_answer() {
    let mut searches = [Ending::Normal, Ending::Misere].map(|e| Search::new(Rules::plain(e)));
    for puzzle in (1..=10_000).map(puzzle) {
        let Puzzle { rules, position, .. } = puzzle;
        let winning = searches[rules.ending as usize].winning_moves(position.sizes());
        assert!((1..position.total() as usize).contains(&winning.len()), "{puzzle:?}");
        assert_eq!(Solver::new(rules).winning_moves(&position), winning);
        assert!(winning.contains(&puzzle.answer().unwrap()));
        assert_eq!(puzzle.number.get() % 6, Puzzle::first_number(puzzle.level, rules.ending) % 6);
    }
}

/// Links to these have been shared. If this fails, mend the generator, not the test.
#[test]
fn puzzle_and_worksheet_numbers_are_pinned() {
    let shown = [1, 2, 3, 4, 5, 6, 1000, 10_000, u32::MAX].map(|number| {
        let Puzzle { level, rules, position, .. } = puzzle(number);
        format!("{} {} {position}", level.keyword(), rules.ending.keyword())
    });
    assert_eq!(
        shown,
        [
            "easy normal 3/3/4",
            "medium normal 2/6/5/7",
            "hard normal 3/4/10/8/1",
            "easy misere 3/1",
            "medium misere 5/7/1",
            "hard misere 4/6/11/5",
            "easy misere 4/2/1",
            "easy misere 4/1",
            "hard normal 13/2/3/14/12"
        ]
    );
    let sheet = worksheet(Level::Medium, Rules::plain(Ending::Misere), 1).unwrap();
    assert_eq!(
        Vec::from_iter(sheet.iter().map(ToString::to_string)).join(" "),
        "7/2/4 6/1/7 1/7/4 3/2/4/7 7/6/5/4 7/3/1 3/7/6 1/3/4 3/6/4/1 7/4/5 4/7/1/6 1/5/6"
    );
}

#[test]
fn a_worksheet_has_twelve_different_positions_of_which_three_are_lost() {
    let kinds = ["1", "1-3", "1-10", "1-30", "1,3,4", "2-4", "5"].map(|list| list.parse().unwrap());
    let under_both = |takes| Ending::ALL.iter().map(move |&ending| Rules { ending, takes });
    for rules in [Takes::Any].into_iter().chain(kinds).flat_map(under_both) {
        let mut search = Search::new(rules);
        let sheets = if rules.takes == Takes::Any { 60 } else { 6 };
        for (&level, sheet) in Level::ALL.iter().cycle().zip(1..=sheets) {
            let positions = worksheet(level, rules, sheet).unwrap();
            assert!(positions.iter().all(|start| rules.check_start(start).is_ok()));
            let different: HashSet<String> = positions.iter().map(ToString::to_string).collect();
            assert_eq!(different.len(), 12);
            assert_eq!(positions.iter().filter(|p| !search.mover_wins(p)).count(), 3);
        }
    }
}
