//! Which message of `locales/` goes with which value. No sentence is written in Rust.

mod catalogue;
mod lessons;
mod lists;
mod markup;
mod message_errors;
mod names;
mod sides;
mod web_errors;

pub use catalogue::{Catalogue, arg};
pub use lists::sum;
pub use markup::Markup;
pub use message_errors::shortened;
pub use names::heap_name;
pub use sides::{Side, Sides, seat_class};
pub use web_errors::ErrorWords;
