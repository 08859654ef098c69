//! The sentence around a word, as far as it can bear on the rules.

use super::cursor::Cursor;
use super::facts::Rank;
use super::tokens::Token;

/// How many tokens to look at each way, which keeps a line with no full stop linear.
const REACH: usize = 14;
/// Words that introduce the rules, as in `Ending: normal`.
pub const LABELS: &str = "rules|rule|ending|variant|mode";

#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub whole: Cursor<'a>,
    pub before: Cursor<'a>,
    /// From the word on.
    pub after: Cursor<'a>,
    pub is_question: bool,
}

impl<'a> Sentence<'a> {
    /// `at` is a place in `line`.
    pub fn around(line: &'a [Token<'a>], at: Cursor) -> Self {
        let goes_on = |token: &&Token| !matches!(token, Token::Mark('.' | '!' | '?' | ';'));
        let index = line.len() - at.0.len();
        let start = index - line[..index].iter().rev().take(REACH).take_while(goes_on).count();
        let end = index + at.0.iter().take(REACH).take_while(goes_on).count();
        let [whole, before, after] =
            [start..end, start..index, index..end].map(|part| Cursor(&line[part]));
        Self { whole, before, after, is_question: line.get(end) == Some(&Token::Mark('?')) }
    }

    /// Whether it asks about something, unlike `Fancy normal play?`, which proposes it.
    pub fn asks(self) -> bool {
        self.is_question && self.whole.has("do|does|did|is|are|was|were|have|has|you")
    }

    /// Whether it tells of the two players, and not of what holds for anyone.
    pub fn is_personal(self) -> bool {
        self.whole.has("i|ill|im|me|my|you|your|we|our") && !self.whole.has("if|whoever")
    }

    pub fn is_about_the_sender(self) -> bool {
        self.whole.has("i|ill|im|my")
    }

    /// What a rule counts for here, given how it is worded. `None` if it is for another game.
    pub fn rank(self, worded: Rank) -> Option<Rank> {
        let is_label = |pair: &[Token]| pair[1] == Token::Mark(':') && Cursor(pair).phrase(LABELS);
        let is_labelled = worded == Rank::Spoken && self.whole.0.windows(2).any(is_label);
        if worded == Rank::Stated || is_labelled {
            return Some(Rank::Stated);
        }
        let clause = self.after.0.iter().take_while(|&&token| token != Token::Mark(',')).count();
        let so_far = Cursor(&self.whole.0[..self.before.0.len() + clause]);
        let is_for_later = so_far.has("next time|game|one") || so_far.has("after this|that");
        let mut opening = self.whole;
        let is_named =
            opening.phrase("misere|normal play|rules?") || opening.phrase("win|lose last");
        let stands_alone = is_named && opening.is_at_pause() && !self.is_question;
        (!is_for_later).then_some(if stands_alone { Rank::Stated } else { worded })
    }
}
