//! `kill -9` in the middle of play.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use crate::support::{Player, Server, eventually};

/// For each game, the moves that the server has said are played: `Move:` lines of its text.
type Acknowledged = HashMap<String, Vec<String>>;

/// Plays against the computer until the server is gone.
fn play_on(
    player: &Player,
    acknowledged: &mut Acknowledged,
    count: &AtomicU32,
) -> reqwest::Result<()> {
    // Bounded, in case the kill never comes.
    for _ in 0..1000 {
        let form = player.try_get("/new?heaps=9,9,9&opponent=easy")?.press("start");
        let path = player.try_send(&form)?.header("location").to_owned();
        let moves = acknowledged.entry(path.clone()).or_default();
        let mut page = player.try_get(&path)?;
        while let Some(mv) = page.moves().first() {
            assert_eq!(player.try_send(&page.press("take").with("move", mv))?.status, 303);
            moves.push(format!("Move: Pile {}: remove {}", &mv[..1], &mv[1..]));
            count.fetch_add(1, Ordering::Relaxed);
            page = player.try_get(&path)?;
        }
    }
    Ok(())
}

fn check(player: &Player, acknowledged: &Acknowledged) {
    for (path, moves) in acknowledged {
        let text = player.get(&format!("{path}/text"));
        let own =
            Vec::from_iter(text.body.lines().filter(|line| line.starts_with("Move:")).step_by(2));
        assert_eq!(text.status, 200);
        // One more may have been stored, with its answer lost in the kill.
        assert!(
            own.len() <= moves.len() + 1 && own.get(..moves.len()).is_some_and(|own| own == moves)
        );
        assert!(!text.body.contains("Player B to move"), "half-moved:\n{}", text.body);
    }
}

/// `KILL_ROUNDS=100` makes it the long run.
#[test]
fn every_acknowledged_move_survives_kill_9() {
    let rounds = std::env::var("KILL_ROUNDS").map_or(8, |rounds| rounds.parse().unwrap());
    let mut server = Server::start();
    let mut players = Vec::from_iter((0..8).map(|_| (server.player(), Acknowledged::new())));
    let count = AtomicU32::new(0);
    for round in 0..rounds {
        let folder = thread::scope(|scope| {
            let enough = count.load(Ordering::Relaxed) + 30;
            for (player, acknowledged) in &mut players {
                scope.spawn(|| play_on(player, acknowledged, &count).unwrap_err());
            }
            eventually(|| (count.load(Ordering::Relaxed) >= enough).then_some(()));
            // Every other kill comes at about the time of a checkpoint.
            thread::sleep(Duration::from_millis(round % 2 * 900 + round * 7 % 50));
            server.kill()
        });
        server = Server::inside(folder, &[]);
        players = players.into_iter().map(|(player, moves)| (player.at(&server), moves)).collect();
        players.iter().for_each(|(player, acknowledged)| check(player, acknowledged));
        server.database().assert_sound();
    }
    println!("{rounds} kills, {} acknowledged moves", count.into_inner());
}
