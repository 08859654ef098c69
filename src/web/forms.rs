//! From what was typed to values of the game.

use uuid::Uuid;

use crate::course::Lesson;
use crate::game::{BadHeaps, Keyword, Move, Name, TakeLimit};
use crate::play::{GameRef, Refusal, new_id};

#[derive(Clone, Debug)]
pub enum FieldError {
    NotAChoice { field: &'static str, keywords: Vec<&'static str> },
    NotAComputer,
    BadHeaps(BadHeaps),
    BadHeapCount,
    BadTakeLimit,
    BadSheetNumber,
    NameTooLong,
    NoMove,
    NoAction,
    Refused(Refusal),
}

/// Every refused field of a form, so that all can be put right at one go. A field's name is also
/// its id on the page. Each method gives `None` for a field that is blank or refused.
#[derive(Default)]
pub struct FieldErrors(pub Vec<(&'static str, FieldError)>);

impl FieldErrors {
    pub fn check<T>(&mut self, field: &'static str, value: Result<T, FieldError>) -> Option<T> {
        value.map_err(|error| self.0.push((field, error))).ok()
    }

    /// One of a fixed set.
    pub fn choice<T: Keyword>(&mut self, field: &'static str, text: &str) -> Option<T> {
        let choice = T::from_keyword(&filled(text)?.to_lowercase().replace('è', "e"));
        let keywords = || T::ALL.iter().map(|choice| choice.keyword()).collect();
        self.check(
            field,
            choice.ok_or_else(|| FieldError::NotAChoice { field, keywords: keywords() }),
        )
    }

    pub fn max_take(&mut self, text: &str) -> Option<TakeLimit> {
        let limit = filled(text)?.parse().ok().and_then(TakeLimit::new);
        self.check("max_take", limit.ok_or(FieldError::BadTakeLimit))
    }

    pub fn name(&mut self, field: &'static str, text: &str) -> Option<Name> {
        self.check(field, Name::parse(text).map_err(|_| FieldError::NameTooLong))?
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn first(&self) -> Option<FieldError> {
        self.0.first().map(|(_, error)| error.clone())
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub fn chosen_move(text: &str) -> Result<Move, FieldError> {
    Move::parse(text).ok_or(FieldError::NoMove)
}

/// The id that a form carries for the game it will make. A program may leave it out.
pub fn id_or_new(text: &str) -> Uuid {
    Uuid::try_parse(text).unwrap_or_else(|_| new_id())
}

/// A game, by its address and the fields that `views::GameFields` puts in a form.
pub fn game_ref(id: Uuid, revision: &str, lesson: &str) -> GameRef {
    let lesson = lesson.parse().ok().and_then(Lesson::numbered);
    GameRef { id, revision: revision.parse().ok(), lesson }
}
