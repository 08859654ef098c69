//! A small picture of a position. It is drawn in characters, so it prints and shows in lynx.

use askama::Template;

use crate::game::{Heap, Position, Turn};
use crate::web::words;

/// Past this many stones in a heap, dots say less than the number does.
const MAX_DRAWN: u32 = 24;

#[derive(Template)]
#[template(path = "views/diagram.html")]
pub struct Diagram {
    position: Position,
    /// A move to show being made.
    turn: Option<Turn>,
}

impl Diagram {
    pub fn of(position: Position) -> Self {
        Self { position, turn: None }
    }

    pub fn of_turn(turn: Turn) -> Self {
        Self { position: turn.before, turn: Some(turn) }
    }

    fn is_drawn(&self) -> bool {
        self.position.tallest() <= MAX_DRAWN
    }

    /// Each heap, with the stones that stay and the stones that go.
    fn rows(&self) -> impl Iterator<Item = (Heap, usize, usize)> {
        self.position.heaps().map(|(heap, size)| {
            let taken =
                self.turn.filter(|turn| turn.mv.heap == heap).map_or(0, |turn| turn.mv.amount);
            (heap, (size - taken) as usize, taken as usize)
        })
    }
}
