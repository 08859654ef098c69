//! From what was typed to values of the game. Each failure is a sentence to show beside the field.

use askama::Template;
use uuid::Uuid;

use super::problem::Problem;
use super::respond::{self, Answer};
use super::words;
use crate::game::{Keyword, Move, Name, Opponent, Position, Rules, TakeLimit};

/// Every refused field of a form, so that all can be put right at one go. A field's name is also
/// its id on the page. Each method gives `None` for a field that is blank or refused.
#[derive(Default)]
pub struct FieldErrors(pub Vec<(&'static str, String)>);

impl FieldErrors {
    pub fn check<T>(&mut self, field: &'static str, value: Result<T, String>) -> Option<T> {
        value.map_err(|sentence| self.0.push((field, sentence))).ok()
    }

    /// One of a fixed set.
    pub fn choice<T: Keyword>(&mut self, field: &'static str, text: &str) -> Option<T> {
        let choice =
            T::from_keyword(&filled(text)?.to_lowercase().replace('è', "e")).ok_or_else(|| {
                let keywords: Vec<&str> = T::ALL.iter().map(|choice| choice.keyword()).collect();
                format!("The choice of {field} must be one of: {}.", keywords.join(", "))
            });
        self.check(field, choice)
    }

    /// `usual` fills in whatever is not given.
    pub fn rules(&mut self, ending: &str, max_take: &str, usual: Rules) -> Rules {
        let ending = self.choice("ending", ending).unwrap_or(usual.ending);
        let max_take = filled(max_take).and_then(|text| {
            let most = Position::MAX_STONES;
            let why = || {
                format!(
                    "The take limit must be a whole number from 1 to {most}, or blank for none."
                )
            };
            self.check("max_take", text.parse().ok().and_then(TakeLimit::new).ok_or_else(why))
        });
        Rules { ending, max_take: max_take.or(usual.max_take) }
    }

    /// The opponent, the owner's name and the opponent's name.
    pub fn players(
        &mut self,
        opponent: &str,
        name: &str,
        opponent_name: &str,
    ) -> (Option<Opponent>, Option<Name>, Option<Name>) {
        (
            self.choice("opponent", opponent),
            self.name("name", name),
            self.name("opponent_name", opponent_name),
        )
    }

    fn name(&mut self, field: &'static str, text: &str) -> Option<Name> {
        let why = |_| format!("A name may have at most {} characters.", Name::MAX_CHARS);
        self.check(field, Name::parse(text).map_err(why))?
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, field: &str) -> Option<&str> {
        self.0.iter().find(|(refused, _)| *refused == field).map(|(_, sentence)| sentence.as_str())
    }

    /// `value`, if no field was refused.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }

    /// The first refusal, for an answer with no form to show.
    pub fn problem(&self) -> Option<Problem> {
        self.0.first().map(|(_, sentence)| Problem::refused(sentence))
    }

    /// Answers with the form's page: a 422 if any field was refused.
    pub fn on<P: Template>(self, page: impl FnOnce(Self) -> P) -> Answer {
        respond::page_with(self.problem().as_ref(), &page(self))
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub fn start(text: &str) -> Result<Position, String> {
    Position::parse_start(text).map_err(|bad| words::bad_heaps(&bad))
}

pub fn chosen_move(text: &str) -> Result<Move, Problem> {
    Move::parse(text)
        .ok_or_else(|| Problem::refused("No move was chosen. Choose a stone, then press Take."))
}

/// The id that a form carries for the game it will make. A program may leave it out.
pub fn id_or_new(text: &str) -> Uuid {
    Uuid::try_parse(text).unwrap_or_else(|_| super::start::new_id())
}
