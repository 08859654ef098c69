//! The addresses that explain a race.

use super::Urls;
use crate::game::{Position, Race, Setup};

const COUNTING_UP: &str = "&counting=up";

impl Urls {
    pub fn race_analysis(&self, race: Race, number: u32) -> String {
        format!("{}{COUNTING_UP}&at={number}", self.analysis(&race.rules, &race.start))
    }

    pub fn race_chart(&self, race: Race) -> String {
        self.chart(&race.rules, &race.start) + COUNTING_UP
    }

    /// The analysis of a position in a game, which counts the way that the game does.
    pub fn analysis_in(&self, setup: &Setup, position: &Position) -> String {
        match setup.race() {
            Some(race) => self.race_analysis(race, race.number(position)),
            None => self.analysis(&setup.rules, position),
        }
    }
}
