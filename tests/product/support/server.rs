//! The binary, run on a loopback port with a database of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{Database, Player, eventually};

pub const BINARY: &str = env!("CARGO_BIN_EXE_nim-server");

/// A program in `folder`, untouched by the variables of whoever runs the tests.
pub fn command(program: impl AsRef<std::ffi::OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().current_dir(folder);
    command
}

/// For a program that cannot be told to pick its own port.
pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// A child that does not outlive its test.
pub struct Process(pub Child);

impl Process {
    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.0)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn wait(&mut self) -> ExitStatus {
        eventually(|| self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub process: Process,
    pub address: SocketAddr,
    /// The line that it printed.
    pub greeting: String,
    pub folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(args: &[&str]) -> Self {
        Self::inside(TempDir::new().unwrap(), args)
    }

    pub fn inside(folder: TempDir, args: &[&str]) -> Self {
        let mut command = command(BINARY, folder.path());
        command.env("NIM_LISTEN", "127.0.0.1:0").args(args);
        Self::run(&mut command, folder)
    }

    /// Started by a shell, after this command.
    pub fn after(setup: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let script = format!(r#"{setup}; exec "$0" --listen 127.0.0.1:0"#);
        Self::run(command("/bin/sh", folder.path()).args(["-c", &script, BINARY]), folder)
    }

    pub fn run(command: &mut Command, folder: TempDir) -> Self {
        let log = folder.path().join("log");
        let child = command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn();
        let mut process = Process(child.unwrap());
        let mut greeting = String::new();
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let last_word = greeting.split_whitespace().last().unwrap_or_default();
        let address = last_word.trim_start_matches("http://").trim_end_matches(['/', ')']).parse();
        let address =
            address.unwrap_or_else(|_| panic!("{greeting}{}", fs::read_to_string(log).unwrap()));
        Self { process, address, greeting, folder }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.address.port())
    }

    pub fn player(&self) -> Player {
        Player::new(&self.url())
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("nim.db")
    }

    pub fn database(&self) -> Database {
        Database::open(&self.file())
    }

    pub fn game_count(&self) -> i64 {
        self.database().number("SELECT count(*) FROM games")
    }

    pub fn let_minutes_pass(&self, minutes: i64) {
        self.database().move_clock(minutes * 60_000_000);
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Stops it cleanly, and hands over its folder.
    pub fn stop(mut self) -> TempDir {
        self.process.signal(Signal::TERM);
        assert!(self.process.wait().success(), "{}", self.log());
        self.folder
    }

    pub fn kill(self) -> TempDir {
        drop(self.process);
        self.folder
    }
}
