//! What the solver works out for a take set, from the smallest heap upward.

use crate::game::{Position, Takes};

/// For each size of heap, the least number that is not the value of a heap that it can be cut to.
pub fn grundy_values(takes: Takes) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for size in 0..=Position::MAX_STONES {
        let within_reach = takes.amounts(size).map(|amount| values[(size - amount) as usize]);
        values.push(within_reach.fold(0_u128, |seen, value| seen | 1 << value).trailing_ones());
    }
    values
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
