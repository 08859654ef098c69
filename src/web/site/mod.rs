//! The rules, privacy, and what browsers, crawlers and monitors ask for.

pub mod asset;
pub mod health;
pub mod manifest;
pub mod privacy;
pub mod robots;
pub mod rules;
