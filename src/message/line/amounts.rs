//! Reading the amounts that a turn may take: `up to 3`, `1-3`, `between 2 and 4`, `1, 3 or 4`.

use super::cursor::Cursor;
use super::tokens::Token;
use crate::game::{Position, Takes};

#[derive(Clone, Copy, PartialEq)]
pub enum Amounts {
    Clear(Takes),
    /// `3`, which may be a limit or a fixed amount.
    Bare(u32),
    /// Out of range, or a list that breaks off.
    Unreadable,
}

impl From<Option<Takes>> for Amounts {
    fn from(takes: Option<Takes>) -> Self {
        takes.map_or(Self::Unreadable, Self::Clear)
    }
}

/// In a sentence, where only a comma or `or` carries a list on.
pub fn in_a_sentence(at: &mut Cursor) -> Option<Amounts> {
    let bounds = ["at most", "up to", "no more than", "a maximum of", "maximum", "max"];
    if bounds.iter().any(|bound| at.phrase(bound)) {
        return at.number().map(|most| Takes::up_to(most).into());
    }
    list(at, |at| at.mark(",").is_some() | at.word("or").is_some())
}

/// After a label, where a list may be typed as it would be in a form: `1 3 4`, `{1, 3 and 4}`.
pub fn after_a_label(at: &mut Cursor) -> Option<Amounts> {
    at.mark("{[(");
    list(at, |at| {
        at.mark(",;");
        at.word("or and");
        true
    })
}

fn list(at: &mut Cursor, is_joined: fn(&mut Cursor) -> bool) -> Option<Amounts> {
    let opening = at.word("between from exactly either");
    let mut items = vec![item(at, if opening == Some("between") { "and" } else { "to" })?];
    // No set has more items than this, which keeps a long line of numbers linear.
    while items.len() <= Position::MAX_STONES as usize
        && let Some(next) = at.attempt(|at| is_joined(at).then(|| item(at, "to"))?)
    {
        items.push(next);
    }
    let list = items.join(",");
    let breaks_off = matches!(at.0, [Token::Mark(',') | Token::Word("or" | "and" | "to")]);
    Some(match (list.parse(), list.parse().ok()) {
        (Ok(number), _) if opening != Some("exactly") => Amounts::Bare(number),
        (_, Some(Takes::Only(_))) if breaks_off => Amounts::Unreadable,
        (_, takes) => takes.into(),
    })
}

/// `3`, `three`, `2-4` or `2 to 4`, as the field `takes` would spell it.
fn item(at: &mut Cursor, range_word: &str) -> Option<String> {
    if let Some(Token::OddNumber(run)) = at.peek() {
        at.take(Some);
        return Some(run.to_owned());
    }
    let first = at.number()?;
    let last = at.attempt(|at| at.word(range_word).and_then(|_| at.number()));
    Some(last.map_or_else(|| first.to_string(), |last| format!("{first}-{last}")))
}
