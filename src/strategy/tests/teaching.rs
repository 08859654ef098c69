use proptest::prelude::*;

use super::{positions, rule_sets};
use crate::strategy::{Hint, Mark, Review, Story};
use crate::testing::{Search, games, seeded};

#[test]
fn hints_agree_with_the_search() {
    for rules in rule_sets(&[0, 1, 2, 3, 4]) {
        let mut search = Search::new(rules);
        for position in positions(4, 7).filter(|position| position.total() > 0) {
            let winning = search.winning_moves(position.sizes());
            let hint = Hint::at(rules, &position).unwrap();
            assert!(rules.apply(&position, hint.mv).is_ok(), "{position} {rules:?}");
            assert_eq!(hint.wins, !winning.is_empty(), "{position} {rules:?}");
            assert_eq!(hint.wins, winning.contains(&hint.mv), "{position} {rules:?}");
            let after = Vec::from_iter(rules.apply(&position, hint.mv).unwrap().sizes());
            let can_go_wrong =
                search.winning_moves(after.clone()).len() < search.options(&after).len();
            assert_eq!(hint.invites_mistake, !hint.wins && can_go_wrong, "{position} {rules:?}");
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
        for (reviewed, leader) in review.moves.iter().zip(&review.who_was_winning) {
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
            prop_assert_eq!(*leader == reviewed.turn.seat, !winning.is_empty());
        }
        let (slip, leader) = match review.story {
            Story::DecidedBy(slip) => (Some(slip.number), slip.turn.seat.other()),
            Story::Unbroken(seat) => (None, seat),
        };
        prop_assert_eq!(slip, last_slip);
        prop_assert!(game.winner().is_none_or(|winner| winner == leader));
    }
}
