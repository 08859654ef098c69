//! Play by message, with a person or a program.

mod correspondence;
pub mod reply;

pub use correspondence::{PasteBox, SendCard};
pub use reply::Usage;
