//! What single requests cost, in time and in bytes.

use std::time::Instant;

use crate::client::{Connection, GZIP, Language, request};
use crate::server::{COLUMNS, Database, Seed, Server};
use crate::{Result, median};

/// A player that no seeded game belongs to.
pub const NEWCOMER: u64 = u64::MAX;

/// Sends two requests by turns. Gives the median milliseconds of each, and of the second's ratio
/// to the first.
async fn compare(connection: &mut Connection, requests: &[String; 2]) -> Result<[f64; 3]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..41 {
        for (request, times) in requests.iter().zip(&mut times) {
            let start = Instant::now();
            connection.expect(200, request).await?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    let [first, second] = times;
    let ratios = first.iter().zip(&second).map(|(first, second)| second / first).collect();
    Ok([first, second, ratios].map(median))
}

pub async fn launch(seed: &Seed) -> Result<()> {
    for (what, is_new) in [("stored games", false), ("no database yet", true)] {
        let mut times = Vec::new();
        for _ in 0..21 {
            let database = if is_new { Database::empty()? } else { seed.copy()? };
            let start = Instant::now();
            let server = Server::nim(&database.file())?;
            Connection::to(server.address).await?.expect(200, &request("/", 1, GZIP, None)).await?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
        println!("Launch to first page, {what}: {:.1} ms", median(times));
    }
    Ok(())
}

/// Every start checks the database, and more closely after a crash.
pub async fn restart(seed: &Seed) -> Result<()> {
    let database = seed.copy()?;
    for after in ["a clean stop", "a crash"] {
        let start = Instant::now();
        // Dropping it kills it.
        drop(Server::nim(&database.file())?);
        println!("Launch with {} games, after {after}: {:.1?}", seed.games, start.elapsed());
    }
    Ok(())
}

pub async fn list(seed: &Seed) -> Result<()> {
    let database = seed.copy()?;
    // Finished games, so that there is a score to add up.
    let give = |player: u64, games: u32| {
        format!(
            "INSERT INTO games ({COLUMNS})
             SELECT randomblob(16), unhex(printf('%032x', {player})), '1/3/5', ending, NULL, opponent,
                    starter, '', '', 0, 'C5 B3 A1', 3, 3, '', played_at, 1, 'opponent', 'me',
                    1, NULL
             FROM (SELECT * FROM games LIMIT {games});"
        )
    };
    database.run(&(give(900_001, 20) + &give(900_002, 10_000))).await?;
    let server = Server::nim(&database.file())?;
    let mut connection = Connection::to(server.address).await?;
    let requests = [900_001, 900_002].map(|player| request("/games", player, "", None));
    let [.., ratio] = compare(&mut connection, &requests).await?;
    println!("/games, 10,000 games against 20: {ratio:.2} times as long");
    Ok(())
}

fn piles(size: usize) -> String {
    String::from_iter(('A'..='L').map(|letter| format!("Pile {letter}: {size}\n")))
}

/// Stores twelve heaps of this size, played out a stone at a time, and gives the game's path.
pub async fn long_game(connection: &mut Connection, size: usize) -> Result<String> {
    let moves =
        String::from_iter(('A'..='L').map(|letter| format!("Move: {letter}1\n").repeat(size)));
    let text = format!("Starting position:\n{}Player A goes first.\n{moves}", piles(size));
    let form = serde_urlencoded::to_string([("action", "start"), ("message", &text)])?;
    start(connection, "/import", &form).await
}

/// Posts a form that starts a game, and gives the game's path.
pub async fn start(connection: &mut Connection, route: &str, form: &str) -> Result<String> {
    connection.expect(303, &request(route, NEWCOMER, "", Some(form))).await?;
    Ok(connection.find("location: ").concat())
}

pub async fn wire(language: Language) -> Result<()> {
    let (name, headers) = (language.name, &[language.header, GZIP].concat());
    let database = Database::empty()?;
    let server = Server::nim(&database.file())?;
    let mut connection = Connection::to(server.address).await?;
    connection.expect(200, &request("/", NEWCOMER, "", None)).await?;
    let styles = connection.find("href=\"/static/");
    let mut paths = Vec::from_iter(styles.iter().map(|name| format!("/static/{name}")));
    paths.push("/manifest.webmanifest".to_owned());
    let mut bytes = 0;
    for path in paths.iter().map(String::as_str).chain(["/"]) {
        bytes += connection.expect(200, &request(path, NEWCOMER, headers, None)).await?;
    }
    println!("First visit in {name}: {bytes} bytes in {} requests", paths.len() + 1);
    Ok(())
}

/// Each job at two sizes, the second ten times the first.
pub async fn growth() -> Result<()> {
    let database = Database::empty()?;
    let server = Server::nim(&database.file())?;
    let connection = &mut Connection::to(server.address).await?;
    let reply = |text: &str| request("/reply", NEWCOMER, "", Some(text));
    let get = |path: &str| request(path, NEWCOMER, "", None);

    let mut reviews = Vec::new();
    for size in [10, 100] {
        reviews.push(get(&(long_game(connection, size).await? + "/review")));
    }
    let usual = &std::fs::read_to_string("tests/fixtures/messages/top-posted.txt")?;
    let padded = |filler: &str, bytes: usize| {
        reply(&format!("{usual}\n{}", filler.repeat(bytes / filler.len())))
    };
    let analysis = |size: &str| get(&format!("/analysis?heaps={}", [size; 12].join(",")));
    // Every amount but 1, so that it is a set, with as many moves as a set can have.
    let set_reply = |heaps: usize, size: u32, ending: &str| {
        let piles = String::from_iter(piles(size as usize).split_inclusive('\n').take(heaps));
        request(&format!("/reply?takes=2-100&ending={ending}"), NEWCOMER, "", Some(&piles))
    };
    let chart = |size: u32| {
        get(&format!("/chart?heaps={size},{size}&ending=misere&takes=1,3,4&pattern=on"))
    };
    let jobs = [
        (
            "Optimal, lost, take set, 12 heaps of 10 and of 100",
            [10, 100].map(|size| set_reply(12, size, "normal")),
        ),
        (
            "Optimal, take set under Lose last, 2 heaps of 10 and of 100",
            [10, 100].map(|size| set_reply(2, size, "misere")),
        ),
        ("Chart, 32 by 32 and 101 by 101 positions", [31, 100].map(chart)),
        (
            "The machine, 100 and 1,000 of its longest games",
            [100, 1000].map(|games| get(&format!("/machine?heaps=21&max_take=1&practise={games}"))),
        ),
        ("Optimal, lost, 12 heaps of 10 and of 100", [10, 100].map(|size| reply(&piles(size)))),
        ("Analysis, 12 heaps of 10 and of 100", ["10", "100"].map(analysis)),
        ("Review, 120 and 1,200 moves", reviews.try_into().map_err(|_| "two reviews")?),
        (
            "Reader, a usual message and ten of them",
            [1, 10].map(|times| reply(&usual.repeat(times))),
        ),
        ("Reader, 25 and 250 KB of messages", [25_000, 250_000].map(|bytes| padded(usual, bytes))),
        (
            "Reader, 25 and 250 KB in one line",
            [25_000, 250_000].map(|bytes| padded("pile a (take 1 | ", bytes)),
        ),
        (
            "Reader, 25 and 250 KB of short lines",
            [25_000, 250_000].map(|bytes| padded("a a a a a a a\n", bytes)),
        ),
        (
            "Reader, 25 and 250 KB of one-letter words",
            [25_000, 250_000].map(|bytes| padded("a ", bytes)),
        ),
    ];
    for (job, requests) in jobs {
        let [small, large, ratio] = compare(connection, &requests).await?;
        println!("{job}: {small:.2} and {large:.2} ms, {ratio:.1} times");
    }
    Ok(())
}
