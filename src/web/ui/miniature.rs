//! A position in miniature, over a faint picture of its start.

use askama::Template;
use askama::filters::HtmlSafe;

use super::board_shape::{BoardShape, WALL_WIDTH};
use super::track_miniature::TrackMiniature;
use crate::game::{Position, Setup};
use crate::learning::{Drawing, Lesson, Task};

#[derive(Template)]
#[template(path = "ui/miniature.html")]
pub struct Miniature {
    start: Position,
    position: Position,
    /// Stones to a row.
    across: u32,
    is_staggered: bool,
    /// A race has this in place of its stones.
    track: Option<TrackMiniature>,
}

impl HtmlSafe for Miniature {}

impl Miniature {
    pub fn of(position: Position) -> Self {
        Self::since(position, position)
    }

    pub fn of_game(setup: &Setup, position: Position) -> Self {
        match setup.race() {
            Some(race) => Self::of_race(race.start, position),
            None => Self::since(setup.start, position),
        }
    }

    pub fn of_race(start: Position, position: Position) -> Self {
        let reached = start.total().saturating_sub(position.total());
        let track = Some(TrackMiniature::new(start.total(), reached));
        Self { track, ..Self::since(start, position) }
    }

    /// A game's start, or a quiz's first question. Rows are as wide as on its board.
    pub fn of_lesson(lesson: Lesson) -> Option<Self> {
        let (start, rules, drawing) = match lesson.task {
            Task::Quiz(questions) => {
                questions.first().map(|first| (first.position, first.rules, first.drawing))?
            }
            Task::Game(.., drawing) => {
                lesson.setup(0).map(|setup| (setup.start, setup.rules, drawing))?
            }
        };
        Some(match drawing {
            Drawing::Rows => {
                Self { across: rules.full_row(), is_staggered: false, ..Self::of(start) }
            }
            _ => Self::of(start),
        })
    }

    pub fn since(start: Position, position: Position) -> Self {
        let shape = BoardShape::of(&start);
        let across = match shape {
            BoardShape::Cairns { .. } | BoardShape::TallCairns { .. } => 1,
            _ if start.tallest() < 2 * WALL_WIDTH => 1,
            _ => WALL_WIDTH,
        };
        let is_staggered = matches!(shape, BoardShape::Wall { .. });
        Self { start, position, across, is_staggered, track: None }
    }

    /// In tenths of a stone, as all lengths here are.
    fn heap_width(&self) -> u32 {
        self.across * 10 + if self.across == 1 { 2 } else { 8 }
    }

    /// Stones are drawn half as wide again as they are high. No box is so small that they are huge.
    fn view_box(&self) -> String {
        let heaps = self.start.heap_count() as i64;
        let drawn = (heaps - 1) * i64::from(self.heap_width()) + i64::from(self.across) * 10;
        let width = (drawn * 3 / 2).max(70);
        let height = (self.start.tallest().div_ceil(self.across) * 10).max(60);
        format!("{} -{height} {width} {height}", (drawn * 3 / 2 - width) / 2)
    }

    /// A line up each column, which the styles turn into a dot for each stone.
    fn path(&self, position: &Position) -> String {
        if self.is_staggered {
            return staggered_rows(position.total());
        }
        let mut path = String::new();
        for (heap, size) in (0..).zip(position.sizes()) {
            for column in 0..self.across.min(size) {
                let x = heap * self.heap_width() + column * 10 + 5;
                let stones = (size - column).div_ceil(self.across);
                path += &format!("M{x}-5v-{}", stones * 10 - 5);
            }
        }
        path
    }
}

/// One heap, which straight columns would make look like five.
fn staggered_rows(stones: u32) -> String {
    let row = |row: u32| {
        let in_row = (stones - row * WALL_WIDTH).min(WALL_WIDTH);
        format!("M{} -{}h{}", 7 - row % 2 * 4, 5 + row * 9, in_row * 10 - 5)
    };
    (0..stones.div_ceil(WALL_WIDTH)).map(row).collect()
}
