//! Why a position is a trap, or how to leave one: in words, and as a table of its groups.

use askama::Template;
use askama::filters::HtmlSafe;

use super::groups::GroupsTable;
use crate::game::{Game, Position, Rules};
use crate::strategy::{Pattern, Reason};
use crate::web::i18n::{Catalogue, Markup};
use crate::web::race::RaceWords;

#[derive(Template)]
#[template(path = "explain/why.html")]
pub struct Why<'a> {
    pub method: Option<Markup>,
    pub paragraphs: Vec<Markup>,
    pub groups: Option<GroupsTable<'a>>,
}

impl HtmlSafe for Why<'_> {}

impl<'a> Why<'a> {
    pub fn new(t: &'a Catalogue, rules: Rules, position: &Position) -> Self {
        let reason = Reason::of(rules, position);
        let has_partners = position.heaps_over(0) > 1 && reason.pattern != Pattern::WorkedBackwards;
        Self {
            method: t.method(rules, &reason),
            paragraphs: t.reason(rules, position, &reason),
            groups: has_partners
                .then(|| GroupsTable::new(t, rules, position))
                .filter(GroupsTable::decides),
        }
    }

    /// Of a game's position, in a race's words if it is one.
    pub fn in_game(t: &'a Catalogue, game: &Game) -> Self {
        let position = &game.position();
        match RaceWords::of(t, game.setup()) {
            Some(race) => Self { method: None, paragraphs: race.reason(position), groups: None },
            None => Self::new(t, game.setup().rules, position),
        }
    }

    /// For a trap of plain Nim, and a reader who has not met the groups.
    pub fn without_groups(t: &'a Catalogue, rules: Rules, position: &Position) -> Self {
        let reason = Reason::of(rules, position);
        let paragraphs = match reason.pattern {
            Pattern::Groups { .. } => vec![t.why_trap(position)],
            _ => t.reason(rules, position, &reason),
        };
        Self { method: None, paragraphs, groups: None }
    }
}
