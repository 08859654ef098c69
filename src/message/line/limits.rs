//! Reading what a turn may take: `Take limit: 3`, `take up to 3`, `1, 3 or 4 stones at a time`.

use super::chat::Clause;
use super::cursor::Cursor;
use super::facts::Fact;
use super::tokens::Token;
use crate::game::{Position, Takes};
use crate::message::fault::Cause;

/// What else a number may count, as in `it may take up to 2 weeks`.
const OTHER_UNITS: &str = "second seconds minute minutes mins hour hours hrs day days week weeks \
                           month months working business more turns moves games";

/// The amounts that some words allow.
#[derive(Clone, Copy, PartialEq)]
enum Amounts {
    /// `up to 3`, `1-3`, `between 2 and 4`, `1, 3 or 4`, `exactly 3`.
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

pub fn takes(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let fact = at.attempt(|at| labelled(at, clause)).or_else(|| spoken(at, clause))?;
    at.word(OTHER_UNITS).is_none().then_some(fact)
}

fn labelled(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    if at.phrase("allowed takes") || at.phrase("take set") || !clause.is_wordy && at.phrase("takes")
    {
        at.mark(":=")?;
        return match amounts(at)? {
            Amounts::Bare(only) => Some(firm(Takes::of([only..=only]).ok().into())),
            amounts => Some(firm(amounts)),
        };
    }
    // After another word, as in `rate limit: 10`, it is some other limit.
    let is_ours = at.phrase("take limit") || at.phrase("max take") || at.phrase("max limit");
    if !is_ours {
        at.word("limit").filter(|_| !clause.is_wordy)?;
    }
    let has_colon = at.mark(":=").is_some();
    at.word("is of");
    if !is_ours && !has_colon {
        return None;
    }
    if at.word("none no off").is_some() {
        return Some(Fact::Takes(Takes::Any));
    }
    let is_as_written = at.ahead().word("exactly").is_some();
    match amounts(at) {
        // A mail program has wrapped the line, and the rest of the list is on the next.
        Some(_) if is_as_written && at.0.len() < 2 && at.ahead().mark(".").is_none() => {
            Some(firm(Amounts::Unreadable))
        }
        Some(Amounts::Bare(most)) => Some(firm(Takes::up_to(most).into())),
        amounts => amounts.or(has_colon.then_some(Amounts::Unreadable)).map(firm),
    }
}

fn spoken(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let has_verb = at.word("take takes taking remove removes removing").is_some();
    let is_max = at.ahead().word("max").is_some();
    at.word("only");
    let is_capped = has_verb && clause.denies && at.phrase("more than");
    let amounts = if is_capped { Takes::up_to(at.number()?).into() } else { amounts(at)? };
    let is_of_stones = at.stone_word() || at.is_at_pause();
    let is_talk = clause.is_plan || clause.has_subject || at.ahead().mark("?").is_some();
    let is_rule = has_verb && is_of_stones && !is_talk;
    match amounts {
        // `One at a time` is an everyday phrase.
        Amounts::Bare(1) if !has_verb => None,
        Amounts::Bare(_) => per_turn(at).then_some(Fact::LooseTakes(None)),
        // It may name the amounts that are not allowed.
        Amounts::Clear(Takes::Only(_)) if clause.denies => {
            per_turn(at).then(|| firm(Amounts::Unreadable))
        }
        _ if per_turn(at) => Some(firm(amounts)),
        Amounts::Clear(limit @ Takes::UpTo(_)) if has_verb || is_max => {
            Some(Fact::LooseTakes(Some(limit)))
        }
        Amounts::Clear(set) if is_rule => Some(Fact::LooseTakes(Some(set))),
        Amounts::Unreadable if is_rule || is_max => Some(Fact::LooseTakes(None)),
        _ => None,
    }
}

fn firm(amounts: Amounts) -> Fact {
    match amounts {
        Amounts::Clear(takes) => Fact::Takes(takes),
        _ => Fact::Fault(Cause::UnreadableLimit),
    }
}

fn amounts(at: &mut Cursor) -> Option<Amounts> {
    let bounds = ["at most", "up to", "no more than", "a maximum of", "maximum", "max"];
    if bounds.iter().any(|bound| at.phrase(bound)) {
        return at.number().map(|most| Takes::up_to(most).into());
    }
    let opening = at.word("between from exactly");
    let range_word = if opening == Some("between") { "and" } else { "to" };
    let mut items = vec![item(at, range_word)?];
    let is_joined = |at: &mut Cursor| at.mark(",").is_some() | at.word("or").is_some();
    // No set has more items than this, which keeps a long line of numbers linear.
    while items.len() <= Position::MAX_STONES as usize
        && let Some(next) = at.attempt(|at| is_joined(at).then(|| item(at, "to"))?)
    {
        items.push(next);
    }
    let list = items.join(",");
    let breaks_off = matches!(at.0, [Token::Mark(',') | Token::Word("or" | "to")]);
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

fn per_turn(at: &mut Cursor) -> bool {
    at.attempt(|at| {
        at.word("at on");
        at.word("a per each your")?;
        at.word("turn move time go")
    })
    .is_some()
}
