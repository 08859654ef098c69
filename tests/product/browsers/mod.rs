//! Real browsers.

mod chromium;
mod climbs;
mod driver;
mod fit;
mod fitting;
mod languages;
mod launch;
mod learning;
mod looks;
mod lynx;
mod machine;
mod narrow;
mod old_browsers;
mod other_engines;
mod paper;
mod players;
mod quizzes;
mod races;
mod slips;
mod tour;

pub use driver::Browser;
