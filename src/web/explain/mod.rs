//! Why a position is won or lost: Analysis, Charts, and the reasons that other pages quote.

pub mod analysis;
pub mod chart;
mod groups;
mod reasons;
mod why;

pub use groups::GroupsTable;
pub use why::Why;
