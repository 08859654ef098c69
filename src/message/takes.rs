//! Reading a move: `Pile B: remove 2`, `take 2 from B` and their kin.

use super::tokens::{Cursor, Token, is_among};
use crate::game::{Heap, Move, Position};

const VERBS: &str = "remove removes removed removing take takes took taking taken";

/// Words that may follow a move without changing it.
pub const CONNECTIVES: &str =
    "and so then because which to instead leaving please now this state your";

/// Whether a verb here is about piles, as in `take all of C`, and not as in `take care`.
pub fn is_attempted(mut at: Cursor) -> bool {
    let has_verb = at.word(VERBS).is_some() || at.word("empty clear reduce").is_some();
    let is_pile =
        |token: &Token| matches!(token, Token::Word(word) if is_among(word, "pile heap row from"));
    has_verb && at.0.iter().take(4).any(|token| is_pile(token) || is_letter(*token))
}

/// Whether a stray token could be an amount or a pile.
pub fn could_name_a_move(token: Token) -> bool {
    matches!(token, Token::Number(_) | Token::OddNumber(_) | Token::Word("all")) || is_letter(token)
}

/// A pile's letter that is not also an English word.
fn is_letter(token: Token) -> bool {
    matches!(token, Token::Word(word) if is_among(word, "b c d e f g h j k l"))
}

/// A move with a verb in it, which is a move wherever it stands.
pub fn spoken(at: &mut Cursor) -> Option<Move> {
    let mut attempt = *at;
    let mv = heap_first(&mut attempt).or_else(|| {
        attempt = *at;
        attempt.word(VERBS)?;
        amount_first(&mut attempt)
    })?;
    *at = attempt;
    Some(mv)
}

/// `Pile B: remove 2`, `B: take 2` or `from B I take 2`.
fn heap_first(at: &mut Cursor) -> Option<Move> {
    let has_from = at.word("from").is_some();
    let is_named = at.pile_word();
    let heap = at.letter()?;
    if at.mark(":,-").is_none() && !has_from && !is_named {
        return None;
    }
    at.word("i");
    at.word(VERBS)?;
    let amount = amount(at)?;
    let mut ahead = *at;
    match source(&mut ahead) {
        Some(other) if other != heap => return None,
        Some(_) => *at = ahead,
        None => {}
    }
    Some(Move { heap, amount })
}

/// `2 from B`.
pub fn amount_first(at: &mut Cursor) -> Option<Move> {
    let amount = amount(at)?;
    Some(Move { amount, heap: source(at)? })
}

/// `B2`, the notation of the board's own forms.
pub fn short(at: &mut Cursor) -> Option<Move> {
    let heap = at.letter().filter(|heap| heap.index() < Position::MAX_HEAPS)?;
    let mv = Move { heap, amount: at.number()? };
    at.mark(".,!");
    matches!(at.peek(), None | Some(Token::Word("your"))).then_some(mv)
}

fn amount(at: &mut Cursor) -> Option<u32> {
    at.mark(":");
    at.word("away all just only");
    at.word("the");
    at.word("last");
    let amount =
        at.number().or_else(|| (at.word("a").is_some() && at.stone_word()).then_some(1))?;
    at.word("more");
    at.stone_word();
    // `2 or 3`, `2 3` and `twelve hundred` are no one amount.
    let mut ahead = *at;
    ahead.word("or to");
    let is_doubtful = ahead.number().is_some() || ahead.word("hundred thousand").is_some();
    (!is_doubtful).then_some(amount)
}

/// `from pile B`.
fn source(at: &mut Cursor) -> Option<Heap> {
    at.word("away out");
    at.word("from off of in")?;
    at.word("the");
    let is_named = at.pile_word();
    let heap = at.letter()?;
    let mut ahead = *at;
    let has_two_heaps = (ahead.word("or and").is_some() || ahead.mark("/&+").is_some()) && {
        let is_named = ahead.pile_word();
        ahead.letter().is_some() && (is_named || ahead.is_at_pause())
    };
    // In `take 2 from a friend`, the "a" is no heap.
    let is_article = !is_named
        && matches!(heap.letter(), 'A' | 'I')
        && matches!(at.peek(), Some(Token::Word(_)))
        && { *at }.word(CONNECTIVES).is_none()
        && !{ *at }.pile_word();
    let is_any_pile = !is_named && heap == Heap::FIRST && {
        let mut ahead = *at;
        ahead.pile_word() && ahead.letter().is_none()
    };
    (!has_two_heaps && !is_article && !is_any_pile).then_some(heap)
}
