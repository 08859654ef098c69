use proptest::prelude::*;

use super::{positions, rule_sets};
use crate::game::{Ending, Position, Rules};
use crate::strategy::{Groups, Hint, Mark, NimReason, Reason, Review, Story};
use crate::testing::Search;
use crate::testing::{games, seeded};

fn nim_reason(rules: Rules, position: &Position) -> NimReason {
    let Reason::Nim(reason) = Reason::of(rules, position) else { panic!("{rules:?} is a set") };
    reason
}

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
            let left = nim_reason(rules, &after);
            let leaves_the_parity = matches!(left, NimReason::Singles(n) if n % 2 == wanted_parity);
            let holds = match nim_reason(rules, &position) {
                NimReason::Singles(count) if count % 2 == wanted_parity => !hint.wins,
                NimReason::Singles(_) | NimReason::OneBigHeap(_) => hint.wins && leaves_the_parity,
                NimReason::Twins | NimReason::Paired => !hint.wins,
                NimReason::OneTwoThree => {
                    let has = |size| position.sizes().any(|other| other == size);
                    !hint.wins && [1, 2, 3].into_iter().all(has) && rules.takes.most() >= 3
                }
                NimReason::Unpaired => {
                    hint.wins
                        && matches!(
                            left,
                            NimReason::Twins | NimReason::OneTwoThree | NimReason::Paired
                        )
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
