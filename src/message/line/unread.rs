//! Words that no grammar read, and that may yet be a rule or a pile.
//!
//! To pass over these as chat would be to play another game than the sender's. So each makes its
//! term unclear, and none is guessed at.

use super::cursor::Cursor;
use super::facts::{Fact, Rank};
use super::limits::OTHER_UNITS;
use super::sentence::Sentence;
use super::tokens::Token;
use crate::message::error::ErrorKind;

/// What is "last" in talk of the past.
pub const TIMES: &str = "game|games|time|round|night|nights|week|weeks|weekend|month|year|years|\
                         monday|tuesday|wednesday|thursday|friday|saturday|sunday";
const BOUNDS: [&str; 4] = ["limit|limited|max|maximum", "at|the most", "more than", "up to"];
/// How many words may stand between a bound and its number.
const NEAR: usize = 5;

/// Whether a sentence at "last" or "final" may give the ending. It may if it has any second sign of
/// a rule: somebody wins, or takes it, or it is a stone, or the sentence is about "whoever".
pub fn may_give_the_ending(sentence: Sentence) -> bool {
    let Sentence { whole, before, mut after, .. } = sentence;
    if !after.phrase("last|final") || after.phrase(TIMES) || before.last(1).has("my|your|at") {
        return false;
    }
    let has_verdict = whole.has("win|wins|winner|lose|loses|loser");
    let is_taken = before.last(2).has("take|takes|taking the") && !whole.has("i|ill|im");
    if sentence.is_personal() {
        // `Did you win last?` is chat, and `We play Win last today` is not.
        let is_our_name = before.last(1).has("win|lose") && !sentence.is_question;
        is_taken || is_our_name || has_verdict && before.last(2).has("the")
    } else {
        is_taken || has_verdict || after.stone_word() || whole.has("whoever|who|player")
    }
}

/// A bound with a number near it, as in `no more than 3 at once`.
pub fn limit(line: &[Token], at: Cursor) -> Option<Fact> {
    BOUNDS.iter().find(|bound| at.ahead().phrase(bound))?;
    let sentence = Sentence::around(line, at);
    let is_in_clause = |token: &&Token| **token != Token::Mark(',');
    let before = sentence.before.0.iter().rev().take(NEAR).take_while(is_in_clause).count();
    let after = sentence.after.0.iter().take(NEAR + 2).take_while(is_in_clause).count();
    let place = sentence.before.0.len();
    let is_amount = |index| counts_stones(Cursor(&sentence.whole.0[index..]));
    let is_chat = sentence.whole.has("i|ill|im|my") || sentence.whole.has("no limit");
    let is_for_this_game = sentence.rank(Rank::Unread).is_some();
    let may_be_one = !is_chat && is_for_this_game && (place - before..place + after).any(is_amount);
    may_be_one.then_some(Fact::Takes(None, Rank::Unread))
}

/// Whether there is a number here, and it is not of piles, or of `10 requests a minute`.
fn counts_stones(mut at: Cursor) -> bool {
    at.number().is_some()
        && !at.ahead().phrase("pile|piles|heap|heaps|row|rows")
        && !at.0.iter().take(3).any(|&token| Cursor(&[token]).word(OTHER_UNITS).is_some())
}

/// What the facts of a line come to, once all of it has been scanned.
pub fn review(line: &str, facts: &mut Vec<Fact>) {
    let is_play = |fact: &Fact| {
        matches!(
            fact,
            Fact::Move(..)
                | Fact::Pile(..)
                | Fact::Piles(_)
                | Fact::LoosePile(_, Some(_))
                | Fact::UnreadablePile(_)
        )
    };
    if facts.iter().any(is_play) {
        // As `curl -d` or JSON sends a line break. Its letter would spoil the word after it.
        if line.contains("\\n") {
            facts.insert(0, Fact::Error(ErrorKind::EscapedLineBreak));
        }
    } else if facts.iter().any(|fact| matches!(fact, Fact::Ending(_, Rank::Stated))) {
        // On a line that states the rules, a limit is no chat.
        for fact in facts {
            if let Fact::Takes(_, rank @ Rank::Loose) = fact {
                *rank = Rank::Spoken;
            }
        }
    }
}
