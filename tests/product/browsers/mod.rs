//! Real browsers.

mod chromium;
mod driver;
mod looks;
mod lynx;

pub use driver::Browser;
