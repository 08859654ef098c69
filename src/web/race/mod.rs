//! A race: how a game of one heap is drawn and told when it counts up.
//!
//! A page asks [`RaceWords::of`] whether its game is one, and otherwise speaks of heaps.

pub mod analysis;
pub mod chart;
mod form;
mod reason;
mod step;
mod track;
mod words;

pub use step::Step;
pub use track::Track;
pub use words::RaceWords;
