//! A database from an earlier release opens whole, and plays on. These tests only ever grow.

mod version_0_1;
mod version_0_2;
mod version_0_3;
mod version_0_4;

use tempfile::TempDir;

use crate::support::{Database, Player, Server};
pub use version_0_1::{DUMP_0_1, assert_every_game_reads_as_it_was_left};

fn folder_with(dump: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    Database::open(&folder.path().join("nim.db")).run(dump);
    folder
}

fn path(number: usize) -> String {
    format!("/games/00000000-0000-7000-8000-{number:012}")
}

/// Game 14 is a second player's. Versions 0.2 and 0.3 each added a player of their own.
fn owner(server: &Server, number: usize) -> Player {
    let cookie = match number {
        14 => "22222222-2222-4222-8222-222222222222",
        15..=23 => "33333333-3333-4333-8333-333333333333",
        24.. => "44444444-4444-4444-8444-444444444444",
        _ => "11111111-1111-4111-8111-111111111111",
    };
    let player = server.player();
    *player.cookie.lock().unwrap() = format!("nim_player={cookie}");
    player
}

fn lessons_won(player: &Player) -> String {
    player.get("/learn/win").attrs("progress", "value")[0].to_owned()
}
