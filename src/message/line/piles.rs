//! Reading one pile of a position: `Pile B: ||||| (5)` and its looser spellings.

use super::cursor::Cursor;
use super::facts::Fact;
use super::tokens::Token;
use crate::game::{Heap, Position};
use crate::message::error::ErrorKind;

/// `leads` is whether no chat comes before it on the line. The looser spellings need that.
pub fn pile(at: &mut Cursor, leads: bool) -> Option<Fact> {
    let is_named = at.pile_word();
    let heap = at.letter()?;
    let has_colon = at.mark(":=").is_some();
    // `Pile A:` can mean nothing else, while `A:` and `pile A` turn up in chat.
    let is_sure = is_named && has_colon;
    if !is_sure && (heap.index() >= Position::MAX_HEAPS || !leads && !has_colon && !is_named) {
        return None;
    }

    let has_verb = at.word("has is").is_some();
    let Size { marks, count, has_symbols, is_bracketed } = size(at);
    if let Some(after) = at.attempt(|at| after_arrow(at, count?)) {
        return match checked(heap, after.marks, after.count) {
            Fact::Pile(heap, size) => Some(Fact::ChangedPile(heap, size)),
            fault => Some(fault),
        }
        .filter(|_| is_sure || leads);
    }

    let follows = what_follows(*at);
    let size = count.or(marks);
    let is_drawn = is_sure || marks.is_some();
    let is_clear = match (follows, size) {
        (Follows::NextPile, Some(_)) if leads && is_named => true,
        _ if has_verb => false,
        (Follows::NextPile | Follows::Nothing, None) => is_sure && leads && !has_symbols,
        (_, None) | (Follows::Number, _) => false,
        (Follows::NextPile, _) if has_colon => true,
        _ if !is_sure && !leads => false,
        // A telephone number in a signature is no pile.
        (Follows::NextPile | Follows::Nothing, Some(size)) => {
            is_drawn || (is_named || has_colon || is_bracketed) && size <= Position::MAX_STONES
        }
        (Follows::Chat, _) => is_drawn || has_colon && at.ahead().mark("(").is_some(),
        (Follows::ChatWithNumber, _) => is_drawn && is_bracketed && count.is_some(),
    };
    let has_number = matches!(follows, Follows::Number | Follows::ChatWithNumber);
    if is_clear {
        Some(checked(heap, marks, count))
    } else if is_sure && leads && !has_verb {
        Some(Fact::UnreadablePile(heap))
    } else if !is_named && (has_verb || has_colon && !leads) && size.is_some() {
        // As in `Stack B: 4` or `B has 4`. A list that has come to B cannot end without it.
        Some(Fact::LoosePile(heap, None))
    } else {
        let is_loose = (is_named || leads && has_colon)
            && (size.is_some() || has_number || has_colon && at.0.len() <= 2);
        let size = size.filter(|&size| size <= Position::MAX_STONES && !has_number);
        is_loose.then_some(Fact::LoosePile(heap, size))
    }
}

/// `A | B | C` over a table's columns, whose bars are no tallies.
pub fn are_column_heads(line: &[Token]) -> bool {
    let is_border = |token: &&Token| {
        matches!(token, Token::Tally(1) | Token::Mark(':')) || Cursor(&[**token]).pile_word()
    };
    let heads =
        line.iter().filter(|token| !is_border(token)).map(|&token| Cursor(&[token]).letter());
    let count = heads.clone().count();
    count > 1 && matches!(line, [.., Token::Word(_)]) && heads.eq(Heap::all().take(count).map(Some))
}

struct Size {
    marks: Option<u32>,
    count: Option<u32>,
    /// Something that could be another way to draw stones.
    has_symbols: bool,
    is_bracketed: bool,
}

/// The `1` of `7 -> 1`. It must be the smaller, or it may be the same number written in binary.
fn after_arrow(at: &mut Cursor, before: u32) -> Option<Size> {
    at.mark("-=");
    at.mark(">→")?;
    Some(size(at)).filter(|after| after.count.is_some_and(|count| count < before))
}

fn size(at: &mut Cursor) -> Size {
    let mut has_symbols = skip_symbols(at);
    let marks = tally(at).or_else(|| at.attempt(letter_tally));
    has_symbols |= skip_symbols(at);
    let count = at.word("empty none nothing").map(|_| 0).or_else(|| at.number());
    at.stone_word();
    at.word("left remaining");
    let is_bracketed = at.mark(")]").is_some();
    let marks = marks.or_else(|| at.attempt(|at| tally(at).filter(|_| at.is_at_pause())));
    Size { marks, count, has_symbols, is_bracketed }
}

/// Two or more sizes, as in `1, 4, 5` or `(1/4/5)`.
pub fn list(at: &mut Cursor) -> Option<Position> {
    at.mark("([");
    let mut sizes = String::new();
    for _ in 0..=Position::MAX_HEAPS {
        match at.peek() {
            Some(Token::Number(size)) => sizes += &format!("{size} "),
            Some(Token::OddNumber(run)) => sizes += &format!("{run} "),
            _ => break,
        }
        at.take(Some);
        at.mark(",/-");
        at.word("and");
    }
    sizes.parse().ok().filter(|position: &Position| position.heap_count() > 1)
}

fn checked(heap: Heap, marks: Option<u32>, count: Option<u32>) -> Fact {
    let size = count.or(marks).unwrap_or(0);
    match marks {
        _ if heap.index() >= Position::MAX_HEAPS => Fact::Error(ErrorKind::TooManyPiles),
        _ if size > Position::MAX_STONES => Fact::Error(ErrorKind::TooManyStones),
        Some(marks) if marks != size => {
            Fact::Error(ErrorKind::TallyDisagrees { heap, marks, count: size })
        }
        _ => Fact::Pile(heap, size),
    }
}

/// Tally marks, which may be in bunches.
fn tally(at: &mut Cursor) -> Option<u32> {
    let bunch = |token| if let Token::Tally(marks) = token { Some(marks) } else { None };
    std::iter::from_fn(|| at.take(bunch)).reduce(u32::saturating_add)
}

/// `IIII` or `llll`, from a keyboard that hides the bar.
fn letter_tally(at: &mut Cursor) -> Option<u32> {
    let Token::Word(word) = at.take(Some)? else { return None };
    let is_strokes = ['i', 'l'].iter().any(|&stroke| word.chars().all(|c| c == stroke));
    let ends = at.0.is_empty() && word.len() > 1 || at.ahead().mark("(").is_some();
    (is_strokes && ends).then_some(word.len() as u32)
}

/// Skips brackets and decoration. True if any of it could be somebody's way to draw stones.
fn skip_symbols(at: &mut Cursor) -> bool {
    let symbol = |token| if let Token::Mark(mark) = token { Some(mark) } else { None };
    std::iter::from_fn(|| at.take(symbol)).filter(|mark| !"()[],;-".contains(*mark)).count() > 0
}

#[derive(Clone, Copy)]
enum Follows {
    NextPile,
    /// The end of the line, or the next part of the format.
    Nothing,
    Chat,
    /// As in `7 minus 6`, where the first number is not the pile's size.
    ChatWithNumber,
    /// As in `7 - 6`.
    Number,
}

fn what_follows(mut at: Cursor) -> Follows {
    skip_symbols(&mut at);
    let mut next_pile = at.ahead();
    // A lone bar may part two piles on one line.
    tally(&mut next_pile);
    next_pile.word("and");
    let mut sum = at.ahead();
    let is_sum = sum.phrase("or|and|plus|minus|less") && sum.number().is_some();
    let is_next_pile = (next_pile.pile_word() && next_pile.letter().is_some())
        || (next_pile.letter().is_some() && next_pile.mark(":=").is_some());
    match at.0 {
        _ if is_next_pile => Follows::NextPile,
        [] | [Token::Word("total" | "move" | "state" | "rules" | "your"), ..] => Follows::Nothing,
        [Token::Word("was"), ..] => Follows::Chat,
        _ if is_sum || at.ahead().number().is_some() && at.0.len() == 1 => Follows::Number,
        [Token::Word(_), Token::Number(_), ..] => Follows::ChatWithNumber,
        [Token::Word(_), ..] => Follows::Chat,
        _ => Follows::Number,
    }
}
