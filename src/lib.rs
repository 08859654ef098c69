//! A Nim game server for any browser, with no JavaScript.
//!
//! The product's interface is its command line and its routes. [`run`] is the only public item.

mod commands;
mod config;
mod game;
mod learning;
mod logging;
mod message;
mod play;
mod server;
mod store;
mod strategy;
#[cfg(test)]
mod testing;
mod web;

use std::process::ExitCode;

/// Runs the `nim-server` command with this process's arguments and environment.
pub fn run() -> ExitCode {
    match commands::run(config::Config::load()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("nim-server: {failure}.");
            ExitCode::FAILURE
        }
    }
}
