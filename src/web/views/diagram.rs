//! A small picture of a position. It is drawn in characters, so it prints and shows in lynx.

use askama::Template;

use crate::game::{Heap, Move, Position};

/// Past this many stones in a heap, dots say less than the number does.
const MAX_DRAWN: u32 = 24;

#[derive(Template)]
#[template(path = "views/diagram.html")]
pub struct Diagram {
    position: Position,
    /// A move to show being made.
    mv: Option<Move>,
}

impl Diagram {
    pub fn of(position: Position) -> Self {
        Self { position, mv: None }
    }

    pub fn of_move(position: Position, mv: Move) -> Self {
        Self { position, mv: Some(mv) }
    }

    fn is_drawn(&self) -> bool {
        self.position.tallest() <= MAX_DRAWN
    }

    /// Each heap, with the stones that stay and the stones that go.
    fn rows(&self) -> impl Iterator<Item = (Heap, usize, usize)> {
        self.position.heaps().map(|(heap, size)| {
            let taken = self.mv.filter(|mv| mv.heap == heap).map_or(0, |mv| mv.amount.min(size));
            (heap, (size - taken) as usize, taken as usize)
        })
    }
}
