//! What the worst clients cost the others, in time and in memory.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::client::{Connection, GZIP, request};
use crate::costs::{NEWCOMER, long_game, start};
use crate::server::{Database, Seed, Server};
use crate::{Result, median};

const FLOOD: Duration = Duration::from_secs(4);
const LONG_FLOOD: Duration = Duration::from_secs(30);
const LARGEST: &str = "100,100,100,100,100,100,100,100,100,100,100,100";

fn post(path: &str, body: &str) -> String {
    request(path, 1, "", Some(body))
}

/// Each of its 10,201 links repeats the set, and no set takes more to write than this.
fn largest_chart(headers: &str) -> String {
    let amounts = Vec::from_iter((1..=100).filter(|n| n % 3 != 0).map(|n| n.to_string()));
    request(&format!("/chart?heaps=100,100&takes={}", amounts.join(",")), 1, headers, None)
}

/// Sends the same request over and over, on a new connection whenever one ends.
pub async fn repeat(address: SocketAddr, request: &str) {
    while let Ok(mut connection) = Connection::to(address).await {
        while connection.send(request).await.is_ok() {}
    }
}

/// The median milliseconds of 200 moves, each in a game of its own.
async fn move_time(address: SocketAddr, seed: &Seed, first_game: u64) -> Result<f64> {
    let mut connection = Connection::to(address).await?;
    let mut times = Vec::new();
    for game in (first_game..).step_by(2).take(200) {
        let path = format!("/games/{}", Uuid::from_u128(game.into()));
        let take = request(&path, seed.owner(game), GZIP, Some("action=take&revision=1&move=A1"));
        let start = Instant::now();
        connection.expect(303, &take).await?;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        sleep(Duration::from_millis(10)).await;
    }
    Ok(median(times))
}

/// Each is a name and a request. The games that they ask for are stored first.
async fn costly_requests(address: SocketAddr) -> Result<Vec<(&'static str, String)>> {
    let connection = &mut Connection::to(address).await?;
    let longest = long_game(connection, 100).await?;
    let largest = start(connection, "/new", &format!("heaps={LARGEST}")).await?;
    let ordinary = start(connection, "/new", "heaps=3,4,5,6,7").await?;
    let odd = Vec::from_iter((1..100).step_by(2).map(|n| n.to_string())).join(",");
    let get = |path: &str| request(path, NEWCOMER, GZIP, None);
    Ok(vec![
        ("an ordinary board", get(&ordinary)),
        ("the largest board", get(&largest)),
        ("the largest chart", largest_chart(GZIP)),
        ("the largest analysis", get(&format!("/analysis?heaps={LARGEST}"))),
        ("that analysis under a take set", get(&format!("/analysis?heaps={LARGEST}&takes={odd}"))),
        ("the review of 1,200 moves", get(&format!("{longest}/review"))),
        ("131,000 short words", post("/reply", &"a ".repeat(131_000))),
        ("4,000 short lines", post("/reply", &"a\n".repeat(4000))),
        ("250 KB to be shown back", post("/new", &format!("custom={}", "\"".repeat(250_000)))),
    ])
}

pub async fn fairness(seed: &Seed) -> Result<()> {
    let stored = seed.copy()?;
    let requests = costly_requests(Server::nim(&stored.file())?.address).await?;
    for (round, (what, flood)) in (0..).zip(requests) {
        let mut server = Server::nim(&stored.file())?;
        let address = server.address;
        // A flood of refusals would cost nothing. The pastes are refused only once they are read.
        if flood.starts_with("GET") {
            Connection::to(address).await?.expect(200, &flood).await?;
        }
        // Each round has 400 games of its own to move in.
        let first_game = 1 + round * 800;
        let alone = move_time(address, seed, first_game).await?;
        let measure = async {
            sleep(Duration::from_millis(500)).await;
            let beside = move_time(address, seed, first_game + 400).await?;
            Result::Ok((beside, server.stop().await?))
        };
        let (measured, _) =
            tokio::join!(measure, join_all((0..32).map(|_| repeat(address, &flood))));
        let (beside, stop) = measured?;
        println!(
            "A move beside 32 clients with {what}: {beside:.2} ms, {:.1} times its {alone:.2} \
             alone; stopped in {:.1} s",
            beside / alone,
            stop.as_secs_f64()
        );
    }
    Ok(())
}

/// Sends, and then neither reads nor closes.
async fn send_and_stall(address: SocketAddr, bytes: &[u8]) -> std::io::Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.set_recv_buffer_size(4096)?;
    let mut stream = socket.connect(address).await?;
    stream.write_all(bytes).await?;
    std::future::pending().await
}

/// Each is a name, and what one client sends.
fn floods() -> Vec<(&'static str, Vec<u8>)> {
    let quotes = |count| format!("message={}", "\"".repeat(count));
    let not_utf8 = |path, field: &str, length: usize| {
        let request = post(path, &format!("{field}{}", "\u{1}".repeat(length)));
        Vec::from_iter(request.bytes().map(|byte| if byte == 1 { 0xff } else { byte }))
    };
    let chunked = "POST /reply HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    let get = |path: &str| request(path, 1, "", None);
    vec![
        ("18,700 messages", post("/reply", &"Pile A: | (1)\n".repeat(18_700)).into()),
        ("20,000 short lines", post("/reply", &"a a a a a a\n".repeat(20_000)).into()),
        ("131,000 short words", post("/reply", &"a ".repeat(131_000)).into()),
        ("131,000 empty fields", post("/new", &"a&".repeat(131_000)).into()),
        ("a line of marks", post("/reply", &"!".repeat(262_000)).into()),
        ("256 KiB shown back", post("/import", &quotes(262_000)).into()),
        ("8 KiB shown back", post("/import", &quotes(8000)).repeat(4).into()),
        ("256 KiB that is not text", not_utf8("/import", "message=", 262_000)),
        ("8 KiB that is not text", not_utf8("/reply", "", 8000).repeat(4)),
        ("one-byte chunks", format!("{chunked}{}", "1\r\nx\r\n".repeat(262_000)).into()),
        ("half a large head", format!("GET / HTTP/1.1\r\nX: {}", "x".repeat(64_000)).into()),
        ("a long query", get(&format!("/new?custom={}", "'".repeat(60_000))).into()),
        ("the largest page", get(&format!("/analysis?heaps={LARGEST}")).repeat(50).into()),
        ("the largest chart", largest_chart("").repeat(5).into()),
        ("small pages", get("/rules").repeat(500).into()),
    ]
}

/// Sends each flood in turn from `first` on, and hangs up on each after a while.
async fn come_and_go(address: SocketAddr, floods: &[(&str, Vec<u8>)], first: usize) {
    let stay = Duration::from_millis(250) * (1 + first as u32 % 8);
    for (_, bytes) in floods.iter().cycle().skip(first) {
        // A client that is turned away waits as long, and so does not spin.
        let _ = tokio::join!(sleep(stay), timeout(stay, send_and_stall(address, bytes)));
    }
}

/// Fails unless the server still answers after the flood.
async fn report_peak(what: &str, flood: impl AsyncFnOnce(SocketAddr)) -> Result<()> {
    let database = Database::empty()?;
    let server = Server::nim(&database.file())?;
    flood(server.address).await;
    Connection::to(server.address).await?.expect(200, &request("/", 1, GZIP, None)).await?;
    println!("Peak memory, {what}: {:.1} MiB", server.peak_memory_mib()?);
    Ok(())
}

pub async fn memory() -> Result<()> {
    let floods = floods();
    // More than the server lets in, and then as many as it does.
    let mix = |clients| floods.iter().cycle().take(clients).map(|(_, bytes)| bytes).collect();
    let alike = floods.iter().map(|(what, bytes)| (*what, vec![bytes; 500]));
    for (what, clients) in alike.chain([("all of those", mix(500)), ("all of those", mix(250))]) {
        report_peak(&format!("{} clients sending {what}", clients.len()), async |address| {
            let flood = clients.iter().map(|bytes| send_and_stall(address, bytes));
            drop(timeout(FLOOD, join_all(flood)).await);
        })
        .await?;
    }
    report_peak("250 clients that come and go with all of those", async |address| {
        let flood = (0..250).map(|first| come_and_go(address, &floods, first));
        drop(timeout(LONG_FLOOD, join_all(flood)).await);
    })
    .await
}
