//! Sorting a message's pile lines into its starting position and its state.

use std::collections::BTreeMap;

use super::block::Block;
use crate::game::{Heap, Position};
use crate::message::error::{ErrorKind, MessageError, Stated};

#[derive(Default)]
pub struct Listings {
    pub start: Piles,
    pub state: Piles,
    /// Whether the next pile belongs to the starting position.
    pub in_start: bool,
    pub last_line: usize,
    /// Lines that are chat if the state lists their pile too, with the size if it could be read.
    pub strays: Vec<(Stated<Heap>, Option<u32>)>,
}

impl Listings {
    pub fn is_empty(&self) -> bool {
        self.start.sizes.is_empty() && self.state.sizes.is_empty()
    }

    pub fn add(&mut self, heap: Heap, size: Stated<u32>) -> Result<(), ErrorKind> {
        self.last_line = size.line;
        self.in_start &= !self.start.is_begun_again_by(heap);
        let piles = if self.in_start { &mut self.start } else { &mut self.state };
        piles.sizes.insert(heap, size).map_or(Ok(()), |_| Err(ErrorKind::RepeatsPile(heap)))
    }

    /// Whether `heap` is the one that the open list would go on with.
    pub fn is_continued_by(&self, heap: Heap) -> bool {
        let piles = if self.in_start { &self.start } else { &self.state };
        piles.sizes.keys().last().is_some_and(|last| last.index() + 1 == heap.index())
    }

    pub fn set_total(&mut self, total: Stated<u32>) {
        let mut lists = [&mut self.state, &mut self.start].into_iter();
        if let Some(piles) = lists.find(|piles| !piles.sizes.is_empty()) {
            piles.total.get_or_insert(total);
        }
    }

    /// The starting position and the state.
    pub fn finish(&self) -> Result<(Option<Block>, Option<Block>), MessageError> {
        let (mut state, has_state) = (self.state.clone(), !self.state.sizes.is_empty());
        for &(Stated { value: heap, line }, size) in &self.strays {
            match size {
                _ if state.sizes.contains_key(&heap) => {}
                Some(value) if has_state => _ = state.sizes.insert(heap, Stated { value, line }),
                None if !has_state && self.start.sizes.contains_key(&heap) => {}
                _ => return Err(ErrorKind::UnreadablePile(heap).at(line)),
            }
        }
        Ok((self.start.finish()?, state.finish()?))
    }
}

/// A list of piles while it is being read.
#[derive(Clone, Default)]
pub struct Piles {
    pub sizes: BTreeMap<Heap, Stated<u32>>,
    total: Option<Stated<u32>>,
}

impl Piles {
    /// Whether a line for `heap` is the top of another list.
    pub fn is_begun_again_by(&self, heap: Heap) -> bool {
        heap == Heap::FIRST && self.sizes.contains_key(&heap)
    }

    fn finish(&self) -> Result<Option<Block>, MessageError> {
        let mut lines = [0; Position::MAX_HEAPS];
        for ((expected, line), (heap, size)) in Heap::all().zip(&mut lines).zip(&self.sizes) {
            if *heap != expected {
                return Err(ErrorKind::SkipsPile(expected).at(size.line));
            }
            *line = size.line;
        }
        // Each pile was held to the limits as it was read, so only an empty list fails here.
        let Ok(position) = Position::new(self.sizes.values().map(|size| size.value)) else {
            return Ok(None);
        };
        match self.total {
            Some(Stated { value: total, line }) if total != position.total() => {
                Err(ErrorKind::TotalDisagrees { sum: position.total(), total }.at(line))
            }
            _ => Ok(Some(Block { position, lines })),
        }
    }
}
