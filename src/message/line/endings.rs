//! Reading an ending, by its name or from a sentence that says who wins.

use super::chat::Clause;
use super::cursor::Cursor;
use super::facts::Rank;
use super::sentence::{LABELS, Sentence};
use super::tokens::Token;
use super::unread::{TIMES, may_give_the_ending};
use crate::game::Ending;

const VERDICTS: &str = "win|wins|winner|champion|goal|aim|lose|loses|loser";
const ALSO_LAST: &str = "to|one|move|player|person|take|wins|loses";
const TAKES_THE: &str = "take|takes|taking the";
const DENIALS: &str = "not|dont|doesnt|wont|never|without|fails";
const FORCES: &str = "avoid|avoids|avoiding|force|forces|forcing|leave|leaves|leaving|make|makes";

/// `Misère`, `normal play` or `Win last`. "Normal" alone is an everyday word, so it needs company.
pub fn named(at: &mut Cursor, clause: Clause, leads: bool) -> Option<Ending> {
    let is_labelled = at.phrase(LABELS);
    if is_labelled && at.mark(":=-").is_none() {
        at.require("are|is")?;
    }
    let is_played = at.phrase("play|playing");
    let name = at.word(if is_played { "normal" } else { "misere normal win lose" })?;
    let is_meant = match name {
        "misere" => !clause.compares,
        "normal" => {
            let is_alone = leads && at.0.is_empty();
            let has_company = at.phrase("play|rules|nim|ending|convention");
            !clause.compares && (is_labelled || is_played || is_alone || has_company)
        }
        // "Did you win last time?" is chat.
        _ => {
            at.require("last")?;
            let opens = !clause.is_wordy && !clause.has_subject && !at.ahead().phrase(TIMES);
            at.is_at_pause() && (leads || at.ahead().mark("?").is_none())
                || at.phrase("rules|ending")
                || opens
        }
    };
    let ending = if matches!(name, "normal" | "win") { Ending::Normal } else { Ending::Misere };
    (is_meant && !at.phrase("strategy|next")).then_some(ending)
}

/// A sentence with a verdict on the last stone or move. One that is turned inside out, by a denial
/// or by making another take it, has no ending that can be trusted. Nor has a question, or
/// one about the past.
pub fn described(sentence: Sentence) -> Option<(Option<Ending>, Rank)> {
    let Sentence { whole, before, mut after, .. } = sentence;
    let is_stuck =
        after.phrase("cant|cannot|unable to? move|play") || after.phrase("no legal? move|moves");
    let is_last = after.phrase("last|final")
        && (after.stone_word() || after.phrase(ALSO_LAST) || before.last(3).has(TAKES_THE))
        && !before.last(1).has("my|your|win|lose");
    let is_chat = whole.has("mine|yours")
        || whole.has("may the")
        // What is won is an earlier game, though a match may be a stone too.
        || before.last(2).has("win|won|winning|lose|lost|losing the")
        || whole.has("goal|aim") && !whole.has("is to|not")
        || is_stuck && before.last(1).has("i");
    if is_chat {
        return None;
    }
    let is_known = is_stuck || is_last || after.phrase("empties|clears the board|table");
    // After a comma, the question is another: `Last stone wins, ok?`
    let is_asked = sentence.asks() || sentence.is_question && !after.0.contains(&Token::Mark(','));
    match is_known.then(|| verdict(sentence, is_stuck)).flatten() {
        Some(_) if is_asked || whole.has("was|were") => Some((None, Rank::Doubtful)),
        None if may_give_the_ending(sentence) => Some((None, Rank::Doubtful)),
        read => read,
    }
}

fn verdict(sentence: Sentence, is_stuck: bool) -> Option<(Option<Ending>, Rank)> {
    let Sentence { whole, before, .. } = sentence;
    // The verdict is earlier in the clause, or else later. The words before it say whose it is.
    let last_clause = before.0.rsplit(|token| matches!(token, Token::Mark(_))).next()?;
    let clause = if before.has("to win|lose") { before.0 } else { last_clause };
    let rest = sentence.after.0.get(1..)?;
    let (lead_up, verdict, taker) = match Cursor(clause).find(VERDICTS) {
        Some(index) => (&clause[..index], clause[index], person(&clause[index..])),
        None => Cursor(rest).find(VERDICTS).map(|at| (&rest[..at], rest[at], person(before.0)))?,
    };
    let is_for_the_other = person(lead_up).is_some_and(|person| person != taker.unwrap_or("you"));
    let taker_wins = !Cursor(&[verdict]).phrase("lose|loses|loser") ^ is_for_the_other ^ is_stuck;
    let ending = if taker_wins { Ending::Normal } else { Ending::Misere };

    let is_denied = before.last(4).has(DENIALS) || Cursor(lead_up).has(DENIALS);
    let is_forced = Cursor(clause).has(FORCES) && !before.last(2).has("make|makes the");
    let is_twisted = is_forced || is_denied && !whole.has("forget");
    // `I leave you the last one, so you lose` is talk of this game's end.
    let rank = if is_twisted && person(lead_up).is_some() { Rank::Loose } else { Rank::Spoken };
    Some(((!is_twisted).then_some(ending), rank))
}

/// The last "I" or "you".
fn person(words: &[Token]) -> Option<&'static str> {
    words.iter().rev().find_map(|token| match token {
        Token::Word("i" | "ill" | "me") => Some("i"),
        Token::Word("you" | "youll") => Some("you"),
        _ => None,
    })
}
