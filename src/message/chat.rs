//! The words around a fact, which say whether the sender means it.

use super::tokens::{Token, is_among};

const FILLER: &str = "i ill im ive id am will have ok okay then now and my move is well \
                      actually just let lets me going to gonna here right";
/// After one of these a move is somebody else's, an old one, or only thought about.
const HEDGES: &str = "you youd youll youve your if could should would might maybe nearly almost \
                      wish shall can cant cannot was were what when why suppose last because which";
const DENIALS: &str = "not no non never dont didnt doesnt wont isnt without";
/// These turn a sentence about the last stone inside out.
const TWISTS: &str = "avoid avoids avoiding force forces forcing leave leaves leaving make makes";

/// The chat so far in a clause.
#[derive(Clone, Copy, Default)]
pub struct Clause {
    /// It has more than filler.
    pub is_wordy: bool,
    pub is_hedged: bool,
    /// It ends in "I" or "I will", so that a verb would be the sender's own.
    pub has_subject: bool,
    pub is_twisted: bool,
    /// How many more words a "not" still reaches over.
    denial: u8,
}

impl Clause {
    pub fn hear(&mut self, token: Token) {
        match token {
            Token::Mark('.' | '!' | '?' | ';' | ':' | ',' | '(' | ')') => *self = Self::default(),
            Token::Word("so" | "but") => *self = Self::default(),
            Token::Word(word) => {
                let denies = is_among(word, DENIALS);
                self.is_wordy |= !is_among(word, FILLER);
                self.is_hedged |= denies || is_among(word, HEDGES);
                self.has_subject =
                    is_among(word, "i ill im") || self.has_subject && is_among(word, "will am");
                self.is_twisted |= is_among(word, TWISTS);
                self.denial = if denies { 3 } else { self.denial.saturating_sub(1) };
            }
            _ => {}
        }
    }

    pub fn denies(self) -> bool {
        self.denial > 0
    }
}
