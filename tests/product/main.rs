//! The product as its users meet it: the real binary, a real SQLite file, and the rendered forms.
//!
//! Only `wording` reads a page's sentences, and only `markup` and `browsers` know its classes.
//! The rest go by a game's text, statuses, headers, form fields, link targets, roles and the database.
//!
//! Tests that need another program are `#[ignore]`d with its name. `.ci/run` installs and runs them.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod architecture;
mod browsers;
mod by_message;
mod catalogues;
mod charts;
mod class_links;
mod climbs;
mod compatibility;
mod correspondents;
mod daily;
mod docs;
mod encodings;
mod endings;
mod finding;
mod front;
mod games;
mod hosting;
mod joining;
mod languages;
mod lessons;
mod machine;
mod markup;
mod nothing_lost;
mod play;
mod players;
mod posting;
mod programs;
mod puzzles;
mod quizzes;
mod races;
mod reply;
mod setup;
mod shared_links;
mod short_links;
mod support;
mod take_sets;
mod teaching;
mod wording;
mod worksheets;
