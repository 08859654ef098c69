//! What the worst pastes cost at `/import`, and what they cost a teacher who asks for a chart.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::client::{Connection, GZIP, request};
use crate::costs::{NEWCOMER, start};
use crate::hostile::repeat;
use crate::server::{Database, Server};
use crate::{Result, median};

/// The median milliseconds of a request. The pauses let it arrive at any point of another's work.
async fn time(connection: &mut Connection, status: u16, request: &str) -> Result<f64> {
    let mut times = Vec::new();
    for round in 0..15 {
        sleep(Duration::from_millis(7 * round)).await;
        let start = Instant::now();
        connection.expect(status, request).await?;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(median(times))
}

pub async fn measure() -> Result<()> {
    let database = Database::empty()?;
    let server = Server::nim(&database.file())?;
    let connection = &mut Connection::to(server.address).await?;
    // A game of one heap has the text read a second time, for a move with no letter.
    for heaps in ["3,4,5"; 19].into_iter().chain(["21"]) {
        start(connection, "/new", &format!("opponent=message&heaps={heaps}")).await?;
    }
    let chart = request("/chart?heaps=60,60", 1, GZIP, None);
    let alone = time(connection, 200, &chart).await?;
    for (what, text) in [
        ("125,000 one-letter lines", "a\n".repeat(125_000)),
        ("20,000 lines of six such words", "a+a+a+a+a+a\n".repeat(20_000)),
        ("“last” 50,000 times", "last+".repeat(50_000)),
    ] {
        let paste = |player| request("/import", player, GZIP, Some(&format!("message={text}")));
        let with_no_games = time(connection, 422, &paste(1)).await?;
        let paste = paste(NEWCOMER);
        let with_games = time(connection, 422, &paste).await?;
        let beside = tokio::select! {
            beside = time(connection, 200, &chart) => beside?,
            () = repeat(server.address, &paste) => return Err("the server is gone".into()),
        };
        println!(
            "A paste of {what}: {with_no_games:.0} ms, and {with_games:.0} with 20 games. A 60 by \
             60 chart beside it: {beside:.1} ms, {:.1} times its {alone:.1} alone",
            beside / alone
        );
    }
    Ok(())
}
