//! The terms of a game as a message states them: the ending and the take limit.

use super::fault::{Cause, Fault, Stated};
use super::tokens::{Cursor, Token};
use crate::game::{Ending, TakeLimit};

#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub ending: Option<Stated<Ending>>,
    /// `None` within is a stated absence of any limit.
    pub max_take: Option<Stated<Option<TakeLimit>>>,
    /// The first contradiction. It matters only if these terms come to be used.
    pub fault: Option<Fault>,
}

impl Terms {
    pub fn add(&mut self, other: Self) {
        let clash = agree(&mut self.ending, other.ending, Cause::BothEndings).or(agree(
            &mut self.max_take,
            other.max_take,
            Cause::TwoLimits,
        ));
        self.fault = self.fault.take().or(clash).or(other.fault);
    }
}

fn agree<T: Copy + PartialEq>(
    known: &mut Option<Stated<T>>,
    new: Option<Stated<T>>,
    clash: Cause,
) -> Option<Fault> {
    let new = new?;
    (known.get_or_insert(new).value != new.value).then(|| clash.at(new.line))
}

/// An ending by any of its names. "Normal" alone is an everyday word, so it needs company.
pub fn ending(at: &mut Cursor, leads: bool) -> Option<Ending> {
    let is_labelled = at.word("rules rule ending variant mode").is_some();
    let is_played = !is_labelled && at.word("play playing").is_some();
    if is_labelled {
        at.mark(":=-").or_else(|| at.word("are is").map(|_| ':'))?;
    }
    match at.word(if is_played { "normal" } else { "misere normal win lose last" })? {
        "misere" => Some(Ending::Misere),
        "normal" => {
            let is_alone = leads && at.0.is_empty();
            let has_company = at.word("play rules nim ending convention").is_some();
            (is_labelled || is_played || is_alone || has_company).then_some(Ending::Normal)
        }
        "last" => last_to_take(at),
        verb if at.word("if by").is_some() => {
            at.word("you");
            at.word("take taking remove removing")?;
            at.word("the")?;
            at.word("last").map(|_| outcome(verb))
        }
        verb => {
            at.word("last")?;
            // "Did you win last time?" is chat.
            (at.is_at_pause() || at.word("rules ending").is_some()).then_some(outcome(verb))
        }
    }
}

/// What follows "last" in `last to take loses` or `whoever takes the last stone wins`.
fn last_to_take(at: &mut Cursor) -> Option<Ending> {
    let between = "to take takes taking remove pick move one player person who the a an";
    let mut has_to = false;
    for _ in 0..6 {
        let is_to = { *at }.word("to").is_some();
        if !at.stone_word() && at.word(between).is_none() && at.mark("-").is_none() {
            break;
        }
        has_to = is_to;
    }
    if at.word("is").is_some() {
        at.word("the");
        return at.word("winner loser").map(outcome);
    }
    at.word("wins loses").or_else(|| has_to.then(|| at.word("win lose"))?).map(outcome)
}

fn outcome(verb: &str) -> Ending {
    if verb.starts_with("win") { Ending::Normal } else { Ending::Misere }
}

/// `Take limit: at most 3 a turn`, or enough of it to be sure: `Limit: 3`, `take up to 3`,
/// `1 to 3 stones at a time`.
pub fn max_take(at: &mut Cursor) -> Option<Result<Option<TakeLimit>, Cause>> {
    let first = at.word("take remove max");
    let label = if first == Some("max") { at.word("take limit") } else { at.word("limit") };
    let has_colon = label.is_some() && at.mark(":=").is_some();
    let is_labelled = label.is_some() && (first.is_some() || has_colon);
    at.word("is of");
    if is_labelled && at.word("none no off").is_some() {
        return Some(Ok(None));
    }
    let is_bound = bound(at);
    let (least, most) = match at.peek() {
        Some(Token::OddNumber(range)) => {
            at.take(Some);
            let (least, most) = range.split_once('-').unwrap_or_default();
            (Some(least.parse().unwrap_or(0)), most.parse().ok())
        }
        _ => match (at.number(), at.word("to or")) {
            (None, _) => return has_colon.then_some(Err(Cause::UnreadableLimit)),
            (least, Some("to")) => (least, at.number()),
            (_, Some(_)) => (at.number().and(Some(0)), None),
            (most, None) => (None, most),
        },
    };
    at.stone_word();
    at.word("at on");
    let is_per_turn =
        at.word("a per each your").is_some() && at.word("turn move time go").is_some();
    let is_terse = first == Some("max") && at.is_at_pause();
    if !(is_labelled || is_per_turn || is_terse || first.is_some() && is_bound) {
        return None;
    }
    // `3 a turn` may be a limit or a fixed amount, and `2 to 4` is another game.
    let is_limit =
        least.map_or(is_labelled || is_bound || first == Some("max"), |least| least == 1);
    Some(most.and_then(TakeLimit::new).filter(|_| is_limit).map(Some).ok_or(Cause::UnreadableLimit))
}

fn bound(at: &mut Cursor) -> bool {
    let phrases = ["at most", "up to", "no more than", "a maximum of", "maximum", "max"];
    phrases.iter().any(|phrase| {
        at.attempt(|at| phrase.split(' ').try_for_each(|word| at.word(word).map(drop))).is_some()
    })
}
