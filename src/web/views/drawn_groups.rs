//! The groups, drawn on the stones. Every stone says what choosing it would leave, so the styles
//! can have the picture follow the preview with no request.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Heap, Move, Position, Rules};
use crate::strategy::Pairing;
use crate::web::words::{Catalogue, Markup, arg};

/// It draws the tally above the heaps, and the same facts in words. The board draws the frames.
#[derive(Template)]
#[template(path = "views/drawn_groups.html")]
pub struct DrawnGroups<'a> {
    t: &'a Catalogue,
    rules: Rules,
    position: Position,
    pub pairing: Pairing,
}

impl HtmlSafe for DrawnGroups<'_> {}

impl<'a> DrawnGroups<'a> {
    /// `None` where pairing is not what decides.
    pub fn new(t: &'a Catalogue, rules: Rules, position: Position) -> Option<Self> {
        Some(Self { t, rules, position, pairing: Pairing::of(rules, &position)? })
    }

    /// For `data-groups`: what this many stones split into.
    pub fn split(&self, stones: u32) -> String {
        joined(self.pairing.groups_in(stones), " ")
    }

    /// For `data-odd`.
    pub fn odd(&self) -> String {
        joined(self.pairing.odd_in(&self.position), " ")
    }

    pub fn odd_after(&self, mv: &Move) -> String {
        joined(self.pairing.odd_in(&self.after(mv)), " ")
    }

    fn after(&self, mv: &Move) -> Position {
        self.rules.apply(&self.position, *mv).unwrap_or(self.position)
    }

    pub fn stone_label(&self, mv: &Move) -> Markup {
        let left = self.after(mv).size(mv.heap).unwrap_or(0);
        self.t.drawn_groups_stone(
            arg::Amount(mv.amount),
            arg::Heap(mv.heap),
            arg::Sum(self.sum(left)),
            arg::Verdict(self.verdict(&self.after(mv))),
        )
    }

    fn heap_words(&self, heap: Heap, size: u32) -> Markup {
        self.t.drawn_groups_heap(arg::Heap(heap), arg::Sum(self.sum(size)))
    }

    /// `4 + 1`.
    fn sum(&self, stones: u32) -> String {
        if stones == 0 { 0.to_string() } else { joined(self.pairing.groups_in(stones), " + ") }
    }

    fn verdict(&self, position: &Position) -> Markup {
        match self.t.group_sizes(&self.pairing.odd_in(position)) {
            Some(sizes) => self.t.drawn_groups_some_odd(sizes),
            None => self.t.drawn_groups_all_paired(),
        }
    }
}

fn joined(sizes: Vec<u32>, separator: &str) -> String {
    Vec::from_iter(sizes.iter().map(u32::to_string)).join(separator)
}
