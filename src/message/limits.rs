//! Reading a take limit: `Take limit: 3`, `take up to 3`, `1 to 3 stones at a time`.

use super::chat::Clause;
use super::facts::Fact;
use super::fault::Cause;
use super::takes;
use super::tokens::{Cursor, Token};
use crate::game::TakeLimit;

const TIMES: &str = "second seconds minute minutes mins hour hours hrs day days week weeks month \
                     months working business";

/// The amounts that some words allow.
#[derive(Clone, Copy, PartialEq)]
enum Amounts {
    /// `up to 3`, `1-3`, `between 1 and 3`.
    UpTo(u32),
    /// `1, 2 or 3`.
    Listed(u32),
    /// `3`, which may be a limit or a fixed amount.
    Bare(u32),
    /// `2 to 4` and `1, 2 or 4` are other games.
    Other,
}

pub fn max_take(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let fact = at.attempt(labelled).or_else(|| spoken(at, clause))?;
    // As in `it may take up to 2 weeks`.
    at.word(TIMES).is_none().then_some(fact)
}

fn labelled(at: &mut Cursor) -> Option<Fact> {
    let first = at.word("take max");
    let label = at.word(if first == Some("max") { "take limit" } else { "limit" });
    let has_colon = label.is_some() && at.mark(":=").is_some();
    let is_labelled = label.is_some() && (first.is_some() || has_colon);
    at.word("is of");
    if is_labelled && at.word("none no off").is_some() {
        return Some(Fact::MaxTake(None));
    }
    let Some(amounts) = amounts(at) else { return has_colon.then(|| limit(Amounts::Other)) };
    at.stone_word();
    let is_terse = first == Some("max") && (per_turn(at) || at.is_at_pause());
    (is_labelled || is_terse).then(|| match amounts {
        Amounts::Bare(most) => limit(Amounts::UpTo(most)),
        amounts => limit(amounts),
    })
}

/// A rule in a sentence, which must be told from talk about the choices in one turn.
fn spoken(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let has_verb = at.word("take takes taking remove removes removing").is_some();
    at.word("only");
    let amounts = amounts(at)?;
    at.stone_word();
    if per_turn(at) {
        return Some(limit(amounts));
    }
    let mut ahead = *at;
    ahead.mark(",");
    let is_rule = match amounts {
        Amounts::UpTo(_) => true,
        Amounts::Listed(_) => {
            !clause.is_musing && ahead.mark("?").is_none() && ahead.word("but either").is_none()
        }
        Amounts::Bare(_) | Amounts::Other => false,
    };
    (has_verb && is_rule && takes::source(&mut { *at }).is_none()).then(|| limit(amounts))
}

fn limit(amounts: Amounts) -> Fact {
    let most = match amounts {
        Amounts::UpTo(most) | Amounts::Listed(most) => TakeLimit::new(most),
        Amounts::Bare(_) | Amounts::Other => None,
    };
    most.map_or(Fact::Fault(Cause::UnreadableLimit), |most| Fact::MaxTake(Some(most)))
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
        listed = if is_run { Amounts::Listed(number) } else { Amounts::Other };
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
