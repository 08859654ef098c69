//! Reading along the tokens of a line.

use super::tokens::Token::{self, Mark, Number, Word};
use super::tokens::{PILE_WORDS, is_among};
use crate::game::Heap;

const STONE_WORDS: &str = "object objects stone stones item items piece pieces match matches \
                           stick sticks token tokens counter counters mark marks";
const NUMBER_WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

/// A place in a line. Each method that finds what it looks for moves past it.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [Token<'a>]);

impl<'a> Cursor<'a> {
    /// A copy to look ahead with. Whatever it reads, this cursor stays where it is.
    pub fn ahead(self) -> Self {
        self
    }

    pub fn peek(self) -> Option<Token<'a>> {
        self.0.first().copied()
    }

    pub fn take<T>(&mut self, read: impl FnOnce(Token<'a>) -> Option<T>) -> Option<T> {
        let (first, rest) = self.0.split_first()?;
        read(*first).inspect(|_| self.0 = rest)
    }

    /// Reads a pattern whole, or stays where it is.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.ahead();
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// One of the words in a list with spaces between them.
    pub fn word(&mut self, list: &str) -> Option<&'a str> {
        self.take(|token| match token {
            Word(word) if is_among(word, list) => Some(word),
            _ => None,
        })
    }

    /// Words in order. In the pattern `a|b` is either word, and `a?` one that may be missing.
    pub fn phrase(&mut self, pattern: &str) -> bool {
        let has = |at: &mut Self, step: &str| {
            at.word(step.trim_end_matches('?')).is_some() || step.ends_with('?')
        };
        self.attempt(|at| pattern.split_ascii_whitespace().all(|step| has(at, step)).then_some(()))
            .is_some()
    }

    /// [`Self::phrase`], for use with `?`.
    pub fn require(&mut self, pattern: &str) -> Option<()> {
        self.phrase(pattern).then_some(())
    }

    /// How many tokens on the pattern first begins.
    pub fn find(self, pattern: &str) -> Option<usize> {
        (0..self.0.len()).find(|&skipped| Cursor(&self.0[skipped..]).phrase(pattern))
    }

    pub fn has(self, pattern: &str) -> bool {
        self.find(pattern).is_some()
    }

    /// The last few tokens.
    pub fn last(self, count: usize) -> Self {
        Self(&self.0[self.0.len().saturating_sub(count)..])
    }

    pub fn mark(&mut self, marks: &str) -> Option<char> {
        self.take(|token| match token {
            Mark(mark) if marks.contains(mark) => Some(mark),
            _ => None,
        })
    }

    /// `twelve hundred` and `two dozen` are not read at all, and so never in part.
    pub fn number(&mut self) -> Option<u32> {
        let number = |token| match token {
            Number(number) => Some(number),
            Word(word) => NUMBER_WORDS.iter().position(|&known| known == word).map(|n| n as u32),
            _ => None,
        };
        self.attempt(|at| at.take(number).filter(|_| !at.phrase("hundred|thousand|dozen")))
    }

    pub fn pile_word(&mut self) -> bool {
        self.take(|token| PILE_WORDS.map(Word).contains(&token).then_some(())).is_some()
    }

    pub fn stone_word(&mut self) -> bool {
        self.word(STONE_WORDS).is_some()
    }

    pub fn letter(&mut self) -> Option<Heap> {
        self.take(|token| match token {
            Word(word) => Heap::parse(word),
            _ => None,
        })
    }

    /// Whether a phrase may end here: at punctuation, or at the end of the line.
    pub fn is_at_pause(self) -> bool {
        matches!(self.peek(), None | Some(Mark(_)))
    }
}
