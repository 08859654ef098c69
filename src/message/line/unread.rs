//! Words that no grammar read, and that may yet be a rule or a pile.
//!
//! To pass over these as chat would be to play another game than the sender's. So each makes its
//! term unclear, and none is guessed at.

use super::cursor::Cursor;
use super::facts::{Fact, Rank};
use super::limits::OTHER_UNITS;
use super::sentence::Sentence;
use super::tokens::Token;
use crate::game::{Heap, Position};

/// What is "last" in talk of the past.
pub const TIMES: &str = "game|games|time|round|night|nights|week|weeks|weekend|month|year|years|\
                         monday|tuesday|wednesday|thursday|friday|saturday|sunday";
const BOUNDS: [&str; 7] = [
    "limit|limited|maximum|cap|capped|allowed",
    "max is|of",
    "at most",
    "up to",
    "more|fewer|less than",
    "or fewer|less",
    "per|each turn|move",
];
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
        let is_our_name = before.last(2).has("win|lose") && !before.last(2).has("i|you|we");
        is_taken || is_our_name || has_verdict && before.last(2).has("the")
    } else {
        let is_about_anyone = whole.has("whoever|who|player") && !sentence.is_question;
        is_taken || has_verdict || after.stone_word() || is_about_anyone
    }
}

/// A verdict on anyone's taking that has no "last": `Whoever has nothing to take loses`.
pub fn ending(line: &[Token], at: Cursor) -> Option<Fact> {
    at.ahead().require("whoever|who")?;
    let after = Sentence::around(line, at).after;
    let may_be_one = after.has("wins|loses") && after.has("take|takes|move|stone|stones");
    may_be_one.then_some(Fact::Ending(None, Rank::Doubtful))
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
    let is_chat = sentence.is_about_the_sender() || is_another_limit(sentence);
    let is_for_this_game = sentence.rank(Rank::Doubtful).is_some();
    let may_be_one = !is_chat && is_for_this_game && (place - before..place + after).any(is_amount);
    may_be_one.then_some(Fact::Takes(None, Rank::Doubtful))
}

/// As `age limit` and `no limit` are, by the word before.
fn is_another_limit(Sentence { before, mut after, .. }: Sentence) -> bool {
    let mut word = before.last(1);
    let is_ours = word.is_at_pause()
        || word.stone_word()
        || word.phrase("the|a|our|and|with|take|move|turn|play|last|misere");
    after.phrase("limit") && !is_ours
}

/// Whether a number here could be a limit, unlike `one`, `2 piles` or `10 requests a minute`.
fn counts_stones(mut at: Cursor) -> bool {
    at.number().is_some_and(|number| number > 1)
        && !at.ahead().phrase("pile|piles|heap|heaps|row|rows")
        && !at.0.iter().take(3).any(|&token| Cursor(&[token]).word(OTHER_UNITS).is_some())
}

/// The pile after `listed`, if their list breaks off with the line, or goes on as in `3, 4 & 5`.
pub fn rest_of_list(line: &[Token], rest: Cursor, listed: &Position) -> Option<Fact> {
    let goes_on = match rest.0 {
        [] => matches!(line.last(), Some(Token::Mark(',') | Token::Word("and"))),
        [Token::Mark(mark), Token::Number(_), ..] => !"([.=".contains(*mark),
        _ => false,
    };
    Heap::all().nth(listed.heap_count()).filter(|_| goes_on).map(Fact::UnreadablePile)
}

/// `\n`, as `curl -d` or JSON sends it, spoils the word after it.
pub fn has_escaped_line_break(line: &str, facts: &[Fact]) -> bool {
    use Fact::*;
    let is_play = |fact: &Fact| {
        matches!(fact, Move(..) | Pile(..) | Piles(_) | LoosePile(_, Some(_)) | UnreadablePile(_))
    };
    line.contains("\\n") && facts.iter().any(is_play)
}
