//! Why a pasted message is refused, or changes nothing.

use super::catalogue::{Catalogue, arg};
use super::markup::Markup;
use crate::game::{Game, IllegalMove, Keyword, Position, Seat, Takes};
use crate::message::{self, ErrorKind, MAX_LINES, MAX_MESSAGES, MessageError, Paste};

/// How much of a line is quoted back.
const QUOTED_CHARS: usize = 120;

/// A line of a message, fit to quote.
pub fn shortened(line: &str) -> String {
    let words = line.split(|c: char| c.is_whitespace() || c.is_control());
    let line = Vec::from_iter(words.filter(|word| !word.is_empty()).take(QUOTED_CHARS)).join(" ");
    match line.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

impl Catalogue {
    pub fn fault(&self, fault: &MessageError, quote: Option<&str>) -> Markup {
        let is_undecoded = quote.is_some_and(|line| line.contains(message::UNDECODED));
        let cause = match &fault.kind {
            kind if is_undecoded && kind.is_about_wording() => self.fault_undecoded(),
            kind => self.cause(kind),
        };
        // Only a fault of the whole text has no line, and its cause is a whole sentence.
        let Some(line) = fault.line else { return cause };
        self.fault_at(
            arg::Line(line),
            arg::Cause(cause),
            arg::Quote(shortened(quote.unwrap_or_default())),
        )
    }

    /// Why `paste` is refused, with the line at fault quoted.
    pub fn fault_in(&self, paste: &Paste, fault: &MessageError) -> Markup {
        self.fault(fault, fault.line.map(|line| paste.line(line)))
    }

    /// For a message that shows `game` as it was after this many moves.
    pub fn already_known(&self, game: &Game, moves: usize) -> Option<Markup> {
        Some(match game.turns().get(..moves)?.last().map(|turn| turn.seat) {
            None => self.message_known_start(),
            Some(Seat::Owner) => self.message_known_sent(),
            Some(Seat::Opponent) => self.message_known_played(),
        })
    }

    fn cause(&self, cause: &ErrorKind) -> Markup {
        use ErrorKind::*;
        match *cause {
            NothingFound => self.fault_nothing_found(),
            NoPosition => self.fault_no_position(),
            TooManyLines => self.fault_too_many_lines(MAX_LINES),
            AfterTheEnd => self.fault_after_the_end(),

            UnreadableMove => self.fault_unreadable_move(),
            UncertainMove => self.fault_uncertain_move(),
            UnreadablePile(pile) => self.fault_unreadable_pile(pile),
            UnreadableLimit => self.fault_unreadable_limit(Position::MAX_STONES),
            TooManyPiles => self.fault_too_many_piles(Position::MAX_HEAPS),
            TooManyStones => self.fault_too_many_stones(Position::MAX_STONES),
            TooManyMessages => self.fault_too_many_messages(MAX_MESSAGES),
            UnreadableEnding => self.fault_unreadable_ending(),
            EscapedLineBreak => self.fault_escaped_line_break(),
            NumberedPiles => self.fault_numbered_piles(),
            PilesInColumns => self.fault_piles_in_columns(),

            TallyDisagrees { heap, marks, count } => {
                self.fault_tally_disagrees(arg::Marks(marks), arg::Pile(heap), arg::Count(count))
            }
            TotalDisagrees { sum, total } => {
                self.fault_total_disagrees(arg::Sum(sum), arg::Total(total))
            }
            StateDisagrees { mv, leaves, shows } => self.fault_state_disagrees(
                arg::Amount(mv.amount),
                arg::Pile(mv.heap),
                arg::Leaves(leaves),
                arg::Shows(shows),
            ),
            PileDisagrees { heap, has, shows } => {
                self.fault_pile_disagrees(arg::Pile(heap), arg::Has(has), arg::Shows(shows))
            }
            SkipsPile(pile) => self.fault_skips_pile(pile),
            RepeatsPile(pile) => self.fault_repeats_pile(pile),
            ExtraPile(pile) => self.fault_extra_pile(pile),
            BothEndings => self.fault_both_endings(),
            TwoLimits => self.fault_two_limits(),
            TwoStarters => self.fault_two_starters(),
            TwoMoves(first, second) => self.fault_two_moves(
                arg::FirstAmount(first.amount),
                arg::FirstPile(first.heap),
                arg::SecondAmount(second.amount),
                arg::SecondPile(second.heap),
            ),
            PileGrew { heap, was } => self.fault_pile_grew(arg::Pile(heap), arg::Was(was)),
            TwoPositions => self.fault_two_positions(),

            Illegal(IllegalMove::GameOver) => self.fault_game_over(),
            Illegal(IllegalMove::NoSuchHeap(pile)) => self.fault_no_such_pile(pile),
            Illegal(IllegalMove::TakesNothing) => self.fault_takes_nothing(),
            Illegal(IllegalMove::TooFewStones { heap, has }) => {
                self.fault_too_few(arg::Count(has), arg::Pile(heap))
            }
            Illegal(IllegalMove::OverLimit(most)) => self.fault_over_limit(most.get()),
            Illegal(IllegalMove::NotInSet(set)) => self.fault_not_in_set(self.amounts(set)),

            StateAboveMove => self.fault_state_above_move(),
            SenderResigns => self.fault_sender_resigns(),
            SenderGoesFirst => self.fault_sender_goes_first(),

            OtherEnding(ending) => self.fault_other_ending(ending.keyword()),
            OtherTakes(Takes::Any) => self.fault_unwanted_limit(),
            OtherTakes(Takes::UpTo(most)) => self.fault_other_limit(most.get()),
            OtherTakes(Takes::Only(set)) => self.fault_other_set(self.amounts(set)),
            TwoPilesChanged(first, second) => {
                self.fault_two_piles_changed(arg::First(first), arg::Second(second))
            }
            StartsAnotherGame => self.fault_starts_another_game(),
            ResignsAnotherGame => self.fault_resigns_another_game(),
            NotTheirTurn => self.fault_not_their_turn(),
        }
    }
}
