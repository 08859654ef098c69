//! Backing up a live database.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::thread;

use super::{assert_fails_in_one_line, kill_with_log, run_in, shell};
use crate::support::{BINARY, Database, Seat, Server, Status, command, eventually};

#[test]
fn a_backup_under_load_restores_every_game_finished_before_it() {
    let server = Server::start();
    let (player, won) = (server.player(), AtomicU32::new(0));
    player.get("/");
    let (before, after) = thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..40 {
                    player.take(&player.start("heaps=1&opponent=easy"), "A1");
                    won.fetch_add(1, SeqCst);
                }
            });
        }
        let before = eventually(|| Some(won.load(SeqCst)).filter(|&won| won >= 20));
        assert!(run_in(server.folder.path(), &["backup", "it's a copy.db"]).status.success());
        (before, won.load(SeqCst))
    });

    let folder = server.kill();
    Database::open(&folder.path().join("it's a copy.db")).assert_sound();
    assert!(run_in(folder.path(), &["restore", "it's a copy.db"]).status.success());
    let server = Server::inside(folder, &[]);
    let player = player.at(&server);
    let restored = u32::try_from(server.database().number("SELECT won FROM scores")).unwrap();
    assert!((before..=after + 4).contains(&restored), "{before} {restored} {after}");
    assert_eq!(player.get("/games").listed_games().len(), 20);
    let end = player.take(&player.start("heaps=1"), "A1");
    assert_eq!(player.game(&end).status, Status::Won(Seat::A));
}

#[test]
fn a_backup_never_overwrites_and_never_invents_a_database() {
    let folder = Server::start().stop();
    fs::write(folder.path().join("empty"), "").unwrap();
    for taken in ["nim.db", "empty"] {
        let before = fs::read(folder.path().join(taken)).unwrap();
        assert_fails_in_one_line(&run_in(folder.path(), &["backup", taken]), "already exists");
        assert!(fs::read(folder.path().join(taken)).unwrap() == before);
    }
    // SQLite would apply it to the new copy.
    fs::write(folder.path().join("old.db-journal"), "left behind").unwrap();
    assert_fails_in_one_line(
        &run_in(folder.path(), &["backup", "old.db"]),
        "-journal already exists",
    );
    let output = run_in(folder.path(), &["backup", "copy.db", "--database", "missing.db"]);
    assert_fails_in_one_line(&output, "cannot read the database");
    assert!(!folder.path().join("missing.db").exists() && !folder.path().join("copy.db").exists());
    assert!(run_in(folder.path(), &["backup", "copy.db"]).status.success());
}

#[test]
fn a_backup_that_is_cut_short_leaves_nothing_to_restore() {
    let server = Server::start();
    // The kernel kills it part-way, at the first write past a few kilobytes.
    let script = r#"ulimit -c 0; ulimit -f 16; exec "$0" backup copy.db"#;
    let status = command("/bin/sh", server.folder.path()).args(["-c", script, BINARY]).status();
    assert_eq!(status.unwrap().signal(), Some(rustix::process::Signal::XFSZ.as_raw()));
    assert!(!server.folder.path().join("copy.db").exists());
    assert!(run_in(server.folder.path(), &["backup", "copy.db"]).status.success());
}

#[test]
fn a_damaged_database_makes_no_backup() {
    let server = Server::start();
    server.player().start("heaps=3");
    let folder = server.stop();
    let file = |name| folder.path().join(name);
    let whole = fs::read(file("nim.db")).unwrap();
    let mut damaged =
        Vec::from([1, 2000, 4096, 20_000].map(|cut| whole[..whole.len() - cut].to_vec()));
    // A row that its index does not agree with, which SQLite copies without a word.
    let player = Database::open(&file("nim.db")).run("SELECT player FROM games").remove(0);
    let player: Vec<u8> = sqlx::Row::get(&player, 0);
    let mut flipped = whole.clone();
    flipped[whole.windows(16).position(|bytes| bytes == player).unwrap()] ^= 1;
    damaged.push(flipped);

    for bytes in damaged {
        fs::write(file("nim.db"), bytes).unwrap();
        assert_fails_in_one_line(&run_in(folder.path(), &["backup", "copy.db"]), "is damaged");
        let piped = run_in(folder.path(), &["backup", "-"]);
        assert_fails_in_one_line(&piped, "is damaged");
        assert!(piped.stdout.is_empty() && !file("copy.db").exists());
    }
}

#[test]
fn a_backup_passes_over_the_log_of_a_database_that_was_replaced() {
    let server = Server::start();
    server.player().start("heaps=1");
    assert!(run_in(server.folder.path(), &["backup", "first.db"]).status.success());
    let folder = kill_with_log(server, |server| drop(server.player().start("heaps=2")));
    let output = shell(folder.path(), "mv first.db nim.db && nim-server backup second.db");
    assert!(output.status.success(), "{output:?}");
    let mut copy = Database::open(&folder.path().join("second.db"));
    assert_eq!(copy.rows("SELECT heaps FROM games"), ["1"]);
}

#[test]
#[ignore = "needs root, to mount a small disk"]
fn a_backup_can_be_piped_from_a_full_disk() {
    let server = Server::start();
    server.player().start("heaps=3");
    let folder = server.stop();
    let script = "mkdir data && unshare --mount sh -ec 'mount -t tmpfs -o size=1m none data
        cp nim.db data; cat /dev/zero > data/filler || true
        nim-server backup - --database data/nim.db > copy.db'";
    let output = shell(folder.path(), script);
    assert!(output.status.success(), "{output:?}");
    let mut copy = Database::open(&folder.path().join("copy.db"));
    assert_eq!(copy.rows("SELECT heaps FROM games"), ["3"]);
}

#[test]
fn a_backup_of_a_stopped_server_leaves_no_file_beside_the_database() {
    let folder = Server::start().stop();
    assert!(
        shell(folder.path(), "nim-server backup a.db && nim-server backup - > b.db")
            .status
            .success()
    );
    assert_eq!(shell(folder.path(), "ls").stdout, b"a.db\nb.db\nlog\nnim.db\n");
}

#[test]
#[ignore = "needs root, to mount a folder read-only"]
fn a_backup_works_from_a_read_only_folder_however_the_server_ended() {
    let with_game = || {
        let server = Server::start();
        server.player().start("heaps=3");
        server
    };
    let crash = || kill_with_log(Server::start(), |server| drop(server.player().start("heaps=3")));
    let (running, stopped) = (with_game(), with_game().stop());
    let (killed, without_index) = (crash(), crash());
    fs::remove_file(without_index.path().join("nim.db-shm")).unwrap();
    for source in [&running.folder, &stopped, &killed, &without_index] {
        let target = tempfile::TempDir::new().unwrap();
        let script = format!(
            "mkdir data && unshare --mount sh -ec 'mount --bind -o ro {:?} data
             export NIM_DATABASE=data/nim.db; nim-server backup a.db; nim-server backup - > b.db'",
            source.path()
        );
        let output = shell(target.path(), &script);
        assert!(output.status.success(), "{output:?}");
        for copy in ["a.db", "b.db"] {
            assert_eq!(
                Database::open(&target.path().join(copy)).rows("SELECT heaps FROM games"),
                ["3"]
            );
        }
    }
}
