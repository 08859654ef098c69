//! While the server runs, `nim.db` alone has what was stored, and no file has what was deleted.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use tempfile::TempDir;

use super::{log_size, wait_for_checkpoint};
use crate::support::{BINARY, Database, Player, Server, command, eventually};

const NAME: &str = "Quartzite";

fn play_as(player: &Player, name: &str) -> String {
    player.take(&player.start(&format!("heaps=1&opponent=local&name={name}")), "A1").path
}

fn delete_all(player: &Player) {
    player.press(&player.get("/games/delete"), "delete");
}

fn is_on_disk(server: &Server, name: &str) -> bool {
    // The log first, so that a checkpoint cannot carry the name past the search.
    ["nim.db-wal", "nim.db"].iter().any(|file| {
        let bytes = fs::read(server.folder.path().join(file)).unwrap();
        String::from_utf8_lossy(&bytes).contains(name)
    })
}

/// Now and then SQLite leaves a copy of a row in space that is not in use. This does so for certain.
fn leave_a_stale_copy(server: &Server) {
    server.database().run(
        "PRAGMA secure_delete = OFF;
         CREATE TABLE stale AS SELECT zeroblob(9000), owner_name FROM games; DROP TABLE stale",
    );
}

#[test]
fn a_copy_of_the_one_file_from_a_quiet_server_has_every_game() {
    let server = Server::start();
    let player = server.player();
    for total in [20, 40] {
        (0..20).for_each(|_| drop(play_as(&player, NAME)));
        wait_for_checkpoint(&server.file());
        let elsewhere = TempDir::new().unwrap();
        fs::copy(server.file(), elsewhere.path().join("nim.db")).unwrap();
        let copy = Server::inside(elsewhere, &[]);
        assert_eq!(copy.game_count(), total);
        copy.database().assert_sound();
    }
    assert_eq!(server.log(), "");
}

/// SQLite waits for a lock by sleeping, and nothing else in the server does.
#[test]
#[ignore = "needs strace"]
fn a_checkpoint_does_not_wait_for_a_reader_and_is_made_up_for_afterwards() {
    let folder = TempDir::new().unwrap();
    let mut strace = command("/usr/bin/strace", folder.path());
    strace.args(["-D", "-f", "-o", "calls", "-e", "trace=fcntl,/sleep"]);
    let server = Server::run(strace.args([BINARY, "--listen", "127.0.0.1:0"]), folder);
    let calls = || fs::read_to_string(server.folder.path().join("calls")).unwrap();

    let reader = Database::reading(&server.file());
    let refused_locks = calls().matches("EAGAIN").count();
    play_as(&server.player(), NAME);
    eventually(|| (calls().matches("EAGAIN").count() > refused_locks + 2).then_some(()));
    play_as(&server.player(), NAME);
    assert!(log_size(&server.file()) > 0 && !calls().contains("sleep"), "{}", calls());

    drop(reader);
    wait_for_checkpoint(&server.file());
    assert_eq!(server.log(), "");
}

#[test]
fn a_deleted_name_leaves_every_file() {
    let delete_one = |player: &Player, game: &str| {
        player.press(&player.get(&format!("{game}/delete")), "delete");
    };
    for delete in [|player: &Player, _: &str| delete_all(player), delete_one] {
        let server = Server::start();
        let player = server.player();
        let game = play_as(&player, NAME);
        play_as(&server.player(), "Bystander");
        leave_a_stale_copy(&server);
        assert!(is_on_disk(&server, NAME));

        delete(&player, &game);
        eventually(|| (!is_on_disk(&server, NAME)).then_some(()));
        assert!(is_on_disk(&server, "Bystander"));
        server.database().assert_sound();
    }
}

#[test]
fn a_forgotten_players_name_leaves_every_file() {
    let server = Server::start();
    play_as(&server.player(), NAME);
    leave_a_stale_copy(&server);
    server.database().run(
        "UPDATE games SET played_at = 0; INSERT INTO clock VALUES (1, unixepoch() * 1000000, 0)",
    );
    let server = Server::inside(server.stop(), &["--forget-after-days", "30"]);
    eventually(|| (!is_on_disk(&server, NAME)).then_some(()));
}

#[test]
fn a_deleted_name_leaves_the_file_at_a_stop_that_follows_at_once() {
    let server = Server::start();
    let player = server.player();
    play_as(&player, NAME);
    leave_a_stale_copy(&server);
    delete_all(&player);
    let file = fs::read(server.stop().path().join("nim.db")).unwrap();
    assert!(!String::from_utf8_lossy(&file).contains(NAME));
}

#[test]
fn a_deleted_name_leaves_every_file_while_others_play_without_a_pause() {
    let server = Server::start();
    let (player, is_gone) = (server.player(), AtomicBool::new(false));
    play_as(&player, NAME);
    leave_a_stale_copy(&server);
    thread::scope(|scope| {
        let others = scope.spawn(|| {
            let other = server.player();
            // Bounded, in case the name stays.
            (0..5000).any(|_| play_as(&other, "Bystander").is_empty() || is_gone.load(SeqCst))
        });
        delete_all(&player);
        eventually(|| (!is_on_disk(&server, NAME)).then_some(()));
        is_gone.store(true, SeqCst);
        assert!(others.join().unwrap(), "it took a pause");
    });
}

#[test]
fn a_large_database_is_not_rebuilt_but_a_deleted_row_is_overwritten() {
    let server = Server::start();
    let player = server.player();
    server.database().run("CREATE TABLE bulk AS SELECT zeroblob(17000000); DROP TABLE bulk");
    play_as(&player, NAME);
    wait_for_checkpoint(&server.file());
    delete_all(&player);
    eventually(|| (!is_on_disk(&server, NAME)).then_some(()));
    assert!(fs::metadata(server.stop().path().join("nim.db")).unwrap().len() > 17_000_000);
}
