//! Requests a second, from 64 connections spread over every stored game.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use uuid::Uuid;

use crate::client::{ARABIC, Connection, ENGLISH, GZIP, Language, request};
use crate::server::{Database, Seed, Server};
use crate::{Result, median};

const CONNECTIONS: u64 = 64;
const ROUNDS: usize = 7;
const ROUND: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Load {
    Page,
    GzipPage,
    Move,
    /// Pages on three connections in four, and moves on the rest.
    Mixed,
}

#[derive(Default)]
struct Tally {
    succeeded: u64,
    failed: u64,
    moves: u64,
    seconds: f64,
}

impl Tally {
    fn rate(&self) -> f64 {
        self.succeeded as f64 / self.seconds
    }
}

/// Each connection has games of its own, and so always knows their revisions.
async fn drive(
    address: SocketAddr,
    seed: &Seed,
    (load, language): (Load, Language),
    lane: u64,
    until: Instant,
    is_bare: bool,
) -> Result<Tally> {
    let mut connection = Connection::to(address).await?;
    let moves = load == Load::Move || load == Load::Mixed && lane.is_multiple_of(4);
    let slots = seed.games / 2 / CONNECTIONS;
    let headers = &[language.header, if load == Load::Page { "" } else { GZIP }].concat();
    let mut tally = Tally::default();
    for step in (0..).take_while(|_| Instant::now() < until) {
        let game = (step * 104_729 % slots * CONNECTIONS + lane) * 2 + u64::from(moves);
        let pass = step / slots;
        let heap = ["A", "B", "C"][pass as usize % 3];
        let body = moves.then(|| format!("action=take&revision={}&move={heap}1", pass + 1));
        let path = format!("/games/{}", Uuid::from_u128(game.into()));
        let status =
            connection.send(&request(&path, seed.owner(game), headers, body.as_deref())).await?;
        let is_success = status == if moves && !is_bare { 303 } else { 200 };
        tally.succeeded += u64::from(is_success);
        tally.failed += u64::from(!is_success);
        tally.moves += u64::from(is_success && moves);
    }
    Ok(tally)
}

async fn run(
    server: &Server,
    seed: &Seed,
    load: (Load, Language),
    time: Duration,
    is_bare: bool,
) -> Result<Tally> {
    let start = Instant::now();
    let lanes =
        (0..CONNECTIONS).map(|lane| drive(server.address, seed, load, lane, start + time, is_bare));
    let mut total = Tally::default();
    for tally in try_join_all(lanes).await? {
        total.succeeded += tally.succeeded;
        total.failed += tally.failed;
        total.moves += tally.moves;
    }
    Ok(Tally { seconds: start.elapsed().as_secs_f64(), ..total })
}

/// Fails unless every request succeeded, and every counted move raised a revision in the file.
async fn verify(tally: &Tally, database: &Database) -> Result<()> {
    let stored = database.run("SELECT sum(revision - 1) FROM games").await?;
    if tally.failed > 0 || stored != tally.moves as i64 {
        return Err(format!(
            "{} failed, {} moves counted, {stored} stored",
            tally.failed, tally.moves
        )
        .into());
    }
    Ok(())
}

/// One round on a fresh copy of the games.
async fn nim_rate(seed: &Seed, load: (Load, Language)) -> Result<f64> {
    let database = seed.copy()?;
    let tally = run(&Server::of(&seed.binary, &database.file())?, seed, load, ROUND, false).await?;
    verify(&tally, &database).await?;
    Ok(tally.rate())
}

fn report(what: &str, rounds: &[(f64, f64)]) {
    let ratios: Vec<f64> = rounds.iter().map(|(rate, base)| rate / base).collect();
    let (low, high) =
        ratios.iter().fold((f64::MAX, 0.0f64), |(low, high), &r| (low.min(r), high.max(r)));
    let (rates, bases) = rounds.iter().copied().unzip();
    println!(
        "{what}: {:.2} ({low:.2} to {high:.2}); {:.0} against {:.0} a second",
        median(ratios),
        median(rates),
        median(bases),
    );
}

pub async fn compare(seed: &Seed, baseline: Option<&Seed>, load: Load) -> Result<()> {
    for language in [ENGLISH, ARABIC] {
        let (mut to_ceiling, mut to_baseline) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            let ceiling = run(&Server::ceiling()?, seed, (load, language), ROUND, true).await?;
            let rate = nim_rate(seed, (load, language)).await?;
            to_ceiling.push((rate, ceiling.rate()));
            if let Some(baseline) = baseline {
                to_baseline.push((rate, nim_rate(baseline, (load, language)).await?));
            }
        }
        report(&format!("{load:?} in {}, of the ceiling", language.name), &to_ceiling);
        if baseline.is_some() {
            report(&format!("{load:?} in {}, of the baseline", language.name), &to_baseline);
        }
    }
    Ok(())
}

pub async fn at_scale(small: &Seed, large: &Seed) -> Result<()> {
    for load in [Load::Page, Load::Move] {
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let base = nim_rate(small, (load, ENGLISH)).await?;
            rounds.push((nim_rate(large, (load, ENGLISH)).await?, base));
        }
        report(&format!("{load:?}, {} games against {}", large.games, small.games), &rounds);
    }
    Ok(())
}

pub async fn mixed(seed: &Seed) -> Result<()> {
    let database = seed.copy()?;
    let server = Server::nim(&database.file())?;
    let mut load =
        std::pin::pin!(run(&server, seed, (Load::Mixed, ARABIC), Duration::from_secs(10), false));
    let mut log = 0;
    let tally = loop {
        tokio::select! {
            tally = &mut load => break tally?,
            () = tokio::time::sleep(Duration::from_millis(5)) => {
                log = log.max(database.file().with_extension("db-wal").metadata()?.len());
            }
        }
    };
    verify(&tally, &database).await?;
    println!(
        "Mixed load: peak memory {:.1} MiB, largest WAL {:.1} MiB; {:.0} requests a second, {} moves",
        server.peak_memory_mib()?,
        log as f64 / f64::from(1 << 20),
        tally.rate(),
        tally.moves,
    );
    Ok(())
}
