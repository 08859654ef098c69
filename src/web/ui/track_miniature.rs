//! A race's track in miniature, filled as far as it has been run.

use askama::Template;
use askama::filters::HtmlSafe;

/// Up to here a row has five numbers. A longer race has ten, as a hundred square does.
const LONGEST_IN_FIVES: u32 = 30;

/// How many numbers a track has to a row.
pub fn numbers_across(target: u32) -> u32 {
    if target > LONGEST_IN_FIVES { 10 } else { 5 }
}

#[derive(Template)]
#[template(path = "ui/track_miniature.html")]
pub struct TrackMiniature {
    target: u32,
    reached: u32,
    across: u32,
}

impl HtmlSafe for TrackMiniature {}

impl TrackMiniature {
    pub fn new(target: u32, reached: u32) -> Self {
        Self { target, reached, across: numbers_across(target) }
    }

    /// In tenths of a square, as all lengths here are.
    fn view_box(&self) -> String {
        format!("0 0 {} {}", self.across * 10, self.target.div_ceil(self.across) * 10)
    }

    /// A line along each row, as far as this number.
    fn path(&self, number: &u32) -> String {
        let row = |row: u32| {
            let squares = (number - row * self.across).min(self.across);
            format!("M1 {}h{}", row * 10 + 5, squares * 10 - 2)
        };
        (0..number.div_ceil(self.across)).map(row).collect()
    }

    fn last_square(&self) -> String {
        let before = self.target.saturating_sub(1);
        format!("M{} {}h8", before % self.across * 10 + 1, before / self.across * 10 + 5)
    }
}
