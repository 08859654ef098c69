//! What a host relies on.

mod addresses;
mod backup;
mod compression;
mod connections;
mod crashes;
mod disk;
mod limits;
mod nginx;
mod routes;
mod starting;
mod weight;

use std::path::Path;
use std::process::Output;

use crate::support::{BINARY, assert_has, command};

fn run_in(folder: &Path, args: &[&str]) -> Output {
    command(BINARY, folder).env("NIM_LISTEN", "127.0.0.1:0").args(args).output().unwrap()
}

#[track_caller]
fn assert_fails_in_one_line(output: &Output, cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert_has(&said, cause);
}
