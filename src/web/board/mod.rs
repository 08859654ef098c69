//! The heaps on their table, wherever they appear: in a game, a puzzle, a climb, a quiz or an offer.

mod board;
mod drawing;
mod drawn_groups;
mod drawn_heap;
mod frames;
mod game_fields;
mod game_rules;
mod lesson_box;
mod offer_table;
mod small_chart;

pub use board::{Board, Motion};
pub use frames::Frames;
pub use game_fields::GameFields;
pub use lesson_box::LessonBox;
pub use offer_table::OfferTable;
pub use small_chart::SmallChart;
