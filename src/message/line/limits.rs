//! Reading a take limit or a take set: `Take limit: 3`, `take up to 3`, `1, 3 or 4 at a time`.
//!
//! People talk of "2 or 3" far more often than they play such a game, so a set counts only after
//! a label, or in a sentence that can only be a rule.

use super::amounts::{self, Amounts};
use super::chat::Clause;
use super::cursor::Cursor;
use super::facts::Fact;
use crate::game::{Position, Takes};
use crate::message::fault::Cause;

/// What else a number may count, as in `it may take up to 2 weeks`.
const OTHER_UNITS: &str = "second seconds minute minutes min mins hour hours hrs day days week \
                           weeks month months working business more turns moves games";
/// A list of more amounts than this is long enough for a mail program to have wrapped it.
const SHORT_LIST: usize = 6;

pub fn takes(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let fact = (at.attempt(|at| labelled_set(at, clause)))
        .or_else(|| at.attempt(|at| labelled_limit(at, clause)))
        .or_else(|| spoken(at, clause))?;
    at.word(OTHER_UNITS).is_none().then_some(fact)
}

fn labelled_set(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let is_ours = at.phrase("allowed takes") || at.phrase("take set");
    if !is_ours {
        at.word("takes").filter(|_| !clause.is_wordy)?;
    }
    let is_ours = at.mark(":=")? == '=' || is_ours;
    match amounts::after_a_label(at)? {
        // `Takes: 2` may be a move.
        Amounts::Bare(only) => is_ours.then(|| firm(Takes::of([only..=only]).ok().into())),
        amounts => Some(firm(if_whole(amounts, *at))),
    }
}

fn labelled_limit(at: &mut Cursor, clause: Clause) -> Option<Fact> {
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
    match amounts::in_a_sentence(at) {
        Some(Amounts::Bare(most)) => Some(firm(Takes::up_to(most).into())),
        Some(amounts) => Some(firm(if_whole(amounts, *at))),
        None => has_colon.then(|| firm(Amounts::Unreadable)),
    }
}

/// A set must end where its words do. Part of one would be another game.
fn if_whole(amounts: Amounts, mut rest: Cursor) -> Amounts {
    let Amounts::Clear(set @ Takes::Only(_)) = amounts else { return amounts };
    let may_be_wrapped =
        rest.0.is_empty() && set.amounts(Position::MAX_STONES).count() > SHORT_LIST;
    let is_ended = rest.stone_word() || per_turn(&mut rest) || rest.is_at_pause();
    if is_ended && !may_be_wrapped { amounts } else { Amounts::Unreadable }
}

fn spoken(at: &mut Cursor, clause: Clause) -> Option<Fact> {
    let has_verb = at.word("take takes taking remove removes removing").is_some();
    let is_max = at.ahead().word("max").is_some();
    let is_only = at.word("only").is_some();
    let is_capped = has_verb && clause.denies && at.phrase("more than");
    let amounts =
        if is_capped { Takes::up_to(at.number()?).into() } else { amounts::in_a_sentence(at)? };
    at.stone_word();
    let is_only = at.word("only").is_some() || is_only;
    let is_per_turn = per_turn(at);
    let is_stated = has_verb
        && !(clause.is_plan || clause.denies || clause.has_subject)
        && at.ahead().mark("?").is_none();
    let is_whole_sentence = at.0.is_empty() || at.ahead().mark(".").is_some();
    let is_rule = is_stated && is_whole_sentence && (is_only || clause.permits);
    match amounts {
        // `One at a time` is an everyday phrase.
        Amounts::Bare(1) if !has_verb => None,
        Amounts::Bare(_) => is_per_turn.then_some(Fact::LooseTakes(None)),
        Amounts::Clear(Takes::Only(_)) if is_per_turn && !is_stated => {
            Some(firm(Amounts::Unreadable))
        }
        _ if is_per_turn => Some(firm(amounts)),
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

fn per_turn(at: &mut Cursor) -> bool {
    at.attempt(|at| {
        at.word("at on");
        at.word("a per each your")?;
        at.word("turn move time go")
    })
    .is_some()
}
