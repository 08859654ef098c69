//! New game: the form that starts one, and links that fill it in.

pub mod page;
mod setup_form;
