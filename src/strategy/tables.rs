//! What the solver works out for a take set, from the smallest heap upward.

use std::iter;

use crate::game::{Position, Takes};

/// Each size's Grundy value: the least number that is not the value of a size it can be cut to.
pub struct Grundy {
    values: Vec<u32>,
    /// For each size, a bit for every size that one move can leave.
    within_reach: Vec<u128>,
    /// For each value, a bit for every size that has it.
    sizes_with: Vec<u128>,
}

impl Grundy {
    pub fn new(takes: Takes) -> Self {
        // Any XOR of values is an index into `sizes_with`.
        let sizes_with = vec![0; u128::BITS as usize];
        let mut table = Self { values: Vec::new(), within_reach: Vec::new(), sizes_with };
        for size in 0..=Position::MAX_STONES {
            let reach = takes.amounts(size).fold(0, |bits, amount| bits | 1 << (size - amount));
            let value = table.sizes_with.iter().take_while(|&sizes| sizes & reach != 0).count();
            table.values.push(value as u32);
            table.within_reach.push(reach);
            table.sizes_with[value] |= 1 << size;
        }
        table
    }

    pub fn value(&self, size: u32) -> u32 {
        self.values[size as usize]
    }

    /// The takes that leave a heap of this size with this value, smallest first.
    pub fn amounts_leaving(&self, size: u32, value: u32) -> impl Iterator<Item = u32> {
        let mut sizes = self.within_reach[size as usize] & self.sizes_with[value as usize];
        iter::from_fn(move || {
            let largest = sizes.checked_ilog2()?;
            sizes ^= 1 << largest;
            Some(size - largest)
        })
    }
}

/// Bit b of row a is set if heaps of a and b are lost for the mover under Lose last.
pub fn search_lose_last(takes: Takes) -> Vec<u128> {
    let sizes = 0..=Position::MAX_STONES;
    let amounts = takes.amounts(Position::MAX_STONES).fold(0_u128, |bits, n| bits | 1 << n);
    let mut lost: Vec<u128> = Vec::new();
    for first in sizes.clone() {
        // A position is won if a move leads to a lost one: in the first heap, or in the second.
        let rows_within_reach = takes.amounts(first).map(|amount| lost[(first - amount) as usize]);
        let mut won = rows_within_reach.fold(0, |won, row| won | row);
        let mut row = 0;
        for second in sizes.clone() {
            let has_move = first.max(second) >= takes.least();
            if has_move && won >> second & 1 == 0 {
                row |= 1 << second;
                won |= amounts << second;
            }
        }
        lost.push(row);
    }
    lost
}
