//! Reading one pile of a position: `Pile B: ||||| (5)` and its looser spellings.

use super::facts::Fact;
use super::fault::Cause;
use super::tokens::{Cursor, Token};
use crate::game::{Heap, Position};

/// `leads` is whether no chat comes before it on the line. The looser spellings need that.
pub fn pile(at: &mut Cursor, leads: bool) -> Option<Fact> {
    let is_named = at.pile_word();
    let heap = at.letter()?;
    let has_colon = at.mark(":=").is_some();
    // `Pile A:` can mean nothing else, while `A:` and `pile A` turn up in chat.
    let is_sure = is_named && has_colon;
    let is_likely = leads && heap.index() < Position::MAX_HEAPS;
    if !is_sure && !is_likely {
        return None;
    }

    let mut has_symbols = skip_symbols(at);
    let mut marks = tally(at);
    has_symbols |= skip_symbols(at);
    let count = at.word("empty none nothing").map(|_| 0).or_else(|| at.number());
    at.stone_word();
    at.word("left remaining");
    let is_bracketed = at.mark(")]").is_some();
    let mut ahead = *at;
    if let Some(trailing) = tally(&mut ahead).filter(|_| marks.is_none() && ahead.is_at_pause()) {
        (marks, *at) = (Some(trailing), ahead);
    }

    let is_blank = marks.is_none() && count.is_none();
    let is_clear = match what_follows(*at) {
        Follows::Nothing if is_blank => is_sure && leads && !has_symbols,
        Follows::Nothing => is_named || has_colon || marks.is_some() || is_bracketed,
        Follows::Chat => !is_blank && (is_sure || marks.is_some()),
        Follows::ChatWithNumber => is_bracketed && count.is_some() && (is_sure || marks.is_some()),
        Follows::Number => false,
    };
    if is_clear {
        Some(checked(heap, marks, count))
    } else {
        (is_sure && leads).then_some(Fact::UnreadablePile(heap))
    }
}

fn checked(heap: Heap, marks: Option<u32>, count: Option<u32>) -> Fact {
    let size = count.or(marks).unwrap_or(0);
    match marks {
        _ if heap.index() >= Position::MAX_HEAPS => Fact::Fault(Cause::TooManyPiles),
        _ if size > Position::MAX_STONES => Fact::Fault(Cause::TooManyStones),
        Some(marks) if marks != size => {
            Fact::Fault(Cause::TallyDisagrees { heap, marks, count: size })
        }
        _ => Fact::Pile(heap, size),
    }
}

/// Tally marks, which may be in bunches.
fn tally(at: &mut Cursor) -> Option<u32> {
    let bunch = |token| if let Token::Tally(marks) = token { Some(marks) } else { None };
    std::iter::from_fn(|| at.take(bunch)).reduce(u32::saturating_add)
}

/// Skips brackets and decoration. True if any of it could be somebody's way to draw stones.
fn skip_symbols(at: &mut Cursor) -> bool {
    let symbol = |token| if let Token::Mark(mark) = token { Some(mark) } else { None };
    std::iter::from_fn(|| at.take(symbol)).filter(|mark| !"()[],;-".contains(*mark)).count() > 0
}

enum Follows {
    /// The end of the line, or the next part of the format.
    Nothing,
    Chat,
    /// As in `7 minus 6`, where the first number is not the pile's size.
    ChatWithNumber,
    /// As in `7 -> 1`.
    Number,
}

fn what_follows(mut at: Cursor) -> Follows {
    skip_symbols(&mut at);
    let mut next_pile = at;
    // A lone bar may part two piles on one line.
    tally(&mut next_pile);
    next_pile.word("and");
    let is_next_pile = (next_pile.pile_word() && next_pile.letter().is_some())
        || (next_pile.letter().is_some() && next_pile.mark(":=").is_some());
    match at.0 {
        _ if is_next_pile => Follows::Nothing,
        [] | [Token::Word("total" | "move" | "state" | "rules" | "your"), ..] => Follows::Nothing,
        [Token::Word(_), Token::Number(_), ..] => Follows::ChatWithNumber,
        [Token::Word(_), ..] => Follows::Chat,
        _ => Follows::Number,
    }
}
