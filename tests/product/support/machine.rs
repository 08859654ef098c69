//! The machine that learns, as a program sees it.

use super::Page;

impl Page {
    /// The tokens in each cup, from cup 1.
    pub fn cups(&self) -> Vec<&str> {
        let numbers = self.attrs("[data-cup]", "data-cup");
        assert!(numbers.iter().map(|number| number.parse()).eq((1..=numbers.len()).map(Ok)));
        self.attrs("[data-cup]", "data-takes")
    }

    /// With takes of 1 or 2: leaves a multiple of 3, or in a trap takes each amount in turn.
    pub fn best_take(&self, game_number: u32) -> String {
        let extra = self.described_heaps()[0] % 3;
        format!("A{}", if extra > 0 { extra } else { 1 + game_number % 2 })
    }
}
