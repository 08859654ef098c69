//! From what was typed to values of the game.

use serde::Deserialize;
use uuid::Uuid;

use crate::game::{
    BadHeaps, BadTakes, Keyword, Name, NotARace, Opponent, Position, Rules, Seat, Strength,
    Unplayable, typed,
};
use crate::learning::Lesson;
use crate::play::{ActionError, GameRef, Unsaved, new_id};

#[derive(Clone, Debug)]
pub enum FieldError {
    NotAChoice {
        field: &'static str,
        keywords: Vec<&'static str>,
    },
    NotAComputer,
    BadHeaps(BadHeaps),
    BadHeapCount,
    BadTakeLimit,
    BadTakes(BadTakes),
    /// `takes` and `max_take` are not the same game.
    TakesAndLimit,
    NotARace(NotARace),
    BadTarget,
    NotOnTheTrack {
        target: u32,
    },
    BadMachineHeap,
    BadPractice,
    BadMachineState,
    BadSeed,
    BadCode,
    BadSheetNumber,
    TooFewPositions,
    TooManyHeapsToChart,
    NameTooLong,
    NoMove,
    BadTypedMove,
    NoAnswer,
    NoSide,
    NoSuchPlayer {
        count: usize,
    },
    TooManyPlayers {
        most: usize,
    },
    /// The last player on a device cannot be removed.
    OnlyPlayer,
    NoAction,
    Refused(ActionError),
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
        self.check(field, keyword(field, &filled(text)?.to_lowercase().replace('è', "e")))
    }

    /// Heaps to be solved, and not played: they may be empty, or have no move.
    pub fn position(&mut self, text: &str, rules: Rules) -> Option<Position> {
        let position = self.check("heaps", text.parse().map_err(FieldError::BadHeaps))?;
        self.playable(rules.check_heap_count(&position)).map(|()| position)
    }

    /// Only a take set can make heaps unplayable, so that is the field refused.
    pub fn playable(&mut self, checked: Result<(), Unplayable>) -> Option<()> {
        self.check("takes", checked.map_err(|why| FieldError::Refused(why.into())))
    }

    pub fn seed(&mut self, text: &str) -> Option<u64> {
        self.check("seed", typed::number(filled(text)?).ok_or(FieldError::BadSeed))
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

pub fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

/// One of a fixed set, which must be given.
pub fn keyword<T: Keyword>(field: &'static str, text: &str) -> Result<T, FieldError> {
    let keywords = || T::ALL.iter().map(|choice| choice.keyword()).collect();
    T::from_keyword(text).ok_or_else(|| FieldError::NotAChoice { field, keywords: keywords() })
}

/// The id that a form carries for the game it will make. A program may leave it out.
pub fn id_or_new(text: &str) -> Uuid {
    Uuid::try_parse(text).unwrap_or_else(|_| new_id())
}

/// A game, by its address and the fields that `board::GameFields` puts in a form.
pub fn game_ref(id: Uuid, revision: &str, lesson: &str, strength: &str) -> GameRef {
    let strength = Opponent::from_keyword(strength).and_then(Opponent::strength);
    let unsaved = match lesson.parse().ok().and_then(Lesson::numbered) {
        Some(lesson) => Unsaved::Lesson(lesson),
        None => Unsaved::FreshBoard(strength.unwrap_or(Strength::Easy)),
    };
    GameRef { id, revision: revision.parse().ok(), unsaved }
}

/// The form that asks "first or second?".
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SideForm {
    action: String,
    pub id: String,
    pub idea: String,
}

impl SideForm {
    pub fn starter(&self) -> Result<Seat, FieldError> {
        chosen_starter(&self.action).ok_or(FieldError::NoAction)
    }
}

pub fn chosen_starter(action: &str) -> Option<Seat> {
    match action {
        "first" => Some(Seat::Owner),
        "second" => Some(Seat::Opponent),
        _ => None,
    }
}
