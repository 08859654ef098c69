//! Which message of `locales/` goes with which value. No sentence is written in Rust.

mod catalogue;
mod course;
mod faults;
mod lists;
mod markup;
mod names;
mod problems;
mod quiz;
mod reasons;
mod sides;

pub use catalogue::{Catalogue, arg};
pub use faults::shortened;
pub use lists::sum;
pub use markup::Markup;
pub use names::heap_name;
pub use problems::ErrorWords;
pub use sides::{Side, Sides, seat_class};
