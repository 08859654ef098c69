//! Backing up a live database, and restoring it as the docs say.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::thread;

use super::{assert_fails_in_one_line, run_in};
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
    let file = |name| folder.path().join(name);
    Database::open(&file("it's a copy.db")).assert_sound();
    let manual = include_str!("../../../docs/hosting.md");
    let recipe = manual.lines().find(|line| line.starts_with("cp ")).unwrap();
    let restore = || {
        let mut shell = command("/bin/sh", folder.path());
        shell.env("PATH", env!("PATH")).args(["-c", recipe]).output().unwrap().status.success()
    };
    // Under another name the copy is not found, and that must cost nothing.
    assert!(!restore() && file("nim.db").exists() && file("nim.db-wal").exists());
    fs::rename(file("it's a copy.db"), file(recipe.split(' ').nth(1).unwrap())).unwrap();
    assert!(restore());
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
fn a_backup_has_the_permissions_of_the_database() {
    let server = Server::start();
    fs::set_permissions(server.file(), Permissions::from_mode(0o640)).unwrap();
    assert!(run_in(server.folder.path(), &["backup", "copy.db"]).status.success());
    let copy = fs::metadata(server.folder.path().join("copy.db")).unwrap();
    assert_eq!(copy.permissions().mode() & 0o777, 0o640);
}
