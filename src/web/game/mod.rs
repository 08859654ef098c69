//! Playing one game: its page, its forms, its hints and its end.

pub mod action;
mod game_over;
mod hint;
mod next_step;
pub mod opponent;
pub mod page;
mod sidebar;
pub mod text;

pub use next_step::{after_win, next_step};
pub use page::{BoardQuery, Overlay, page, page_with_shortcuts};
