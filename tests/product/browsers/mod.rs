//! Real browsers.

mod chromium;
mod driver;
mod fit;
mod launch;
mod looks;
mod lynx;
mod other_engines;
mod paper;
mod slips;

pub use driver::Browser;
