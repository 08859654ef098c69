//! What a character that could not be decoded does to the terms on its line.
//!
//! It is read as a space. It may have been the apostrophe of "don't" or the dash of "1–3", so an
//! ending or a limit beside it cannot be trusted.

use super::cursor::Cursor;
use super::facts::{Fact, Rank};
use super::tokens::Token;
use crate::game::Ending;
use crate::message::text::UNDECODED;

pub fn cast_doubt(line: &str, tokens: &[Token], facts: &mut Vec<Fact>) {
    if !line.contains(UNDECODED) {
        return;
    }
    let words = Cursor(tokens);
    // The published format gives the ending twice, the second time in plain ASCII.
    let is_spelt_out = words.has("last to take wins|loses");
    if words.has("mis re") && words.has("last to take loses") {
        facts.push(Fact::Ending(Some(Ending::Misere), Rank::Stated));
    } else if words.has("mis re") || words.has("can t move|play") {
        facts.push(Fact::Ending(None, Rank::Spoken));
    }
    let is_range = |three: &[Token]| {
        matches!(three, [Token::Word("take" | "remove"), Token::Number(_), Token::Number(_)])
    };
    facts.extend(tokens.windows(3).any(is_range).then_some(Fact::Takes(None, Rank::Loose)));
    for fact in facts {
        match fact {
            Fact::Ending(ending, _) if !is_spelt_out => *ending = None,
            Fact::Takes(takes, _) => *takes = None,
            _ => {}
        }
    }
}
