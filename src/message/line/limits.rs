//! Reading a take limit: `Take limit: 3`, `take up to 3`, `1 to 3 stones at a time`.

use super::chat::Clause;
use super::cursor::Cursor;
use super::facts::Fact;
use super::tokens::Token;
use crate::game::TakeLimit;
use crate::message::fault::Cause;

/// What else a number may count, as in `it may take up to 2 weeks`.
const OTHER_UNITS: &str = "second seconds minute minutes mins hour hours hrs day days week weeks \
                           month months working business more turns moves games";

/// The amounts that some words allow.
#[derive(Clone, Copy, PartialEq)]
enum Amounts {
    /// `up to 3`, `1-3`, `between 1 and 3`, `1, 2 or 3`.
    UpTo(u32),
    /// `3`, which may be a limit or a fixed amount.
    Bare(u32),
    /// `2 to 4` and `1, 2 or 4` are other games.
    Other,
}

pub fn max_take(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let fact = at.attempt(|at| labelled(at, clause)).or_else(|| spoken(at, clause))?;
    at.word(OTHER_UNITS).is_none().then_some(fact)
}

fn labelled(at: &mut Cursor, clause: Clause) -> Option<Fact> {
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
        return Some(Fact::MaxTake(None));
    }
    match amounts(at) {
        Some(Amounts::Bare(most)) => Some(firm(Amounts::UpTo(most))),
        amounts => amounts.or(has_colon.then_some(Amounts::Other)).map(firm),
    }
}

fn spoken(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let has_verb = at.word("take takes taking remove removes removing").is_some();
    let is_max = at.ahead().word("max").is_some();
    at.word("only");
    let is_capped = has_verb && clause.denies && at.phrase("more than");
    let amounts = if is_capped { Amounts::UpTo(at.number()?) } else { amounts(at)? };
    at.stone_word();
    match amounts {
        // `One at a time` is an everyday phrase.
        Amounts::Bare(1) if !has_verb => None,
        Amounts::Bare(_) => per_turn(at).then_some(Fact::LooseLimit(None)),
        _ if per_turn(at) => Some(firm(amounts)),
        Amounts::UpTo(most) if has_verb || is_max => Some(Fact::LooseLimit(TakeLimit::new(most))),
        _ => None,
    }
}

fn firm(amounts: Amounts) -> Fact {
    match amounts {
        Amounts::UpTo(most) if let Some(most) = TakeLimit::new(most) => Fact::MaxTake(Some(most)),
        _ => Fact::Fault(Cause::UnreadableLimit),
    }
}

fn amounts(at: &mut Cursor) -> Option<Amounts> {
    let range = |least, most| if least == 1 { Amounts::UpTo(most) } else { Amounts::Other };
    let bounds = ["at most", "up to", "no more than", "a maximum of", "maximum", "max"];
    if bounds.iter().any(|bound| at.phrase(bound)) {
        return at.number().map(Amounts::UpTo);
    }
    let opening = at.word("between from");
    if let Some(Token::OddNumber(run)) = at.peek() {
        at.take(Some);
        let ends = run.split_once('-').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        return Some(ends.map_or(Amounts::Other, |(least, most)| range(least, most)));
    }
    let first = at.number()?;
    if at.word(if opening == Some("between") { "and" } else { "to" }).is_some() {
        return Some(range(first, at.number()?));
    }
    let mut listed = Amounts::Bare(first);
    for expected in 2..=9 {
        let next = |at: &mut Cursor| {
            (at.mark(",").is_some() | at.word("or").is_some()).then(|| at.number())?
        };
        let Some(number) = at.attempt(next) else { break };
        let is_run = first == 1 && number == expected && listed != Amounts::Other;
        listed = if is_run { Amounts::UpTo(number) } else { Amounts::Other };
    }
    Some(listed)
}

fn per_turn(at: &mut Cursor) -> bool {
    at.attempt(|at| {
        at.word("at on");
        at.word("a per each your")?;
        at.word("turn move time go")
    })
    .is_some()
}
