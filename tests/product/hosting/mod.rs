//! What a host relies on.

mod addresses;
mod backup;
mod clock;
mod compression;
mod connections;
mod cookie;
mod crashes;
mod crowding;
mod curl;
mod damaged;
mod disk;
mod env_file;
mod limits;
mod malformed;
mod nginx;
mod one_file;
mod permissions;
mod publishing;
mod recipes;
mod replaced;
mod restore;
mod routes;
mod site;
mod small_disk;
mod starting;
mod weight;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::support::{BINARY, Database, Server, assert_has, command, eventually};

/// `nobody`, whom root can play.
const OTHER_USER: u32 = 65_534;

fn run_in(folder: &Path, args: &[&str]) -> Output {
    command(BINARY, folder).env("NIM_LISTEN", "127.0.0.1:0").args(args).output().unwrap()
}

/// Starts the server in `folder`, and kills it as soon as it says that it is ready.
fn try_to_start(folder: &Path) -> Output {
    let mut server = command(BINARY, folder);
    server.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut server = server.spawn().unwrap();
    if server.stdout.as_mut().unwrap().read(&mut [0]).unwrap() > 0 {
        server.kill().unwrap();
    }
    server.wait_with_output().unwrap()
}

#[track_caller]
fn assert_fails_in_one_line(output: &Output, cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert_has(&said, cause);
}

/// Runs a line as a host would type it, with `nim-server` on the path.
fn shell(folder: &Path, line: &str) -> Output {
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env!("PATH"));
    command("/bin/sh", folder).env("PATH", path).args(["-c", line]).output().unwrap()
}

/// The fenced blocks of a page of the docs, each without the indent of a list.
fn code_blocks(page: &str) -> impl Iterator<Item = String> {
    let unindent = |block: &str| Vec::from_iter(block.lines().skip(1).map(str::trim)).join("\n");
    page.split("```").skip(1).step_by(2).map(unindent)
}

/// What has been kept of replaced databases, each before its log.
fn kept_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(folder.read_dir().unwrap().map(|file| file.unwrap().path()));
    files.retain(|file| file.to_string_lossy().contains("nim.db.replaced-"));
    files.sort();
    files
}

fn log_size(database: &Path) -> u64 {
    database.with_extension("db-wal").metadata().unwrap().len()
}

fn wait_for_checkpoint(database: &Path) {
    eventually(|| (log_size(database) == 0).then_some(()));
}

/// `kill -9`, with the `last_writes` still in the log.
fn kill_with_log(server: Server, last_writes: impl FnOnce(&Server)) -> TempDir {
    let _reader = Database::reading(&server.file());
    last_writes(&server);
    server.kill()
}

/// Leaves `file` as a program does that is killed in the middle of deleting its games.
fn leave_half_changed(folder: &Path, file: &str) {
    let mut other_program = Database::open(&folder.join(file));
    other_program.multiply_game(2000);
    // With so small a cache, changed pages are written before the commit.
    other_program
        .run("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; DELETE FROM games");
    assert!(
        shell(folder, &format!("mkdir at-crash && cp {file} {file}-journal at-crash"))
            .status
            .success()
    );
    drop(other_program);
    assert!(shell(folder, "mv at-crash/* . && rmdir at-crash").status.success());
}

fn connect(server: &Server, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(sent.as_bytes()).unwrap();
    stream
}

/// Returns once the server has closed the connection.
fn rest_of(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}
