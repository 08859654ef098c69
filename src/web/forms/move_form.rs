//! The fields that a board sends: a stone, or a heap's button.

use serde::Deserialize;

use super::fields::FieldError;
use crate::game::{Heap, Move, Rules, typed};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MoveForm {
    #[serde(rename = "move")]
    mv: String,
    heap: String,
}

impl MoveForm {
    /// A heap's button previews that heap, and never moves. A text browser sends it with the
    /// board's own form, along with whichever stone the browser has checked by itself.
    pub fn previewed_heap(&self) -> Option<Heap> {
        Heap::parse(&self.heap)
    }

    pub fn has_move(&self) -> bool {
        !self.mv.is_empty() && self.previewed_heap().is_none()
    }

    pub fn chosen_move(&self) -> Result<Move, FieldError> {
        Move::parse(&self.mv).filter(|_| self.has_move()).ok_or(FieldError::NoMove)
    }

    /// The move to show as chosen. A heap stands for its least take.
    pub fn preview(&self, rules: Rules) -> Option<Move> {
        self.previewed_heap().map(|heap| rules.least_take(heap)).or(self.chosen_move().ok())
    }
}

/// A move as a person types it: `b 2`. In a game of one heap, the form supplies the letter.
pub fn typed_move(text: &str, only_heap: &str) -> Result<Move, FieldError> {
    let text = typed::in_ascii(text).replace(char::is_whitespace, "");
    let mv = Move::parse(&text).or_else(|| Move::parse(&[only_heap, &text].concat()));
    mv.ok_or(FieldError::BadTypedMove)
}

/// In a race a person types the number to go to, and the form supplies the one that they are at.
pub fn typed_number(text: &str, at: &str) -> Result<Move, FieldError> {
    let amount = typed::number::<u32>(text).and_then(|to| to.checked_sub(at.parse().ok()?));
    amount.map(|amount| Move { heap: Heap::FIRST, amount }).ok_or(FieldError::BadTypedMove)
}
