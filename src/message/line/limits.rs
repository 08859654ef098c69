//! Reading a take limit or a take set: `Take limit: 3`, `take up to 3`, `1, 3 or 4 at a time`.
//!
//! People talk of "2 or 3" far more often than they play such a game, so a set counts only after
//! a label, or in a sentence that can only be a rule.

use super::chat::Clause;
use super::cursor::Cursor;
use super::facts::Rank;
use super::tokens::Token;
use crate::game::{Position, Takes};

/// What else a number may count, as in `it may take up to 2 weeks`.
pub const OTHER_UNITS: &str = "second seconds minute minutes min mins hour hours hrs day days \
                               week weeks month months working business more turns moves games";
const PER_TURN: &str = "at|on? a|per|each|your turn|move|time|go";
/// A list of more amounts than this is long enough for a mail program to have wrapped it.
const SHORT_LIST: usize = 6;

enum Amounts {
    /// `None` if it is out of range, or a list that breaks off.
    Listed(Option<Takes>),
    /// `3`, which may be a limit or a fixed amount.
    Bare(u32),
}

use Amounts::{Bare, Listed};

pub fn takes(at: &mut Cursor, clause: Clause) -> Option<(Option<Takes>, Rank)> {
    let stated = at.attempt(|at| labelled(at, clause)).map(|takes| (takes, Rank::Stated));
    stated.or_else(|| spoken(at, clause)).filter(|_| at.word(OTHER_UNITS).is_none())
}

fn labelled(at: &mut Cursor, clause: Clause) -> Option<Option<Takes>> {
    // After another word, as in `rate limit: 10`, a short label is of something else.
    let is_our_set = at.phrase("allowed takes") || at.phrase("take set");
    let is_ours = is_our_set || at.phrase("take|max limit") || at.phrase("max take");
    let is_set = if is_ours { is_our_set } else { at.word("takes limit")? == "takes" };
    let mark = at.mark(":=");
    let is_label = mark.is_some() || !is_set && (is_ours || at.ahead().number().is_some());
    if clause.is_wordy && !is_ours || !is_label {
        return None;
    }
    if !is_set && at.phrase("is|of? none|no|off") {
        return Some(Some(Takes::Any));
    }
    at.word("is of");
    match if is_set { list(at, true) } else { bounded(at) } {
        None => (!is_set && mark.is_some()).then_some(None),
        // `Takes: 2` may be a move.
        Some(Bare(only)) if is_set => {
            (is_ours || mark == Some('=')).then(|| Takes::of([only..=only]).ok())
        }
        // A second number makes it a range that has lost its dash.
        Some(Bare(most)) => Some(Takes::up_to(most).filter(|_| at.ahead().number().is_none())),
        Some(Listed(takes)) => Some(takes.filter(|&takes| is_whole(takes, *at))),
    }
}

/// A set must end where its words do. Part of one would be another game.
fn is_whole(takes: Takes, mut rest: Cursor) -> bool {
    let may_be_wrapped = rest.0.is_empty() && takes.amounts(u32::MAX).count() > SHORT_LIST;
    let is_ended = rest.stone_word() || rest.phrase(PER_TURN) || rest.is_at_pause();
    takes.set().is_none() || is_ended && !may_be_wrapped
}

fn spoken(at: &mut Cursor, clause: Clause) -> Option<(Option<Takes>, Rank)> {
    let has_verb = at.phrase("take|takes|taking|remove|removes|removing");
    let (is_max, is_only) = (at.ahead().phrase("max"), at.phrase("only"));
    let is_limit =
        at.phrase(if clause.is_wordy { "the|a limit is|of" } else { "the|a? limit is|of" });
    let is_capped =
        is_limit || (clause.denies || clause.allows && !has_verb) && at.phrase("more than");
    let is_bound = is_capped || at.ahead().phrase("at|up|no|a|maximum");
    let amounts = if is_capped { Listed(Takes::up_to(at.number()?)) } else { bounded(at)? };
    let of_stones = at.stone_word();
    let is_only = at.phrase("only") || is_only;
    let is_most =
        at.attempt(|at| at.require("at? most|max|maximum").filter(|_| at.is_at_pause())).is_some();
    let is_per_turn = at.phrase(PER_TURN);
    let is_stated = has_verb
        && !(clause.is_plan || clause.denies || clause.has_subject)
        && at.ahead().mark("?").is_none();
    let is_whole_sentence = at.0.is_empty() || at.ahead().mark(".").is_some();
    let is_rule = is_stated && is_whole_sentence && (is_only || clause.permits);
    // With a verb that is not known, as in `you may pick 1 to 3 stones`.
    let is_plain = is_limit
        || [is_bound, of_stones, clause.allows].iter().filter(|&&sign| sign).count() > 1
            && at.is_at_pause();
    match amounts {
        // `Good one Max` is no limit.
        Bare(most) if is_most => {
            Some((Takes::up_to(most).filter(|_| most > 1 || of_stones), Rank::Loose))
        }
        Bare(_)
            if at.phrase("is the most") || has_verb && clause.denies && at.phrase("or more") =>
        {
            Some((None, Rank::Loose))
        }
        // `One at a time` is an everyday phrase.
        Bare(number) => (is_per_turn && (has_verb || number != 1)).then_some((None, Rank::Loose)),
        Listed(takes) if is_per_turn => {
            Some((takes.filter(|takes| is_stated || takes.set().is_none()), Rank::Spoken))
        }
        Listed(Some(Takes::UpTo(_))) if !(has_verb || is_max || is_plain) => None,
        Listed(Some(Takes::Only(_))) if !is_rule => None,
        Listed(takes) => (takes.is_some() || is_rule || is_max).then_some((takes, Rank::Loose)),
    }
}

/// `up to 3`, or a list in a sentence.
fn bounded(at: &mut Cursor) -> Option<Amounts> {
    let bounds = ["at most", "up to", "no more than", "a? maximum|max of?"];
    if bounds.iter().any(|bound| at.phrase(bound)) {
        Some(Listed(Takes::up_to(at.number()?)))
    } else {
        list(at, false)
    }
}

/// `1-3`, `between 2 and 4`, `1, 3 or 4`. After a label it may be typed as in a form: `{1 3 and 4}`.
fn list(at: &mut Cursor, is_labelled: bool) -> Option<Amounts> {
    at.mark(if is_labelled { "{[(" } else { "" });
    let opening = at.word("between from exactly either");
    let mut items = vec![item(at, if opening == Some("between") { "and" } else { "to" })?];
    let (marks, words) = if is_labelled { (",;", "or|and") } else { (",", "or") };
    let is_joined = |at: &mut Cursor| at.mark(marks).is_some() | at.phrase(words) | is_labelled;
    // No set has more items than this, which keeps a long line of numbers linear.
    while items.len() <= Position::MAX_STONES as usize
        && let Some(next) = at.attempt(|at| is_joined(at).then(|| item(at, "to"))?)
    {
        items.push(next);
    }
    let list = items.join(",");
    let breaks_off = matches!(at.0, [Token::Mark(',') | Token::Word("or" | "and" | "to")]);
    Some(match list.parse() {
        Ok(number) if opening != Some("exactly") => Bare(number),
        _ => Listed(list.parse().ok().filter(|takes: &Takes| !breaks_off || takes.set().is_none())),
    })
}

/// `3`, `three`, `2-4` or `2 to 4`, as the field `takes` would spell it.
fn item(at: &mut Cursor, range_word: &str) -> Option<String> {
    if let Some(Token::OddNumber(run)) = at.peek() {
        return at.take(|_| Some(run.to_owned()));
    }
    let first = at.number()?;
    let last = at.attempt(|at| at.word(range_word).and_then(|_| at.number()));
    Some(last.map_or_else(|| first.to_string(), |last| format!("{first}-{last}")))
}
