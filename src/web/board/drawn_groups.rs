//! The groups on a game's board. Every stone says what choosing it would leave, so the styles can
//! have the picture follow the preview with no request.

use askama::Template;
use askama::filters::HtmlSafe;

use super::frames::heap_in_groups;
use crate::game::{Move, Position, Rules};
use crate::strategy::{Groups, groups_alone, groups_of, groups_up_to};
use crate::web::i18n::{Catalogue, Markup, arg, sum};

/// It draws the tally above the heaps, and the same facts in words. The board draws the frames.
#[derive(Template)]
#[template(path = "board/drawn_groups.html")]
pub struct DrawnGroups<'a> {
    t: &'a Catalogue,
    rules: Rules,
    position: Position,
    /// The groups in use, the biggest first.
    pub sizes: Vec<u32>,
}

impl HtmlSafe for DrawnGroups<'_> {}

impl<'a> DrawnGroups<'a> {
    /// `None` near the end of Lose last.
    pub fn new(t: &'a Catalogue, rules: Rules, position: Position) -> Option<Self> {
        let sizes = groups_up_to(position.tallest());
        Groups::decide(rules, &position).then_some(Self { t, rules, position, sizes })
    }

    /// For `data-groups`: what this many stones split into.
    pub fn split(&self, stones: u32) -> String {
        attribute(groups_of(stones))
    }

    /// For `data-alone`.
    pub fn alone(&self) -> String {
        attribute(groups_alone(&self.position))
    }

    pub fn alone_after(&self, mv: &Move) -> String {
        attribute(groups_alone(&self.after(mv)))
    }

    fn after(&self, mv: &Move) -> Position {
        self.rules.apply(&self.position, *mv).unwrap_or(self.position)
    }

    pub fn stone_label(&self, mv: &Move) -> Markup {
        let after = self.after(mv);
        self.t.drawn_groups_stone(
            arg::Amount(mv.amount),
            arg::Heap(mv.heap),
            arg::Sum(sum(&groups_of(after.size(mv.heap).unwrap_or(0)))),
            arg::Verdict(self.t.groups_alone(&groups_alone(&after))),
        )
    }

    fn words(&self) -> Markup {
        let heaps = self.position.heaps().filter(|&(_, size)| size > 0);
        let heaps = heaps
            .map(|(heap, size)| heap_in_groups(self.t, &self.position, heap, &groups_of(size)));
        self.t.paragraph(heaps.chain([self.t.groups_alone(&groups_alone(&self.position))]))
    }
}

fn attribute(groups: Vec<u32>) -> String {
    Vec::from_iter(groups.iter().map(u32::to_string)).join(" ")
}
