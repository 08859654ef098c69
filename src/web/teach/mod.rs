//! For a class: plans, worksheets, and links to hand out.

pub mod class_link;
mod handout;
pub mod plans;
mod pupil_link;
mod qr_code;
mod short_code;
pub mod short_link;
pub mod worksheet;

pub use class_link::ShareQuery;
