//! The fields that Analysis and Charts share: some heaps, and the rules to solve them under.

use serde::Deserialize;

use super::forms::FieldErrors;
use crate::game::{Ending, Keyword, Position, Rules, Takes};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PositionForm {
    pub heaps: Option<String>,
    pub ending: String,
    pub max_take: String,
    pub takes: String,
}

impl PositionForm {
    /// `None` if a field is refused. Either way, the fields are left as a page should show them.
    pub fn read(&mut self, usual: Position, errors: &mut FieldErrors) -> Option<(Rules, Position)> {
        let ending = errors.choice("ending", &self.ending).unwrap_or(Ending::Normal);
        let takes = errors.takes(&self.max_take, &self.takes).unwrap_or(Takes::Any);
        let rules = Rules { ending, takes };
        self.ending = ending.keyword().to_owned();
        let heaps = self.heaps.get_or_insert_with(|| usual.to_string());
        let position = errors.position(heaps, rules)?;
        *heaps = position.joined(" ").to_string();
        errors.is_empty().then_some((rules, position))
    }

    pub fn heaps(&self) -> &str {
        self.heaps.as_deref().unwrap_or_default()
    }
}
