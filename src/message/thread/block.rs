//! The piles that a message lists together, and the line of each.

use crate::game::{Heap, Move, Position};
use crate::message::error::{ErrorKind, MessageError};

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
    pub fn changes_from(&self, other: &Position) -> Result<Vec<(Heap, u32, u32)>, MessageError> {
        let mut changes = Vec::new();
        for heap in Heap::all() {
            match (other.size(heap), self.position.size(heap)) {
                (Some(has), Some(shows)) if has != shows => changes.push((heap, has, shows)),
                (Some(_), Some(_)) => {}
                (Some(_), None) => {
                    return Err(ErrorKind::SkipsPile(heap).at(self.line(heap)));
                }
                (None, Some(_)) => {
                    return Err(ErrorKind::ExtraPile(heap).at(self.line(heap)));
                }
                (None, None) => break,
            }
        }
        Ok(changes)
    }

    /// Fails at the first pile that is not as in `expected`, which the move `last` led to.
    pub fn must_show(&self, expected: &Position, last: Option<Move>) -> Result<(), MessageError> {
        let Some(&(heap, has, shows)) = self.changes_from(expected)?.first() else { return Ok(()) };
        let kind = match last {
            Some(mv) if mv.heap == heap => ErrorKind::StateDisagrees { mv, leaves: has, shows },
            _ => ErrorKind::PileDisagrees { heap, has, shows },
        };
        Err(kind.at(self.line(heap)))
    }
}
