//! The database's files moved, deleted or replaced under a running server.

use std::fs;
use std::path::Path;

use rustix::process::Signal;

use super::{kept_files, kill_with_log, run_in, shell};
use crate::support::{Database, Player, Server, Submission, assert_has, eventually};

/// A server with 300 games in `b.db`, 300 more since, and a move ready to send.
fn backed_up_and_played_on() -> (Server, Player, Submission) {
    let server = Server::start();
    let player = server.player();
    let take = player.start("heaps=3").press("take").with("move", "A1");
    let add = |games| (0..games).for_each(|_| assert_eq!(player.post_body("/new", "").status, 303));
    add(299);
    assert!(run_in(server.folder.path(), &["backup", "b.db"]).status.success());
    add(300);
    (server, player, take)
}

#[track_caller]
fn assert_whole(file: &Path, games: i64) {
    let mut database = Database::open(file);
    database.assert_sound();
    assert_eq!(database.number("SELECT count(*) FROM games"), games, "{file:?}");
    assert_eq!(database.number("SELECT sum(played) FROM games"), 0, "a refused move was stored");
}

#[test]
fn nothing_more_is_acknowledged_and_both_files_stay_whole() {
    // The slip, where the old games then are, and how many the next start finds.
    for (slip, old_file, found) in [
        ("cp b.db n.db && mv n.db nim.db", None, 300),
        ("mv nim.db old.db && cp b.db nim.db", Some("old.db"), 300),
        ("mv nim.db old.db && ln -s b.db nim.db", Some("old.db"), 300),
        ("rm nim.db nim.db-wal nim.db-shm", None, 0),
        ("rm nim.db-wal", Some("nim.db"), 600),
        ("rm nim.db-shm", Some("nim.db"), 600),
    ] {
        let (server, player, take) = backed_up_and_played_on();
        assert!(shell(server.folder.path(), slip).status.success());
        assert_eq!(player.send(&take).status, 503, "{slip}");
        assert_eq!(player.get("/healthz").status, 503, "{slip}");
        assert_has(&server.log(), "moved, deleted or replaced; restart");

        let server = Server::inside(server.stop(), &[]);
        assert_whole(&server.file(), found);
        let folder = server.folder.path();
        assert_whole(
            &old_file.map_or_else(|| kept_files(folder).remove(0), |f| folder.join(f)),
            600,
        );
    }
}

#[test]
fn it_is_noticed_with_no_request_and_putting_the_file_back_changes_nothing() {
    let (server, player, take) = backed_up_and_played_on();
    let old = server.folder.path().join("old.db");
    fs::rename(server.file(), &old).unwrap();
    eventually(|| server.log().contains("moved, deleted or replaced").then_some(()));
    fs::rename(&old, server.file()).unwrap();
    assert_eq!(player.send(&take).status, 503);
    assert_whole(&server.stop().path().join("nim.db"), 600);
}

#[test]
fn it_is_noticed_at_a_stop_that_follows_at_once() {
    let (server, ..) = backed_up_and_played_on();
    server.process.signal(Signal::STOP);
    assert!(shell(server.folder.path(), "mv nim.db old.db && cp b.db nim.db").status.success());
    server.process.signal(Signal::TERM);
    server.process.signal(Signal::CONT);
    let folder = server.stop();
    assert_whole(&folder.path().join("nim.db"), 300);
    assert_whole(&folder.path().join("old.db"), 600);
}

#[test]
fn a_log_left_by_a_crash_is_not_applied_to_a_backup_put_in_its_place() {
    let folder = kill_with_log(backed_up_and_played_on().0, |server| {
        server.player().start("heaps=3");
    });
    assert!(shell(folder.path(), "mv nim.db old.db && cp b.db nim.db").status.success());
    let server = Server::inside(folder, &[]);
    assert_whole(&server.file(), 300);
    assert_has(&server.log(), "belongs to the database that was here before");

    let folder = server.folder.path();
    fs::rename(&kept_files(folder)[0], folder.join("old.db-wal")).unwrap();
    assert_whole(&folder.join("old.db"), 601);
}
