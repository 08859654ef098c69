//! The addresses of the machine that learns.

use super::learning::rules_query;
use super::{Urls, with_field};
use crate::learning::MachineGame;

impl Urls {
    pub fn machine_form(&self) -> String {
        self.at("/machine")
    }

    /// With full cups.
    pub fn machine(&self, game: MachineGame) -> String {
        [self.machine_form(), game_query(game)].concat()
    }

    pub fn machine_in_state(&self, game: MachineGame, state: &str) -> String {
        with_field(&self.machine(game), "state", state)
    }

    pub fn machine_after_practice(&self, game: MachineGame, games: u32) -> String {
        with_field(&self.machine(game), "practise", &games.to_string())
    }

    pub fn cup_labels(&self, game: MachineGame) -> String {
        [self.at("/machine/labels"), game_query(game)].concat()
    }
}

/// Empty for the usual game.
fn game_query(game: MachineGame) -> String {
    if game == MachineGame::USUAL {
        return String::new();
    }
    format!("?heaps={}&{}", game.start, rules_query(game.rules))
}
