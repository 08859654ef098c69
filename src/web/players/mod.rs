//! Who plays on this device: the list, and adding, switching and removing.

pub mod change;
pub mod list;
pub mod remove;
