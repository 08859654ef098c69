//! The traps or the values of one heap, small enough to stand on a lesson's board.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::Rules;
use crate::strategy::Solver;
use crate::web::i18n::Catalogue;

/// It goes at least this far, so that it is the same chart from question to question.
const SHORTEST: u32 = 9;

/// For Win last, where the traps are the heaps whose value is 0.
#[derive(Template)]
#[template(path = "board/small_chart.html")]
pub struct SmallChart<'a> {
    t: &'a Catalogue,
    /// By the number of stones.
    values: Vec<u32>,
    shows_values: bool,
    /// From this many stones on, it has yet to be filled in.
    pub blank_from: u32,
    /// The heaps on the board.
    pub here: Vec<u32>,
    /// The heaps that a reason speaks of.
    pub reached: Vec<u32>,
}

impl HtmlSafe for SmallChart<'_> {}

impl<'a> SmallChart<'a> {
    pub fn new(t: &'a Catalogue, rules: Rules, tallest: u32, shows_values: bool) -> Self {
        let solver = Solver::new(rules);
        let values = (0..=tallest.max(SHORTEST)).map(|size| solver.worth(size)).collect();
        Self { t, values, shows_values, blank_from: u32::MAX, here: vec![], reached: vec![] }
    }

    pub fn value(&self, size: &u32) -> u32 {
        self.values.get(*size as usize).copied().unwrap_or(0)
    }

    fn sizes(&self) -> impl Iterator<Item = u32> {
        0..self.values.len() as u32
    }

    fn class(&self, size: &u32) -> Option<&'static str> {
        if self.reached.contains(size) {
            return Some("reached");
        }
        self.here.contains(size).then_some("here")
    }
}
