//! What the board's template asks about each heap, and about each of its stones.

use std::iter;

use super::board::{Board, Motion};
use crate::game::{Heap, Move, Seat, Takes, Turn};
use crate::learning::Drawing;
use crate::web::i18n::{Markup, arg, heap_name};
use crate::web::ui::BoardShape;

pub struct DrawnHeap {
    pub letter: Heap,
    pub size: u32,
    /// Its places from the top, first those with no stone, each with its classes.
    pub gaps: Vec<&'static str>,
    /// How many stones at the top have just come back.
    returned: u32,
    /// How many a reason lights up.
    shown: u32,
}

impl DrawnHeap {
    pub fn stone_classes(&self, mv: &Move) -> &'static str {
        if mv.amount <= self.returned {
            "stone returning"
        } else if mv.amount <= self.shown {
            "stone shown"
        } else {
            "stone"
        }
    }

    /// Each stone from the top, as the move that takes it and all those before it.
    pub fn stones(&self) -> impl Iterator<Item = Move> {
        (1..=self.size).map(|amount| Move { heap: self.letter, amount })
    }
}

impl Board<'_> {
    pub(super) fn heaps(&self) -> impl Iterator<Item = DrawnHeap> {
        self.position.heaps().map(|(letter, size)| {
            let undone = if let Motion::Undo(turns) = self.motion { turns } else { &[] };
            let undone = undone.iter().filter(|turn| turn.mv.heap == letter);
            let returned = undone.map(|turn| turn.mv.amount).sum();
            let shown = self.shown.filter(|mv| mv.heap == letter).map_or(0, |mv| mv.amount);
            DrawnHeap { letter, size, gaps: self.gaps(letter, size), returned, shown }
        })
    }

    fn gaps(&self, heap: Heap, size: u32) -> Vec<&'static str> {
        if self.scrolls() && size == 0 {
            return Vec::new();
        }
        let turns = self.recent().iter().filter(|turn| turn.mv.heap == heap);
        let just_gone = Vec::from_iter(
            turns.flat_map(|turn| iter::repeat_n(self.gone_classes(turn), turn.mv.amount as usize)),
        );
        let shown = size + just_gone.len() as u32;
        let places = self.shape.places(self.start.size(heap).unwrap_or(0), shown);
        iter::repeat_n("", places.saturating_sub(shown) as usize).chain(just_gone).collect()
    }

    fn gone_classes(&self, turn: &Turn) -> &'static str {
        let is_last = self.recent().last() == Some(turn);
        match (turn.seat, self.motion, is_last) {
            (Seat::Owner, Motion::Take, true) | (Seat::Owner, Motion::TakeThenReply, _) => {
                "own leaving"
            }
            (Seat::Owner, ..) => "own",
            (Seat::Opponent, Motion::Take, true) => "opp leaving",
            (Seat::Opponent, Motion::Reply | Motion::TakeThenReply, true) => "opp replying",
            (Seat::Opponent, ..) => "opp",
        }
    }

    pub(super) fn heap_label(&self, heap: &DrawnHeap) -> Markup {
        if self.has_one_heap() {
            self.t.board_only_heap(heap.size)
        } else {
            self.t.board_heap(arg::Count(heap.size), arg::Heap(heap.letter))
        }
    }

    /// What one of several heaps counts for.
    pub(super) fn badge(&self, heap: &DrawnHeap) -> Option<Markup> {
        match (self.drawing, &self.chart) {
            (Drawing::Values, Some(chart)) => Some(self.t.drawn_value(chart.value(&heap.size))),
            (Drawing::Rows, _) if !self.has_one_heap() => {
                Some(self.t.drawn_extra(self.rules.extra_stones(heap.size)))
            }
            _ => None,
        }
    }

    pub(super) fn heap_classes(&self, heap: &DrawnHeap) -> &'static str {
        match heap.size {
            // It takes no room, but still counts towards the letter on the Take button.
            0 if self.scrolls() => "heap sr",
            _ if self.marked == Some(heap.letter) && !self.has_one_heap() => "heap marked",
            _ => "heap",
        }
    }

    /// With one heap, Tab reaches every move without a button's help.
    pub(super) fn has_button(&self, heap: &DrawnHeap) -> bool {
        self.is_live && !self.has_one_heap() && heap.size >= self.rules.takes.least()
    }

    pub(super) fn offers(&self, mv: &Move) -> bool {
        self.is_live && self.rules.takes.allows(mv.amount)
    }

    /// With no styles, each stone that can be chosen has its number. On the largest boards that would
    /// make the page half as heavy again, so there it is every fifth.
    pub(super) fn shows_number(&self, mv: &Move) -> bool {
        !self.scrolls() || matches!(self.rules.takes, Takes::Only(_)) || mv.amount.is_multiple_of(5)
    }

    /// For a stone that cannot be chosen.
    pub(super) fn stone_sign(&self, heap: &DrawnHeap, mv: &Move) -> char {
        match self.shape {
            BoardShape::InRows { has_marked_stone: true, .. } if mv.amount == heap.size => '✕',
            _ if mv.amount <= heap.shown => '○',
            _ => '●',
        }
    }

    pub(super) fn stone_label(&self, mv: &Move) -> Markup {
        match &self.groups {
            Some(groups) => groups.stone_label(mv),
            None => self
                .t
                .board_stone(arg::Heap(heap_name(&self.position, mv.heap)), arg::Amount(mv.amount)),
        }
    }

    pub(super) fn is_chosen(&self, mv: &Move) -> bool {
        self.chosen == Some(*mv)
    }
}
