//! The fields that Analysis and Charts share: some heaps, and the rules to solve them under.

use serde::Deserialize;

use super::forms::FieldErrors;
use super::rules_form::RulesForm;
use crate::game::{Keyword, Position, Rules};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PositionForm {
    pub heaps: Option<String>,
    #[serde(flatten)]
    pub rules: RulesForm,
}

impl PositionForm {
    /// `None` if a field is refused. Either way, the fields are left as a page should show them.
    pub fn read(&mut self, usual: Position, errors: &mut FieldErrors) -> Option<(Rules, Position)> {
        let rules = self.rules.read(errors);
        self.rules.ending = rules.ending.keyword().to_owned();
        let heaps = self.heaps.get_or_insert_with(|| usual.to_string());
        let position = errors.position(heaps, rules)?;
        *heaps = position.joined(" ").to_string();
        errors.is_empty().then_some((rules, position))
    }

    pub fn heaps(&self) -> &str {
        self.heaps.as_deref().unwrap_or_default()
    }
}
