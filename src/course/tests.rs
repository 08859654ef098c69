use std::collections::HashSet;
use std::num::NonZeroU32;

use super::{Lesson, Level, Puzzle, worksheet};
use crate::game::{Ending, Game, Keyword, Rules, Seat, Takes};
use crate::strategy::{Solver, play_computer_turn};
use crate::testing::Search;

#[test]
fn every_lesson_can_be_won_and_can_be_lost() {
    for lesson in Lesson::ALL {
        let mut search = Search::new(lesson.setup().rules);
        for seed in 0..10 {
            let mut game = Game::new(lesson.setup());
            play_computer_turn(&mut game, seed);
            let heaps = Vec::from_iter(game.position().sizes());
            assert!(search.winning_moves(heaps.clone()).len() < search.options(&heaps).len());
            while game.winner().is_none() {
                game.play(search.winning_moves(game.position().sizes())[0]).unwrap();
                play_computer_turn(&mut game, seed);
            }
            assert_eq!(game.winner(), Some(Seat::Owner), "{lesson:?}");
        }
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
        assert_eq!(puzzle.next_number() % 6, Puzzle::first_number(puzzle.level, rules.ending) % 6);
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
