use std::collections::HashSet;
use std::num::NonZeroU32;

use proptest::prelude::*;

use super::brute_force::Search;
use super::{positions, rule_sets};
use crate::game::{Ending, Game, Keyword, Rules, Seat};
use crate::strategy::{Groups, Hint, Lesson, Level, Mark, Puzzle, Reason, Review, Story};
use crate::strategy::{answer, worksheet};
use crate::testing::{games, seeded};

#[test]
fn hints_and_their_reasons_agree_with_the_search() {
    for rules in rule_sets(&[0, 1, 2, 3, 4]) {
        let mut search = Search::new(rules);
        for position in positions(4, 7).filter(|position| position.total() > 0) {
            let winning = search.winning_moves(position.sizes());
            let hint = Hint::at(rules, &position).unwrap();
            let after = rules.apply(&position, hint.mv).unwrap();
            assert_eq!(hint.wins, !winning.is_empty(), "{position} {rules:?}");
            assert_eq!(hint.wins, winning.contains(&hint.mv), "{position} {rules:?}");

            // What each reason claims, and what it says that the hinted move will leave.
            let wanted_parity = u32::from(rules.ending == Ending::Misere);
            let left = Reason::of(rules, &after);
            let leaves_the_parity = matches!(left, Reason::Singles(n) if n % 2 == wanted_parity);
            let holds = match Reason::of(rules, &position) {
                Reason::Singles(count) if count % 2 == wanted_parity => !hint.wins,
                Reason::Singles(_) | Reason::OneBigHeap(_) => hint.wins && leaves_the_parity,
                Reason::Twins | Reason::Paired => !hint.wins,
                Reason::OneTwoThree => {
                    let has = |size| position.sizes().any(|other| other == size);
                    !hint.wins && [1, 2, 3].into_iter().all(has) && rules.most() >= 3
                }
                Reason::Unpaired => {
                    hint.wins
                        && matches!(left, Reason::Twins | Reason::OneTwoThree | Reason::Paired)
                }
            };
            assert!(holds, "{position} {rules:?}");

            // The picture shows a nim-sum only where making it 0 is exactly what wins.
            if let Some(sum) = Groups::of(rules, &position).nim_sum {
                assert_eq!(sum != 0, hint.wins, "{position} {rules:?}");
                assert_eq!(Groups::of(rules, &after).nim_sum == Some(0), hint.wins);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn review_marks_agree_with_the_search(game in games(4, 7)) {
        let mut search = Search::new(game.setup().rules);
        let review = Review::of(&game);
        let mut last_slip = None;
        prop_assert_eq!(review.moves.len(), game.turns().len());
        for (reviewed, favourite) in review.moves.iter().zip(&review.favourites) {
            let winning = search.winning_moves(reviewed.turn.before.sizes());
            let expected = if winning.is_empty() {
                Mark::NoWinToKeep
            } else if winning.contains(&reviewed.turn.mv) {
                Mark::KeptTheWin
            } else {
                last_slip = Some(reviewed.number);
                Mark::ThrewItAway
            };
            prop_assert_eq!(reviewed.mark, expected);
            prop_assert_eq!(*favourite == reviewed.turn.seat, !winning.is_empty());
        }
        let (slip, favourite) = match review.story {
            Story::DecidedBy(slip) => (Some(slip.number), slip.turn.seat.other()),
            Story::Unbroken(seat) => (None, seat),
        };
        prop_assert_eq!(slip, last_slip);
        prop_assert!(game.winner().is_none_or(|winner| winner == favourite));
    }
}

#[test]
fn every_lesson_can_be_won_and_can_be_lost() {
    for lesson in Lesson::ALL {
        let mut search = Search::new(lesson.setup().rules);
        for seed in 0..10 {
            let mut game = Game::new(lesson.setup());
            answer(&mut game, seed);
            let heaps = Vec::from_iter(game.position().sizes());
            assert!(search.winning_moves(heaps.clone()).len() < search.options(&heaps).len());
            while game.winner().is_none() {
                game.play(search.winning_moves(game.position().sizes())[0]).unwrap();
                answer(&mut game, seed);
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
        assert_eq!(Vec::from_iter(crate::strategy::winning_moves(rules, &position)), winning);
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
    let sheet = worksheet(Level::Medium, Ending::Misere, 1);
    assert_eq!(
        Vec::from_iter(sheet.iter().map(ToString::to_string)).join(" "),
        "7/2/4 6/1/7 1/7/4 3/2/4/7 7/6/5/4 7/3/1 3/7/6 1/3/4 3/6/4/1 7/4/5 4/7/1/6 1/5/6"
    );
}

#[test]
fn a_worksheet_has_twelve_different_positions_of_which_three_are_lost() {
    for rules in rule_sets(&[0]) {
        let mut search = Search::new(rules);
        for (&level, sheet) in Level::ALL.iter().cycle().zip(1..=60) {
            let positions = worksheet(level, rules.ending, sheet);
            let different: HashSet<String> = positions.iter().map(ToString::to_string).collect();
            assert_eq!(different.len(), 12);
            assert_eq!(positions.iter().filter(|p| !search.mover_wins(p)).count(), 3);
        }
    }
}
