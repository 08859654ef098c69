//! A table of the heaps in their groups of 1, 2, 4, 8.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Heap, Position, Rules};
use crate::strategy::Groups;
use crate::web::i18n::{Catalogue, Markup};

/// With more sizes than this, the dots must shrink to fit a phone.
const ROOMY_SIZES: usize = 4;

#[derive(Template)]
#[template(path = "explain/groups.html")]
pub struct GroupsTable<'a> {
    t: &'a Catalogue,
    groups: Groups,
    has_values: bool,
    /// With a caption of its own it is only a picture, and leaves out binary and the nim-sum.
    picture_caption: Option<Markup>,
}

impl HtmlSafe for GroupsTable<'_> {}

impl<'a> GroupsTable<'a> {
    pub fn new(t: &'a Catalogue, rules: Rules, position: &Position) -> Self {
        Self {
            t,
            groups: Groups::of(rules, position),
            has_values: rules.takes.set().is_some(),
            picture_caption: None,
        }
    }

    pub fn pictured(self, caption: Markup) -> Self {
        Self { picture_caption: Some(caption), ..self }
    }

    pub fn decides(&self) -> bool {
        self.groups.nim_sum.is_some()
    }

    fn is_dense(&self) -> bool {
        self.groups.sizes.len() > ROOMY_SIZES
    }

    fn caption(&self) -> Markup {
        self.picture_caption.clone().unwrap_or_else(|| self.t.groups_caption())
    }

    /// What a heap counts for, where that is not its stones.
    fn worth(&self, worth: &u32) -> Markup {
        if self.has_values { self.t.drawn_value(worth) } else { self.t.drawn_extra(worth) }
    }

    /// Of several that match, the first is shown as the one that is alone.
    fn is_alone(&self, heap: &Heap, size: &u32) -> bool {
        let first = self.groups.heaps.iter().find(|(.., worth)| Self::has_group(worth, size));
        self.groups.has_one_alone(size) && first.is_some_and(|(first, ..)| first == heap)
    }

    fn has_group(worth: &u32, size: &u32) -> bool {
        worth & size != 0
    }

    fn binary(&self, value: &u32) -> String {
        format!("{value:0width$b}", width = self.groups.sizes.len())
    }
}
