//! The words around a fact, which say whether the sender means it.

use super::cursor::Cursor;
use super::tokens::{Token, is_among};

const FILLER: &str = "i ill im ive id am will have ok okay then now and my move is well \
                      actually just let lets me going to gonna here right turn go with choose";
/// After one of these a move is somebody else's, an old one, or only thought about.
const HEDGES: &str = "you youd youll youve your if could should would might maybe nearly almost \
                      wish shall can was were what when why suppose last because which";
/// After one of these the rest of the sentence is a plan or an example.
const PLANS: &str = "if unless suppose next later tomorrow option options hint whatever example";
const DENIALS: &str = "not no non never cant cannot dont didnt doesnt wont isnt without";
/// A denial reaches over these, as in `not playing misère`, and stops at any other word.
const DENIED_TOO: &str = "a the be to play playing do doing use using want like really under";
const RETRACTIONS: &str =
    "actually mean meant oops correction edit typo scratch ignore mind kidding joking dare";
/// What may follow a number or a letter that is part of a move.
const SEQUELS: &str = "from of off in instead rather not more too as then please or and";

/// The chat so far in a clause.
#[derive(Clone, Copy, Default)]
pub struct Clause {
    /// It has more than filler.
    pub is_wordy: bool,
    pub is_hedged: bool,
    /// This lasts the whole sentence: `if you empty A, I take 2 from B`.
    pub is_plan: bool,
    /// It quotes the reader's move, made or advised: `your move: take 2 from B`.
    pub is_yours: bool,
    /// It ends in "I" or "I will", so that a verb would be the sender's own.
    pub has_subject: bool,
    /// It ends in "may" or "must", so that a verb would give a rule.
    pub permits: bool,
    /// It has such a word anywhere, or "each".
    pub allows: bool,
    /// What comes next is denied.
    pub denies: bool,
    /// What comes next is another game than this: `as in normal play`.
    pub compares: bool,
}

impl Clause {
    pub fn hear(&mut self, token: Token) {
        match token {
            Token::Mark('.' | '!' | '?' | ';') | Token::Word("so" | "but") => {
                *self = Self::default()
            }
            Token::Mark(mark @ (':' | ',' | '(' | ')')) => {
                let is_yours = mark == ':' && self.is_yours;
                *self = Self { is_plan: self.is_plan, is_yours, ..Self::default() }
            }
            Token::Word(word) => {
                let denies = is_among(word, DENIALS);
                self.compares = is_among(word, "as than unlike")
                    || word == "in" && (self.compares || !self.is_wordy);
                self.is_wordy |= !is_among(word, FILLER);
                self.is_hedged |= denies || is_among(word, HEDGES);
                self.is_plan |= is_among(word, PLANS);
                self.permits = is_among(word, "may must can") || self.permits && word == "only";
                self.allows |= is_among(word, "may must can cant cannot each");
                self.has_subject = is_among(word, "i ill im")
                    || self.has_subject && is_among(word, "will am only");
                self.is_yours = word == "your" || self.is_yours && !self.has_subject;
                self.denies = denies || self.denies && is_among(word, DENIED_TOO);
            }
            _ => {}
        }
    }
}

/// Whether the words here take back a move made earlier: `just kidding`, `sorry, 3`.
pub fn retracts(mut at: Cursor) -> bool {
    if at.word(RETRACTIONS).is_some() {
        return true;
    }
    let is_new_move = |skipped| {
        let mut at = Cursor(at.0.get(skipped..).unwrap_or_default());
        names_a_move(at) || (at.number().is_some() || at.word("all").is_some()) && at.is_at_pause()
    };
    at.ahead().phrase("sorry|wait|no|but|except|rather|make|leave") && (1..=3).any(is_new_move)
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
