//! What a player has opened on a board. It travels in the board's links and forms, and so stays open.

use crate::game::Keyword;
use crate::web::forms::Switch;

#[derive(Clone, Copy, Default)]
pub struct OpenHelp {
    /// The groups, or under a take limit the rows. `None` until they are turned on or off.
    pub groups: Option<bool>,
    pub idea: bool,
}

impl OpenHelp {
    pub const IDEA: Self = Self { groups: None, idea: true };

    /// The fields `groups` and `idea`.
    pub fn parse(groups: &str, idea: &str) -> Self {
        let groups = Switch::from_keyword(groups).map(|switch| switch == Switch::On);
        Self { groups, idea: Switch::is_on(idea) }
    }

    pub fn fields(self) -> impl Iterator<Item = (&'static str, u8)> {
        let groups = self.groups.map(|is_on| ("groups", is_on.into()));
        groups.into_iter().chain(self.idea.then_some(("idea", 1)))
    }

    pub fn with_groups(self, is_on: bool) -> Self {
        Self { groups: Some(is_on), ..self }
    }

    pub fn with_idea(self) -> Self {
        Self { idea: true, ..self }
    }
}
