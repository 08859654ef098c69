//! The fields that give the rules of a game, in every form and link that has them.

use serde::Deserialize;

use super::fields::{FieldError, FieldErrors, filled};
use crate::game::{Ending, Keyword, Rules, Takes, typed};

#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct RulesForm {
    pub ending: String,
    pub max_take: String,
    pub takes: String,
}

impl RulesForm {
    pub fn of(ending: Option<Ending>, takes: Takes) -> Self {
        Self {
            ending: ending.map_or("", Ending::keyword).to_owned(),
            max_take: takes.limit().map(|most| most.to_string()).unwrap_or_default(),
            takes: takes.set().map(|set| set.to_string()).unwrap_or_default(),
        }
    }

    /// What is blank is Win last, with any amount allowed.
    pub fn read(&self, errors: &mut FieldErrors) -> Rules {
        let ending = self.read_ending(errors).unwrap_or(Ending::Normal);
        Rules { ending, takes: self.read_takes(errors).unwrap_or(Takes::Any) }
    }

    pub fn read_ending(&self, errors: &mut FieldErrors) -> Option<Ending> {
        errors.choice("ending", &self.ending)
    }

    /// `max_take` and `takes` may both be given if they agree.
    pub fn read_takes(&self, errors: &mut FieldErrors) -> Option<Takes> {
        let limit = filled(&self.max_take).and_then(|text| {
            let limit = typed::number(text).and_then(Takes::up_to);
            errors.check("max_take", limit.ok_or(FieldError::BadTakeLimit))
        });
        let listed = filled(&self.takes)
            .and_then(|list| errors.check("takes", list.parse().map_err(FieldError::BadTakes)));
        if limit.zip(listed).is_some_and(|(limit, listed)| limit != listed) {
            return errors.check("takes", Err(FieldError::TakesAndLimit));
        }
        listed.or(limit)
    }

    pub fn has_takes(&self) -> bool {
        filled(&self.max_take).or(filled(&self.takes)).is_some()
    }

    pub fn clear_takes(&mut self) {
        self.max_take.clear();
        self.takes.clear();
    }
}
