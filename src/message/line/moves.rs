//! Reading a move: `Pile B: remove 2`, `take all of B` and their kin.

use super::cursor::Cursor;
use super::tokens::Token;
use crate::game::{Heap, Position};
use crate::message::replay::Take;

pub const VERBS: &str = "remove removes removed removing take takes took taking taken";

/// The letters A and I are English words too.
pub const PILE_SIGNS: &str = "pile|heap|row|b|c|d|e|f|g|h|j|k|l";

/// Words that may follow a move without changing it.
const CONNECTIVES: &str = "and so then because which to instead leaving please now this state your";

/// Whether a verb here is about piles, as in `take half of C`, and not as in `take care`.
pub fn is_attempted(mut at: Cursor) -> bool {
    let has_verb = at.word(VERBS).is_some() || at.phrase("empty|clear|reduce");
    let next = Cursor(&at.0[..at.0.len().min(4)]);
    has_verb && (next.has(PILE_SIGNS) || next.has("from"))
}

/// Whether a move that reaches this far is whole, and neither a question nor the start of a remark.
pub fn ends(mut at: Cursor) -> bool {
    at.mark("?:").is_none() && (at.is_at_pause() || at.word(CONNECTIVES).is_some())
}

/// A move with a verb in it, which is a move wherever it stands.
pub fn spoken(at: &mut Cursor) -> Option<Take> {
    let verb_first = |at: &mut Cursor| at.word(VERBS).and_then(|_| amount_first(at));
    at.attempt(heap_first)
        .or_else(|| at.attempt(verb_first))
        .or_else(|| at.attempt(emptying))
        .or_else(|| at.attempt(reducing))
}

/// `Pile B: remove 2`, `B: take 2` or `from B I take 2`.
fn heap_first(at: &mut Cursor) -> Option<Take> {
    let has_from = at.word("from").is_some();
    let is_named = at.pile_word();
    let heap = at.letter()?;
    if at.mark(":,-").is_none() && !has_from && !is_named {
        return None;
    }
    at.phrase("i|ill? will?");
    at.word(VERBS)?;
    let (amount, leaves) = amount(at)?;
    at.attempt(source).is_none_or(|named| named == heap).then_some(Take { heap, amount, leaves })
}

/// `2 from B`, or `the whole pile B`.
pub fn amount_first(at: &mut Cursor) -> Option<Take> {
    let (amount, leaves) = amount(at)?;
    let is_whole_pile = (amount, leaves) == (None, Some(0)) && at.ahead().pile_word();
    Some(Take { heap: if is_whole_pile { one_heap(at) } else { source(at) }?, amount, leaves })
}

/// `take 2` or `2`, where there is only one pile. `take 1, 2 or 3` is a rule, and `I took the last
/// object` comes after a move of any size.
pub fn letterless(at: &mut Cursor) -> Option<Take> {
    at.word(VERBS);
    let (amount, leaves) = amount(at).filter(|&taken| taken != (Some(1), Some(0)))?;
    let mut ahead = at.ahead();
    let is_list = ahead.mark(",").is_some() && (ahead.phrase("or") || ahead.number().is_some());
    (ends(*at) && !is_list).then_some(Take { heap: Heap::FIRST, amount, leaves })
}

/// `empty pile B`.
fn emptying(at: &mut Cursor) -> Option<Take> {
    at.require("empty|emptied|emptying|clear|cleared|clearing out?")?;
    let heap = one_heap(at)?;
    // In `Pile A: 0 empty Pile B: 3` the word belongs to the pile before.
    at.ahead().mark(":=").is_none().then_some(Take::leaving(heap, 0))
}

/// `reduce B to 3`, `reduce B from 5 to 3` or `reduce B by 2`.
fn reducing(at: &mut Cursor) -> Option<Take> {
    at.word("reduce reduced reducing cut cutting")?;
    let heap = one_heap(at)?;
    let was = at.attempt(|at| at.word("from").and_then(|_| at.number()));
    at.word("down");
    let (amount, leaves) = match (at.word("to by")?, one_number(at)?, was) {
        ("by", amount, None) => (Some(amount), None),
        ("to", left, None) => (None, Some(left)),
        ("to", left, Some(was)) => (Some(was.checked_sub(left)?), Some(left)),
        _ => return None,
    };
    Some(Take { heap, amount, leaves })
}

/// `B2`, the notation of the board's own forms.
pub fn short(at: &mut Cursor) -> Option<Take> {
    let heap = at.letter().filter(|heap| heap.index() < Position::MAX_HEAPS)?;
    let take = Take { heap, amount: Some(at.number()?), leaves: None };
    at.mark(".,!");
    matches!(at.peek(), None | Some(Token::Word("your"))).then_some(take)
}

/// How many are taken and how many are left, as far as the words say: `2`, `all`, `all but 1`.
fn amount(at: &mut Cursor) -> Option<(Option<u32>, Option<u32>)> {
    at.mark(":");
    at.phrase("away|just|only|them|it? the?");
    let is_all = at.word("all everything whole entire rest").is_some();
    if is_all && at.word("but except").is_some() {
        return Some((None, Some(one_number(at)?)));
    }
    at.phrase("of them|it");
    at.word("the");
    let is_last = at.word("last remaining").is_some();
    if is_all && at.ahead().number().is_none() {
        at.stone_word();
        return Some((None, Some(0)));
    }
    let amount =
        at.attempt(|at| ((is_last || at.word("a").is_some()) && at.stone_word()).then_some(1));
    Some((Some(amount.or_else(|| one_number(at))?), (is_all || is_last).then_some(0)))
}

/// A number of stones. `2 or 3` and `2 3` are no one number.
fn one_number(at: &mut Cursor) -> Option<u32> {
    let number = at.number()?;
    at.word("more");
    at.stone_word();
    let mut ahead = at.ahead();
    ahead.word("or to");
    ahead.number().is_none().then_some(number)
}

/// `from pile B`.
fn source(at: &mut Cursor) -> Option<Heap> {
    at.require("away|out? from|off|of|in")?;
    one_heap(at)
}

/// `pile B`, and no other with it.
fn one_heap(at: &mut Cursor) -> Option<Heap> {
    at.word("the");
    let is_named = at.pile_word();
    let heap = at.letter()?;
    let mut ahead = at.ahead();
    let has_two_heaps = (ahead.word("or and").is_some() || ahead.mark("/&+").is_some()) && {
        let is_named = ahead.pile_word();
        ahead.letter().is_some() && (is_named || ahead.is_at_pause())
    };
    // In `take 2 from a friend`, the "a" is no heap.
    let is_article = !is_named && matches!(heap.as_str(), "A" | "I") && {
        let mut ahead = at.ahead();
        let goes_on = ahead.is_at_pause()
            || ahead.word(CONNECTIVES).is_some()
            || ahead.phrase("from|by|down");
        let is_a_word = matches!(at.peek(), Some(Token::Word(_))) && !goes_on;
        is_a_word && !(ahead.pile_word() && (heap != Heap::FIRST || ahead.letter().is_some()))
    };
    (!has_two_heaps && !is_article).then_some(heap)
}
