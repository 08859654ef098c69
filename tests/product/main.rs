//! The product as its users meet it: the real binary, a real SQLite file, and the rendered forms.
//!
//! Tests that need another program are `#[ignore]`d with its name. `.ci/run` installs and runs them.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod browsers;
mod by_message;
mod compatibility;
mod games;
mod hosting;
mod nothing_lost;
mod play;
mod reply;
mod setup;
mod support;
mod teaching;
