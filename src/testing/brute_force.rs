//! A game-tree search. It shares no code with the solver, nor with the move generator.

use std::collections::HashMap;

use crate::game::{Ending, Heap, Move, Position, Rules};

pub struct Search {
    last_stone_wins: bool,
    amounts: Vec<u32>,
    known: HashMap<Vec<u32>, bool>,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        Self {
            last_stone_wins: rules.ending == Ending::Normal,
            amounts: (1..=100).filter(|&amount| rules.takes.allows(amount)).collect(),
            known: HashMap::new(),
        }
    }

    /// A search that takes not even the amounts from the code under test.
    pub fn with_amounts(ending: Ending, amounts: &[u32]) -> Self {
        Self { amounts: amounts.to_vec(), ..Self::new(Rules::plain(ending)) }
    }

    pub fn options(&self, heaps: &[u32]) -> Vec<(Move, Vec<u32>)> {
        let mut options = Vec::new();
        for (heap, &size) in Heap::all().zip(heaps) {
            for &amount in self.amounts.iter().take_while(|&&amount| amount <= size) {
                let mut after = heaps.to_vec();
                after[heap.index()] -= amount;
                options.push((Move { heap, amount }, after));
            }
        }
        options
    }

    pub fn wins(&mut self, mut heaps: Vec<u32>) -> bool {
        heaps.sort_unstable();
        if let Some(&known) = self.known.get(&heaps) {
            return known;
        }
        let options = self.options(&heaps);
        let wins = if options.is_empty() {
            !self.last_stone_wins
        } else {
            options.into_iter().any(|(_, after)| !self.wins(after))
        };
        self.known.insert(heaps, wins);
        wins
    }

    /// Each heap's Grundy value under Win last, from its definition.
    pub fn values(&self, heaps: &[u32]) -> Vec<u32> {
        let mut values: Vec<u32> = Vec::new();
        for size in 0..=heaps.iter().copied().max().unwrap_or(0) {
            let amounts = self.amounts.iter().take_while(|&&amount| amount <= size);
            let reached = Vec::from_iter(amounts.map(|amount| values[(size - amount) as usize]));
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        heaps.iter().map(|&size| values[size as usize]).collect()
    }

    pub fn mover_wins(&mut self, position: &Position) -> bool {
        self.wins(position.sizes().collect())
    }

    pub fn winning_moves(&mut self, heaps: impl IntoIterator<Item = u32>) -> Vec<Move> {
        let options = self.options(&Vec::from_iter(heaps));
        options.into_iter().filter_map(|(mv, after)| (!self.wins(after)).then_some(mv)).collect()
    }
}

/// A search for each rule that is asked for, which keeps what it has found.
#[derive(Default)]
pub struct Searches(Vec<(Rules, Search)>);

impl Searches {
    pub fn under(&mut self, rules: Rules) -> &mut Search {
        if self.0.iter().all(|(known, _)| *known != rules) {
            self.0.push((rules, Search::new(rules)));
        }
        &mut self.0.iter_mut().find(|(known, _)| *known == rules).unwrap().1
    }
}

/// The groups with no partner, the biggest first, found by counting as a child would.
pub fn alone(heaps: &[u32]) -> Vec<u32> {
    let mut left = heaps.to_vec();
    let has_one_alone = |&group: &u32| {
        let fitting = left.iter_mut().filter(|stones| **stones >= group);
        fitting.map(|stones| *stones -= group).count() % 2 == 1
    };
    [64, 32, 16, 8, 4, 2, 1].into_iter().filter(has_one_alone).collect()
}
