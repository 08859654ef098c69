mod database;
mod page;
mod player;
mod server;

use std::time::{Duration, Instant};

pub use database::Database;
pub use page::{Page, Submission};
pub use player::Player;
pub use server::{BINARY, Process, Server, command, free_port};

pub const LARGEST: &str = "100,100,100,100,100,100,100,100,100,100,100,100";

pub fn sample(name: &str) -> String {
    let path = format!("{}/tests/fixtures/messages/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// Waits for something that another process brings about. The deadline only ends a hung test.
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(value) = check() {
            return value;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A winning move by the textbook rule, with no help from the server.
pub fn winning_move(heaps: &[u32], is_misere: bool) -> Option<String> {
    ('A'..).zip(heaps).enumerate().find_map(|(index, (letter, &size))| {
        (1..=size).find_map(|amount| {
            let mut after = heaps.to_vec();
            after[index] -= amount;
            let target = u32::from(is_misere && after.iter().all(|&size| size <= 1));
            (after.iter().fold(0, |sum, size| sum ^ size) == target)
                .then(|| format!("{letter}{amount}"))
        })
    })
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
