//! The fields that Analysis and Charts share: some heaps, and the rules to solve them under.

use serde::Deserialize;

use super::fields::{FieldErrors, filled};
use super::rules_form::RulesForm;
use crate::game::{Direction, Keyword, OneHeapGame, Position, Rules};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PositionForm {
    pub heaps: Option<String>,
    #[serde(flatten)]
    pub rules: RulesForm,
    pub counting: String,
    /// In a race, the number that has been reached.
    pub at: String,
}

impl PositionForm {
    pub fn is_race(&self, errors: &mut FieldErrors) -> bool {
        errors.choice("counting", &self.counting) == Some(Direction::Up)
    }

    /// `None` if a field is refused. Either way, the fields are left as a page should show them.
    pub fn read(&mut self, usual: Position, errors: &mut FieldErrors) -> Option<(Rules, Position)> {
        let rules = self.read_rules(errors);
        let heaps = self.heaps.get_or_insert_with(|| usual.to_string());
        let position = errors.position(heaps, rules)?;
        *heaps = position.joined(" ").to_string();
        errors.is_empty().then_some((rules, position))
    }

    /// Here blank heaps stand for a game that brings its own limit. They stay blank, and
    /// so does the limit, which would otherwise clash with a take set typed beside it.
    pub fn read_or_one_heap(
        &mut self,
        usual: OneHeapGame,
        errors: &mut FieldErrors,
    ) -> Option<(Rules, Position)> {
        if filled(self.heaps()).is_some() {
            return self.read(usual.position(), errors);
        }
        let rules = self.read_rules(errors);
        let takes = if self.rules.has_takes() { rules.takes } else { usual.takes() };
        errors.is_empty().then_some((Rules { takes, ..rules }, usual.position()))
    }

    fn read_rules(&mut self, errors: &mut FieldErrors) -> Rules {
        let rules = self.rules.read(errors);
        self.rules.ending = rules.ending.keyword().to_owned();
        rules
    }

    pub fn heaps(&self) -> &str {
        self.heaps.as_deref().unwrap_or_default()
    }
}
