//! A database that cannot be written for a while.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::thread;

use tempfile::TempDir;

use super::small_disk::SmallDisk;
use super::{assert_fails_in_one_line, log_size, run_in, try_to_start};
use crate::compatibility::{DUMP_0_1, assert_every_game_reads_as_it_was_left};
use crate::support::{Database, Server, assert_has};

/// Play must stop with a clear word between `fail` and `mend`, and go on by itself afterwards.
fn play_through(server: &Server, fail: impl FnOnce(), mend: impl FnOnce()) {
    let player = server.player();
    let mut page = player.start("heaps=100&opponent=local");
    fail();
    // The last page of the file may have room for a few moves more.
    let (form, refused) = loop {
        let form = page.press("take").with("move", "A1");
        match player.send(&form) {
            answer if answer.status == 303 => page = player.get(&page.path),
            answer => break (form, answer),
        }
    };
    assert_eq!((refused.status, refused.header("retry-after")), (503, "2"));
    assert!(refused.has("[role=alert]"));
    assert_eq!((refused.moves(), refused.chosen_move()), (page.moves(), Some("A1")));
    let stones = player.game(&page).heaps[0];
    let setup = player.send(&player.get("/new?heaps=6,6,6").press("start"));
    assert_eq!((setup.status, setup.field("custom")), (503, "6 6 6"));
    let newcomer = server.player();
    newcomer.send(&newcomer.get("/games/delete").press("delete"));
    assert_eq!(player.get("/healthz").status, 503);
    assert_has(&server.log(), "a change was not saved");

    mend();
    assert_eq!(player.get("/healthz").status, 200);
    assert_eq!(player.game(&player.submit(&form)).heaps, [stones - 1]);
}

#[test]
fn a_lock_held_by_another_process() {
    let server = Server::start();
    let other = std::cell::RefCell::new(server.database());
    let run = |sql| drop(other.borrow_mut().run(sql));
    play_through(&server, || run("BEGIN EXCLUSIVE"), || run("ROLLBACK"));
}

#[test]
fn a_lasting_failure_is_logged_once() {
    let server = Server::start();
    let player = server.player();
    let take = player.start("heaps=3").press("take").with("move", "A1");
    server
        .database()
        .run("CREATE TRIGGER fail BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'no'); END");
    for _ in 0..50 {
        assert_eq!(player.send(&take).status, 503);
    }
    assert_eq!(server.log().lines().count(), 1);
}

#[test]
fn a_stop_while_another_process_reads_says_to_keep_the_log() {
    let server = Server::start();
    let _reader = Database::reading(&server.file());
    server.player().start("heaps=3");
    assert_has(
        &fs::read_to_string(server.stop().path().join("log")).unwrap(),
        "-wal file: keep it",
    );
}

#[test]
#[ignore = "needs root, to mount a small disk"]
fn a_full_disk_during_play_and_backup() {
    let disk = SmallDisk::mount();
    let server = Server::with(&["--database", &disk.file()]);
    let server_database = || Database::open(disk.file().as_ref());
    for room in [0, 4096, 8192] {
        let fill = || {
            // The server would find room in its own log, and play on.
            server_database().run("PRAGMA wal_checkpoint(TRUNCATE)");
            disk.fill_but(room);
        };
        play_through(&server, fill, || disk.free());
    }

    disk.fill_but(8192);
    assert_fails_in_one_line(&run_in(disk.path(), &["backup", "copy.db"]), "cannot write the copy");
    let files = fs::read_dir(disk.path()).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(
        BTreeSet::from_iter(files),
        ["filler", "nim.db", "nim.db-shm", "nim.db-wal"].map(Into::into).into()
    );
}

#[test]
#[ignore = "needs root, to mount a small disk"]
fn the_log_never_takes_the_last_of_a_nearly_full_disk() {
    for room in [None, Some(300 * 1024)] {
        let disk = SmallDisk::mount();
        let server = Server::with(&["--database", &disk.file()]);
        room.into_iter().for_each(|room| disk.fill_but(room));
        let player = server.player();
        for _ in 0..50 {
            let game = player.start("heaps=20&opponent=local").path;
            for revision in 1..=20 {
                let take = format!("action=take&move=A1&revision={revision}");
                assert_eq!(player.post_body(&game, take).status, 303);
            }
        }
        assert_eq!(server.log(), "");
    }
}

#[test]
#[ignore = "needs root, to mount a small disk"]
fn a_full_disk_at_any_point_of_making_a_database() {
    for room in (0..=64 * 1024).step_by(8192) {
        let disk = SmallDisk::mount();
        disk.fill_but(room);
        assert_fails_in_one_line(&run_in(disk.path(), &[]), "check that the disk has room");
        disk.free();
        let server = Server::with(&["--database", &disk.file()]);
        let player = server.player();
        assert_eq!(player.game(&player.take(&player.get("/"), "A1")).heaps[0], 0);
    }
}

#[test]
#[ignore = "needs root, to mount a small disk"]
fn a_full_disk_at_any_point_of_an_upgrade_leaves_the_old_database_whole() {
    for room in (0..).step_by(8192) {
        let disk = SmallDisk::mount();
        let open = || Database::open(disk.file().as_ref());
        open().run(&format!("{DUMP_0_1} PRAGMA journal_mode = WAL"));
        let schema = open().rows("SELECT sql FROM sqlite_schema");
        disk.fill_but(room);
        let start = try_to_start(disk.path());
        disk.free();

        let is_upgraded = open().number("SELECT max(version) FROM _sqlx_migrations") > 1;
        if !is_upgraded {
            assert_fails_in_one_line(&start, "check that the disk has room");
            assert_eq!(open().rows("SELECT sql FROM sqlite_schema"), schema, "{room} bytes");
        }
        let folder = TempDir::new().unwrap();
        fs::copy(disk.file(), folder.path().join("nim.db")).unwrap();
        assert_every_game_reads_as_it_was_left(folder);
        if is_upgraded {
            // The log's index takes the first 32 KiB, and only then does the migration write.
            assert!(room > 48 * 1024, "the disk never filled in the middle");
            return;
        }
    }
}

#[test]
fn readers_and_dropped_connections_neither_lock_the_database_nor_grow_its_log() {
    let server = Server::start();
    let churn = || {
        let player = server.player();
        let game = player.take(&player.start("heaps=9&opponent=local"), "A1");
        let cookie = player.cookie.lock().unwrap().clone();
        let mut largest = 0;
        for revision in 2..402 {
            let action = if revision % 2 == 0 { "undo" } else { "redo" };
            let body = format!("revision={revision}&action={action}");
            let head = format!(
                "POST {} HTTP/1.1\r\nCookie: {cookie}\r\nContent-Length: {}",
                game.path,
                body.len()
            );
            // First a browser that leaves without waiting, then the same click again.
            let mut leaver = std::net::TcpStream::connect(server.address).unwrap();
            leaver.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
            drop(leaver);
            assert_eq!(player.post_body(&game.path, body).status, 303);
            assert_eq!(player.get(&format!("{}/text", game.path)).status, 200);
            largest = largest.max(log_size(&server.file()));
        }
        largest
    };
    let largest =
        thread::scope(|scope| [(); 4].map(|()| scope.spawn(churn)).map(|run| run.join().unwrap()));
    assert!(largest.iter().all(|&size| size < 8 << 20), "{largest:?}");
    assert_eq!(server.database().number("SELECT sum(revision) FROM games"), 4 * 402);
    assert_eq!(server.log(), "");
}
