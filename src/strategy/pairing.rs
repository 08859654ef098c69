//! Which groups have no partner, where that is all there is to know.

use super::reason::Groups;
use crate::game::{Position, Rules, Takes};

/// A position from which a move wins exactly if it leaves every group of stones with a partner.
pub struct Pairing {
    /// The group sizes in use, largest first.
    sizes: Vec<u32>,
}

impl Pairing {
    /// `None` for one heap, where a heap does not count for its stones, and in a Lose last endgame.
    pub fn of(rules: Rules, position: &Position) -> Option<Self> {
        let is_unlimited =
            !matches!(rules.takes, Takes::Only(_)) && position.tallest() <= rules.takes.most();
        let groups = Groups::of(rules, position);
        let applies = position.heap_count() > 1 && is_unlimited && groups.nim_sum.is_some();
        applies.then_some(Self { sizes: groups.sizes })
    }

    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The groups that this many stones split into.
    pub fn groups_in(&self, stones: u32) -> Vec<u32> {
        self.sizes.iter().copied().filter(|size| stones & size != 0).collect()
    }

    /// The sizes that have a group with no partner.
    pub fn odd_in(&self, position: &Position) -> Vec<u32> {
        self.groups_in(position.sizes().fold(0, |sum, size| sum ^ size))
    }
}
