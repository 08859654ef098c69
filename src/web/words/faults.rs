//! Why a pasted message is refused.

use super::catalogue::Catalogue;
use super::markup::Markup;
use crate::game::{IllegalMove, Keyword, Position, Takes};
use crate::message::{Cause, Fault, MAX_MESSAGES};

impl Catalogue {
    pub(super) fn fault(&self, fault: &Fault) -> Markup {
        // Only the first two causes are of something missing, and have no line.
        let line = fault.line.unwrap_or(1);
        match fault.cause {
            Cause::NothingFound => self.fault_nothing_found(),
            Cause::NoPosition => self.fault_no_position(),

            Cause::UnreadableMove => self.fault_unreadable_move(line),
            Cause::UncertainMove => self.fault_uncertain_move(line),
            Cause::UnreadablePile(pile) => self.fault_unreadable_pile(line, pile),
            Cause::UnreadableLimit => self.fault_unreadable_limit(line, Position::MAX_STONES),
            Cause::TooManyPiles => self.fault_too_many_piles(line, Position::MAX_HEAPS),
            Cause::TooManyStones => self.fault_too_many_stones(line, Position::MAX_STONES),
            Cause::TooManyMessages => self.fault_too_many_messages(line, MAX_MESSAGES),
            Cause::DeniedEnding => self.fault_denied_ending(line),

            Cause::TallyDisagrees { heap, marks, count } => {
                self.fault_tally_disagrees(marks, line, heap, count)
            }
            Cause::TotalDisagrees { sum, total } => self.fault_total_disagrees(line, sum, total),
            Cause::StateDisagrees { mv, leaves, shows } => {
                self.fault_state_disagrees(line, mv.amount, mv.heap, leaves, shows)
            }
            Cause::PileDisagrees { heap, has, shows } => {
                self.fault_pile_disagrees(line, heap, has, shows)
            }
            Cause::SkipsPile(pile) => self.fault_skips_pile(line, pile),
            Cause::RepeatsPile(pile) => self.fault_repeats_pile(line, pile),
            Cause::ExtraPile(pile) => self.fault_extra_pile(line, pile),
            Cause::BothEndings => self.fault_both_endings(line),
            Cause::TwoLimits => self.fault_two_limits(line),
            Cause::TwoStarters => self.fault_two_starters(line),
            Cause::TwoMoves(first, second) => {
                self.fault_two_moves(line, first.amount, first.heap, second.amount, second.heap)
            }
            Cause::TwoPositions => self.fault_two_positions(line),

            Cause::Illegal(IllegalMove::GameOver) => self.fault_game_over(line),
            Cause::Illegal(IllegalMove::NoSuchHeap(pile)) => self.fault_no_such_pile(line, pile),
            Cause::Illegal(IllegalMove::TakesNothing) => self.fault_takes_nothing(line),
            Cause::Illegal(IllegalMove::TooFewStones { heap, has }) => {
                self.fault_too_few(has, line, heap)
            }
            Cause::Illegal(IllegalMove::OverLimit(most)) => self.fault_over_limit(line, most.get()),
            Cause::Illegal(IllegalMove::NotInSet(set)) => {
                self.fault_not_in_set(line, self.amounts(set))
            }

            Cause::StateAboveMove => self.fault_state_above_move(line),
            Cause::SenderGoesFirst => self.fault_sender_goes_first(line),

            Cause::OtherEnding(ending) => self.fault_other_ending(ending.keyword(), line),
            Cause::OtherTakes(Takes::Any) => self.fault_unwanted_limit(line),
            Cause::OtherTakes(Takes::UpTo(most)) => self.fault_other_limit(line, most.get()),
            Cause::OtherTakes(Takes::Only(set)) => self.fault_other_set(line, self.amounts(set)),
            Cause::TwoPilesChanged(first, second) => {
                self.fault_two_piles_changed(line, first, second)
            }
            Cause::NotTheirTurn => self.fault_not_their_turn(line),
        }
    }
}
