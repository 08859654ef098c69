//! A table of the heaps in their groups of 1, 2, 4, 8.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Position, Rules};
use crate::strategy::Groups;
use crate::web::words::{Catalogue, Markup};

/// With more sizes than this, the dots must shrink to fit a phone.
const ROOMY_SIZES: usize = 4;

#[derive(Template)]
#[template(path = "views/groups.html")]
pub struct GroupsTable<'a> {
    t: &'a Catalogue,
    groups: Groups,
}

impl HtmlSafe for GroupsTable<'_> {}

impl<'a> GroupsTable<'a> {
    pub fn new(t: &'a Catalogue, rules: Rules, position: &Position) -> Self {
        Self { t, groups: Groups::of(rules, position) }
    }

    pub fn decides(&self) -> bool {
        self.groups.nim_sum.is_some()
    }

    fn is_dense(&self) -> bool {
        self.groups.sizes.len() > ROOMY_SIZES
    }

    fn caption(&self) -> Markup {
        match self.groups.nim_sum {
            Some(_) => self.t.groups_caption(),
            None => self.t.groups_caption_endgame(),
        }
    }

    fn has_group(worth: &u32, size: &u32) -> bool {
        worth & size != 0
    }

    fn binary(&self, value: &u32) -> String {
        format!("{value:0width$b}", width = self.groups.sizes.len())
    }
}
