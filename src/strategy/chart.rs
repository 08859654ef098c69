//! Every position of one or two heaps, won or lost, and how that pattern repeats.

use super::solver::Solver;
use crate::game::{Position, Rules, Takes};

pub struct Chart {
    takes: Takes,
    /// For each size of the first heap, bit b is set if it is lost beside a second heap of b.
    lost: Vec<u128>,
}

/// From `start` stones on, adding `period` stones to a heap never changes who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub start: u32,
    pub period: u32,
}

impl Repeat {
    /// Whether the pattern begins, or begins again, at a heap of this size.
    pub fn begins_at(self, size: u32) -> bool {
        size.checked_sub(self.start).is_some_and(|past| past % self.period == 0)
    }
}

impl Chart {
    pub const MAX_HEAPS: usize = 2;

    pub fn of_one_heap(rules: Rules) -> Self {
        Self::new(rules, 0)
    }

    pub fn of_two_heaps(rules: Rules) -> Self {
        Self::new(rules, Position::MAX_STONES)
    }

    fn new(rules: Rules, largest_second: u32) -> Self {
        let solver = Solver::new(rules);
        let row = |first| {
            let is_lost = |&second: &u32| {
                Position::new([first, second]).is_ok_and(|heaps| !solver.mover_wins(&heaps))
            };
            (0..=largest_second).filter(is_lost).fold(0, |row, second| row | 1 << second)
        };
        Self { takes: rules.takes, lost: (0..=Position::MAX_STONES).map(row).collect() }
    }

    /// For one heap, `second` is 0.
    pub fn is_lost(&self, first: u32, second: u32) -> bool {
        self.lost[first as usize] >> second & 1 == 1
    }

    /// The sizes up to `largest` at which a heap is lost by itself.
    pub fn lost_heaps(&self, largest: u32) -> impl Iterator<Item = u32> {
        (0..=largest).filter(|&size| self.is_lost(size, 0))
    }

    /// The shortest repeat that is certain to go on for ever, if the largest heap is enough to tell.
    pub fn repeat(&self) -> Option<Repeat> {
        match self.takes {
            Takes::Any => None,
            Takes::UpTo(_) => Some(Repeat { start: 0, period: self.takes.round() }),
            Takes::Only(_) => (1..=Position::MAX_STONES).find_map(|period| self.repeat_of(period)),
        }
    }

    /// A row follows from those within one take of it. So a repeat that has lasted as long as the
    /// largest take must last for good.
    fn repeat_of(&self, period: u32) -> Option<Repeat> {
        let pairs = self.lost.iter().zip(&self.lost[period as usize..]);
        let compared = pairs.len() as u32;
        let lasted = pairs.rev().take_while(|(row, later)| row == later).count() as u32;
        (lasted >= self.takes.most()).then_some(Repeat { start: compared - lasted, period })
    }
}
