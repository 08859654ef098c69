//! The terms of a game as a message states them: the ending and the take limit.

use super::fault::{Cause, Fault, Stated};
use super::tokens::Cursor;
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
    if is_labelled {
        at.mark(":=-").or_else(|| at.word("are is").map(|_| ':'))?;
    }
    match at.word("misere normal win lose last")? {
        "misere" => Some(Ending::Misere),
        "normal" => {
            let is_alone = leads && at.0.is_empty();
            let has_company = at.word("play rules nim ending convention").is_some();
            (is_labelled || is_alone || has_company).then_some(Ending::Normal)
        }
        "last" => last_to_take(at),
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
    for _ in 0..6 {
        if !at.stone_word() && at.word(between).is_none() && at.mark("-").is_none() {
            break;
        }
    }
    at.word("wins loses").map(outcome)
}

fn outcome(verb: &str) -> Ending {
    if verb.starts_with("win") { Ending::Normal } else { Ending::Misere }
}

/// `Take limit: at most 3 a turn`, or either half of it.
pub fn max_take(at: &mut Cursor) -> Option<Result<Option<TakeLimit>, Cause>> {
    let mut label = *at;
    let is_labelled = matches!(
        (label.word("take max"), label.word("limit take")),
        (Some("take"), Some("limit")) | (Some("max"), Some("take"))
    );
    let has_colon = is_labelled && label.mark(":=").is_some();
    if is_labelled {
        label.word("is of");
        *at = label;
    }
    let is_bound = at.word("at up").is_some() && at.word("most to").is_some()
        || at.word("max maximum").is_some();
    if !is_labelled && !is_bound {
        return None;
    }
    if is_labelled && at.word("none no off").is_some() {
        return Some(Ok(None));
    }
    let Some(most) = at.number() else {
        return has_colon.then_some(Err(Cause::UnreadableLimit));
    };
    at.stone_word();
    let is_range = { *at }.word("to or").is_some();
    let is_per_turn = at.word("a per each").is_some() && at.word("turn move").is_some();
    let limit = TakeLimit::new(most).filter(|_| !is_range);
    (is_labelled || is_per_turn).then_some(limit.map(Some).ok_or(Cause::UnreadableLimit))
}
