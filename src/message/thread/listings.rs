//! Sorting a message's pile lines into its starting position and its state.

use super::block::{Block, Piles};
use crate::game::Heap;
use crate::message::fault::{Cause, Fault, Stated};

#[derive(Default)]
pub struct Listings {
    pub start: Piles,
    pub state: Piles,
    /// Whether the next pile belongs to the starting position.
    pub in_start: bool,
    /// Lines that are chat if the state lists their pile too, with the size if it could be read.
    strays: Vec<(Stated<Heap>, Option<u32>)>,
}

impl Listings {
    pub fn is_empty(&self) -> bool {
        self.start.is_empty() && self.state.is_empty()
    }

    pub fn add(&mut self, heap: Heap, size: Stated<u32>) -> Result<(), Cause> {
        self.in_start &= !self.start.is_begun_again_by(heap);
        if self.in_start { &mut self.start } else { &mut self.state }.add(heap, size)
    }

    pub fn is_continued_by(&self, heap: Heap) -> bool {
        if self.in_start { &self.start } else { &self.state }.is_continued_by(heap)
    }

    pub fn add_stray(&mut self, heap: Stated<Heap>, size: Option<u32>) {
        self.strays.push((heap, size));
    }

    pub fn set_total(&mut self, total: Stated<u32>) {
        if self.state.is_empty() { &mut self.start } else { &mut self.state }.set_total(total);
    }

    /// The starting position and the state.
    pub fn finish(&self) -> Result<(Option<Block>, Option<Block>), Fault> {
        let mut state = self.state.clone();
        for &(Stated { value: heap, line }, size) in &self.strays {
            let added = match size {
                _ if state.has(heap) => Ok(()),
                Some(size) if !state.is_empty() => state.add(heap, Stated { value: size, line }),
                None if state.is_empty() && self.start.has(heap) => Ok(()),
                _ => Err(Cause::UnreadablePile(heap)),
            };
            added.map_err(|cause| cause.at(line))?;
        }
        Ok((self.start.finish()?, state.finish()?))
    }
}
