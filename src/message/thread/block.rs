//! The piles that a message lists together, and the line of each.

use crate::game::{Heap, Move, Position};
use crate::message::fault::{Cause, Fault, Stated};

/// A list of piles while it is being read.
#[derive(Clone, Default)]
pub struct Piles {
    /// In the order written, each heap once.
    listed: Vec<(Heap, Stated<u32>)>,
    total: Option<Stated<u32>>,
}

impl Piles {
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    pub fn has(&self, heap: Heap) -> bool {
        self.listed.iter().any(|(listed, _)| *listed == heap)
    }

    /// Whether a line for `heap` is the top of another list.
    pub fn is_begun_again_by(&self, heap: Heap) -> bool {
        heap == Heap::FIRST && self.has(heap)
    }

    /// Whether `heap` is the one that this list would go on with.
    pub fn is_continued_by(&self, heap: Heap) -> bool {
        self.listed.iter().map(|(listed, _)| listed.index() + 1).max() == Some(heap.index())
    }

    pub fn add(&mut self, heap: Heap, size: Stated<u32>) -> Result<(), Cause> {
        if self.has(heap) {
            return Err(Cause::RepeatsPile(heap));
        }
        self.listed.push((heap, size));
        Ok(())
    }

    pub fn set_total(&mut self, total: Stated<u32>) {
        if !self.is_empty() {
            self.total.get_or_insert(total);
        }
    }

    pub fn finish(&self) -> Result<Option<Block>, Fault> {
        let mut listed = self.listed.clone();
        listed.sort_by_key(|(heap, _)| *heap);
        let mut lines = [0; Position::MAX_HEAPS];
        for ((expected, line), (heap, size)) in Heap::all().zip(&mut lines).zip(&listed) {
            if *heap != expected {
                return Err(Cause::SkipsPile(expected).at(size.line));
            }
            *line = size.line;
        }
        // Each pile was held to the limits as it was read, so only an empty list fails here.
        let Ok(position) = Position::new(listed.iter().map(|(_, size)| size.value)) else {
            return Ok(None);
        };
        match self.total {
            Some(Stated { value: total, line }) if total != position.total() => {
                Err(Cause::TotalDisagrees { sum: position.total(), total }.at(line))
            }
            _ => Ok(Some(Block { position, lines })),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub position: Position,
    pub lines: [usize; Position::MAX_HEAPS],
}

impl Block {
    /// The line of a pile, or for a missing pile the last line.
    pub fn line(&self, heap: Heap) -> usize {
        self.lines[heap.index().min(self.position.heap_count() - 1)]
    }

    /// The piles that differ from `other`, as `(heap, size there, size here)`. Fails if the two
    /// do not list the same piles.
    pub fn changes_from(&self, other: &Position) -> Result<Vec<(Heap, u32, u32)>, Fault> {
        let mut changes = Vec::new();
        for heap in Heap::all() {
            match (other.size(heap), self.position.size(heap)) {
                (Some(has), Some(shows)) if has != shows => changes.push((heap, has, shows)),
                (Some(_), Some(_)) => {}
                (Some(_), None) => return Err(Cause::SkipsPile(heap).at(self.line(heap))),
                (None, Some(_)) => return Err(Cause::ExtraPile(heap).at(self.line(heap))),
                (None, None) => break,
            }
        }
        Ok(changes)
    }

    /// Fails at the first pile that is not as in `expected`, which the move `last` led to.
    pub fn must_show(&self, expected: &Position, last: Option<Move>) -> Result<(), Fault> {
        let Some(&(heap, has, shows)) = self.changes_from(expected)?.first() else { return Ok(()) };
        let cause = match last {
            Some(mv) if mv.heap == heap => Cause::StateDisagrees { mv, leaves: has, shows },
            _ => Cause::PileDisagrees { heap, has, shows },
        };
        Err(cause.at(self.line(heap)))
    }
}
