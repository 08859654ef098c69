//! The words around a fact, which say whether the sender means it.

use super::tokens::{Cursor, Token, is_among};

const FILLER: &str = "i ill im ive id am will have ok okay then now and my move is well \
                      actually just let lets me going to gonna here right \
                      turn go with like want choose";
/// After one of these a move is somebody else's, an old one, or only thought about.
const HEDGES: &str = "you youd youll youve your if could should would might maybe nearly almost \
                      wish shall can cant cannot was were what when why suppose last because which";
/// After one of these, amounts are the choices in one turn, and no rule of the game.
const MUSINGS: &str = "i ill im id if whether unless should could would might";
const DENIALS: &str = "not no non never dont didnt doesnt wont isnt without";
/// These turn a sentence about the last stone inside out.
const TWISTS: &str = "avoid avoids avoiding force forces forcing leave leaves leaving make makes";
/// What may follow a number or a letter that is part of a move.
const SEQUELS: &str = "from of off in instead rather not more too as then please or and";

/// The chat so far in a clause.
#[derive(Clone, Copy, Default)]
pub struct Clause {
    /// It has more than filler.
    pub is_wordy: bool,
    pub is_hedged: bool,
    /// A hedged clause leads into it, as in `a hint for you: take 2 from B`.
    pub is_advice: bool,
    pub is_musing: bool,
    /// It ends in "I" or "I will", so that a verb would be the sender's own.
    pub has_subject: bool,
    pub is_twisted: bool,
    /// How many more words a "not" still reaches over.
    denial: u8,
}

impl Clause {
    pub fn hear(&mut self, token: Token) {
        match token {
            Token::Mark(':') => *self = Self { is_advice: self.is_hedged, ..Self::default() },
            Token::Mark('.' | '!' | '?' | ';' | ',' | '(' | ')') => *self = Self::default(),
            Token::Word("so" | "but") => *self = Self::default(),
            Token::Word(word) => {
                let denies = is_among(word, DENIALS);
                self.is_wordy |= !is_among(word, FILLER);
                self.is_hedged |= denies || is_among(word, HEDGES);
                self.has_subject =
                    is_among(word, "i ill im") || self.has_subject && is_among(word, "will am");
                self.is_advice &= !self.has_subject;
                self.is_musing |= is_among(word, MUSINGS);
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

/// Whether the words here take back a move made earlier: `just kidding`, `sorry, 3`.
pub fn retracts(mut at: Cursor) -> bool {
    if at.word("actually mean meant oops correction scratch kidding joking except").is_some() {
        return true;
    }
    let is_new_move = |skipped| {
        let mut at = Cursor(at.0.get(skipped..).unwrap_or_default());
        names_a_move(at) || (at.number().is_some() || at.word("all").is_some()) && at.is_at_pause()
    };
    { at }.word("sorry wait no but rather make leave").is_some() && (1..=3).any(is_new_move)
}

/// Whether the words here could be an amount or a pile, as `3` can and `3 meetings` cannot.
pub fn names_a_move(mut at: Cursor) -> bool {
    let digits = |token| matches!(token, Token::Number(_) | Token::OddNumber(_)).then_some(());
    let is_either = at.take(digits).is_some() || at.letter().is_some();
    is_either && (at.is_at_pause() || at.stone_word() || at.word(SEQUELS).is_some())
}

/// In chat, one star that clings to a word corrects the line before: `*C`, or `3*`.
pub fn is_correction(line: &str) -> bool {
    line.matches('*').count() == 1 && !line.split_whitespace().any(|word| word == "*")
}
