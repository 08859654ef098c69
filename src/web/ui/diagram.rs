//! A small picture of a position. It is drawn in characters, so it prints and shows in lynx.

use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::{Heap, Position, Turn};
use crate::web::i18n::{Catalogue, seat_class};

/// Past this many stones in a heap, dots say less than the number does.
const MAX_DRAWN: u32 = 30;

#[derive(Template)]
#[template(path = "ui/diagram.html")]
pub struct Diagram<'a> {
    t: &'a Catalogue,
    position: Position,
    /// A move to show being made.
    turn: Option<Turn>,
}

impl HtmlSafe for Diagram<'_> {}

struct Row {
    heap: Heap,
    staying: usize,
    going: usize,
    /// The class of the seat that takes from this heap.
    taker: Option<&'static str>,
}

impl Row {
    fn staying_dots(&self) -> String {
        dots(0..self.staying, '●')
    }

    fn going_dots(&self) -> String {
        dots(self.staying..self.staying + self.going, '○')
    }
}

/// The stones at these places in a heap, with a gap after every fifth.
fn dots(places: Range<usize>, dot: char) -> String {
    places.flat_map(|place| [dot].into_iter().chain((place % 5 == 4).then_some(' '))).collect()
}

impl<'a> Diagram<'a> {
    pub fn of(t: &'a Catalogue, position: Position) -> Self {
        Self { t, position, turn: None }
    }

    pub fn of_turn(t: &'a Catalogue, turn: Turn) -> Self {
        Self { t, position: turn.before, turn: Some(turn) }
    }

    fn is_drawn(&self) -> bool {
        self.position.tallest() <= MAX_DRAWN
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        self.position.heaps().map(|(heap, size)| {
            let turn = self.turn.filter(|turn| turn.mv.heap == heap);
            let going = turn.map_or(0, |turn| turn.mv.amount) as usize;
            let taker = turn.map(|turn| seat_class(turn.seat));
            Row { heap, staying: size as usize - going, going, taker }
        })
    }
}
