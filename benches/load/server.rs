//! The servers to compare, and the stored games to start from.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use axum::serve::ListenerExt;
use rustix::process::{Pid, Signal, kill_process};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row};
use tempfile::TempDir;

use crate::Result;

/// The argument that makes this program the bare server.
pub const CEILING: &str = "serve-ceiling";

/// A variable that names the folder of a cgroup, with a memory limit, to put each server in.
const CGROUP: &str = "NIM_BENCH_CGROUP";

/// A variable that names the binary of an earlier release, to compare with.
const BASELINE: &str = "NIM_BENCH_BASELINE";

const BINARY: &str = env!("CARGO_BIN_EXE_nim-server");

#[tokio::main]
pub async fn serve_ceiling() -> std::io::Result<()> {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}/", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, axum::Router::new().fallback(async || "ok")).await
}

pub struct Server {
    child: Child,
    pub address: SocketAddr,
}

impl Server {
    pub fn ceiling() -> Result<Self> {
        Self::run(Command::new(std::env::current_exe()?).arg(CEILING))
    }

    pub fn nim(database: &Path) -> Result<Self> {
        Self::of(BINARY.as_ref(), database)
    }

    pub fn of(binary: &Path, database: &Path) -> Result<Self> {
        let mut command = Command::new(binary);
        command.env_clear().args(["--listen", "127.0.0.1:0", "--log", "error", "--database"]);
        let server = Self::run(command.arg(database))?;
        if let Some(cgroup) = std::env::var_os(CGROUP) {
            std::fs::write(Path::new(&cgroup).join("cgroup.procs"), server.child.id().to_string())?;
        }
        Ok(server)
    }

    fn run(command: &mut Command) -> Result<Self> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let address = line.split('/').nth(2).ok_or("the server did not start")?.parse()?;
        Ok(Self { child, address })
    }

    /// Sends SIGTERM, and times the exit.
    pub async fn stop(&mut self) -> Result<Duration> {
        let start = Instant::now();
        kill_process(Pid::from_child(&self.child), Signal::TERM)?;
        while self.child.try_wait()?.is_none() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(start.elapsed())
    }

    pub fn peak_memory_mib(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let kib = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
        Ok(kib.ok_or("no VmHWM")?.parse::<f64>()? / 1024.0)
    }
}

impl Drop for Server {
    /// A kill, so that what is counted afterwards was stored without any clean stop.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Database(TempDir);

impl Database {
    /// Beside the build, since the system's temporary folder may be memory, where a sync is free.
    pub fn empty() -> Result<Self> {
        Ok(Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?))
    }

    pub fn file(&self) -> PathBuf {
        self.0.path().join("nim.db")
    }

    /// The first value of the first row, if there is one.
    pub async fn run(&self, sql: &str) -> Result<i64> {
        let mut connection = SqliteConnectOptions::new().filename(self.file()).connect().await?;
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await?;
        connection.close().await?;
        Ok(rows.first().map_or(0, |row| row.get(0)))
    }
}

/// Those of `games` that a seed fills, in this build's database and in the last release's.
pub const COLUMNS: &str = "id, player, heaps, ending, max_take, opponent, starter, owner_name,
    opponent_name, dealt, moves, played, revision, last_change, played_at, listed, mover, winner,
    scored, chosen_at";

/// Games numbered from 0. An even one is five heaps with two moves played, to look at. An odd one
/// is against Optimal, with enough stones to take 30 moves unseen.
pub struct Seed {
    pub games: u64,
    /// The release whose format they are in.
    pub binary: PathBuf,
    database: Database,
}

impl Seed {
    /// Twenty games each, scattered over the table as real players' are.
    pub fn owner(&self, game: u64) -> u64 {
        1 + game * 7919 % (self.games / 20)
    }

    pub async fn of(games: u64) -> Result<Self> {
        Self::made_by(BINARY.into(), games).await
    }

    pub async fn of_baseline(games: u64) -> Result<Option<Self>> {
        let Some(binary) = std::env::var_os(BASELINE) else { return Ok(None) };
        Self::made_by(binary.into(), games).await.map(Some)
    }

    async fn made_by(binary: PathBuf, games: u64) -> Result<Self> {
        let database = Database::empty()?;
        Server::of(&binary, &database.file())?.stop().await?;
        let players = games / 20;
        let fill = format!(
            "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {games})
             INSERT INTO games ({COLUMNS})
             SELECT unhex(printf('%032x', i)), unhex(printf('%032x', 1 + i * 7919 % {players})),
                    iif(i % 2, '100/100/100', '3/4/5/6/7'), 'normal', iif(i % 2, 3, NULL),
                    iif(i % 2, 'optimal', 'medium'), 'me', '', '', 0,
                    iif(i % 2, '', 'E3 B2'), iif(i % 2, 0, 2), 1, 'take E3',
                    1700000000000000 + i, 1, 'me', NULL, 1, 1700000000000000 + i
             FROM n"
        );
        database.run(&fill).await?;
        Ok(Self { games, binary, database })
    }

    pub fn copy(&self) -> Result<Database> {
        let copy = Database::empty()?;
        std::fs::copy(self.database.file(), copy.file())?;
        std::fs::File::open(copy.file())?.sync_all()?;
        Ok(copy)
    }
}
