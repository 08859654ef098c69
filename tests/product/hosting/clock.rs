//! Forgetting idle players, and a clock that is wrong.

use tempfile::TempDir;

use crate::support::{Database, Server, assert_has, eventually};

const HOUR: i64 = 60 * 60 * 1_000_000;
const DAY: i64 = 24 * HOUR;

fn move_clock(folder: &TempDir, by: i64) {
    Database::open(&folder.path().join("nim.db")).move_clock(by);
}

/// Starts a server that forgets, and waits until it has said what it did.
fn start_forgetting(folder: TempDir, log: &str) -> Server {
    let server = Server::inside(folder, &["--forget-after-days", "30", "--log", log]);
    eventually(|| server.log().ends_with('\n').then_some(()));
    server
}

#[test]
fn idle_players_are_forgotten_only_when_asked_and_the_usual_log_has_the_count() {
    let server = Server::start();
    let (idle, active) = (server.player(), server.player());
    idle.take(&idle.start("heaps=1"), "A1");
    let old_game = active.start("heaps=2");
    move_clock(&server.folder, 31 * DAY);
    active.start("heaps=3");

    let server = Server::inside(server.stop(), &[]);
    assert_eq!(server.game_count(), 3);
    let server = start_forgetting(server.stop(), "warn");
    assert_has(&server.log(), "forgot idle players games=1");
    assert_eq!((server.game_count(), active.at(&server).get(&old_game.path).status), (2, 200));
    server.database().assert_sound();
}

#[test]
fn progress_is_forgotten_with_its_player_and_a_puzzle_counts_as_playing() {
    let server = Server::start();
    let [idle, idle_solver, solver] = [(); 3].map(|()| server.player());
    for player in [&idle, &solver] {
        player.take(&player.get("/learn/1"), "A5");
    }
    idle_solver.take(&idle_solver.get("/puzzles/1"), "C4");
    move_clock(&server.folder, 31 * DAY);
    solver.take(&solver.get("/puzzles/2"), "A1");

    let server = start_forgetting(server.stop(), "warn");
    assert_eq!(server.game_count(), 1);
    assert_eq!(
        server.database().rows("SELECT kind, number FROM progress"),
        ["lesson|1", "puzzle|2"]
    );
    assert_eq!(server.database().number("SELECT count(*) FROM puzzle_places"), 0);
}

#[test]
fn a_climb_is_forgotten_with_its_player_and_an_answer_counts_as_playing() {
    let server = Server::start();
    let [idle, climber, gamer] = [(); 3].map(|()| server.player());
    idle.climb("/climb/count", "+");
    gamer.climb("/climb/win", "+");
    climber.take(&climber.get("/learn/1"), "A5");
    move_clock(&server.folder, 31 * DAY);
    climber.climb("/climb/why", "+");
    gamer.start("heaps=3");

    let server = start_forgetting(server.stop(), "info");
    eventually(|| (server.climbs() == ["why|1|3|0", "win|1|3|0"]).then_some(()));
    assert_eq!(server.game_count(), 2);
    assert_eq!(server.database().rows("SELECT number FROM progress"), ["1"]);
}

#[test]
fn a_clock_that_is_years_ahead_at_boot_deletes_nothing_even_after_a_move_and_a_restart() {
    for has_forgotten_before in [false, true] {
        let server = Server::start();
        server.player().start("heaps=1");
        let mut folder = server.stop();
        if has_forgotten_before {
            folder = start_forgetting(folder, "info").stop();
        }
        move_clock(&folder, 3650 * DAY);
        for games in 1..=2 {
            let server = start_forgetting(folder, "warn");
            assert_has(&server.log(), "the clock has jumped");
            assert_eq!(server.game_count(), games);
            server.player().start("heaps=2");
            folder = server.stop();
        }
    }
}

#[test]
fn with_the_clock_set_back_the_game_just_played_is_still_the_latest() {
    let server = Server::start();
    let player = server.player();
    let (first, second) = (player.start("heaps=9,9"), player.start("heaps=8,8"));
    move_clock(&server.folder, -HOUR);
    for page in [&first, &second] {
        player.take(page, "A1");
        assert_eq!(player.get("/").game_path(), page.path);
    }
    let new = player.start("heaps=7,7");
    assert_eq!(player.get("/").game_path(), new.path);
    assert_eq!(player.get("/games").listed_games(), [&second.path, &first.path]);
}
