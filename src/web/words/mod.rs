//! Which message of `locales/` goes with which value. No sentence is written in Rust.

mod catalogue;
mod faults;
mod markup;
mod names;
mod problems;
mod sides;

pub use catalogue::Catalogue;
pub use markup::Markup;
pub use names::LessonWords;
pub use problems::ProblemWords;
pub use sides::{Side, Sides, seat_class};
