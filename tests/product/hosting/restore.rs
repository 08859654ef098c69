//! `nim-server restore`.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;

use tempfile::TempDir;

use super::{OTHER_USER, assert_fails_in_one_line, kept_files, run_in, shell};
use crate::support::{Database, Server, assert_has};

/// One game is in `copy.db`, and two are in the server.
fn backed_up_and_played_on() -> Server {
    let server = Server::start();
    server.player().start("heaps=1");
    assert!(run_in(server.folder.path(), &["backup", "copy.db"]).status.success());
    server.player().start("heaps=2");
    server
}

fn games_at_next_start(folder: TempDir) -> (i64, TempDir) {
    let server = Server::inside(folder, &[]);
    (server.game_count(), server.stop())
}

#[track_caller]
fn restore(folder: &Path, file: &str) -> String {
    let output = run_in(folder, &["restore", file]);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn what_it_replaces_is_kept_with_its_log_and_can_be_restored_in_turn() {
    for end in [Server::stop, Server::kill] {
        let folder = end(backed_up_and_played_on());
        let said = restore(folder.path(), "copy.db");
        let kept = kept_files(folder.path()).remove(0).display().to_string();
        assert_has(&said, "Restored 1 game ");
        assert_has(&said, &kept);
        let (games, folder) = games_at_next_start(folder);
        assert_eq!(games, 1);

        restore(folder.path(), &kept);
        assert_eq!(games_at_next_start(folder).0, 2);
    }
}

#[test]
fn it_refuses_while_a_server_has_the_database() {
    let server = backed_up_and_played_on();
    assert_fails_in_one_line(
        &run_in(server.folder.path(), &["restore", "copy.db"]),
        "stop that first",
    );
    server.player().start("heaps=3");
    assert_eq!(games_at_next_start(server.stop()).0, 3);
}

#[test]
fn a_copy_that_is_no_good_changes_nothing() {
    let folder = backed_up_and_played_on().stop();
    let file = |name| folder.path().join(name);
    let (copy, before) = (fs::read(file("copy.db")).unwrap(), fs::read(file("nim.db")).unwrap());
    fs::write(file("empty.db"), "").unwrap();
    fs::write(file("notes.db"), "Buy stones.").unwrap();
    fs::write(file("short.db"), &copy[..copy.len() - 10]).unwrap();
    fs::write(file("half.db"), &copy[..16 * 1024]).unwrap();
    fs::write(file("newer.db"), &copy).unwrap();
    Database::open(&file("newer.db")).run("UPDATE _sqlx_migrations SET version = version + 9000");

    for (name, cause) in [
        ("empty.db", "is damaged"),
        ("notes.db", "is not a nim-server database"),
        ("short.db", "is damaged"),
        ("half.db", "is damaged"),
        ("newer.db", "was written by a newer"),
    ] {
        assert_fails_in_one_line(
            &run_in(folder.path(), &["restore", name]),
            &format!("{name} {cause}"),
        );
        let piped = shell(folder.path(), &format!("nim-server restore - < {name}"));
        assert_fails_in_one_line(&piped, &format!("the input {cause}"));
    }
    assert_fails_in_one_line(&run_in(folder.path(), &["restore", "typo.db"]), "cannot read");
    assert!(fs::read(file("nim.db")).unwrap() == before);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 8, "no file is left behind");
}

#[test]
fn it_replaces_a_database_that_is_past_reading_or_missing() {
    for ruin in ["echo ruined > nim.db", "rm nim.db"] {
        let folder = backed_up_and_played_on().kill();
        assert!(shell(folder.path(), ruin).status.success());
        restore(folder.path(), "copy.db");
        assert_eq!(games_at_next_start(folder).0, 1, "{ruin}");
    }
}

#[test]
fn a_log_whose_database_was_moved_away_is_kept_for_it() {
    let folder = backed_up_and_played_on().kill();
    let file = |name| folder.path().join(name);
    fs::rename(file("nim.db"), file("old.db")).unwrap();
    assert_has(&restore(folder.path(), "copy.db"), "Only a log was there");

    let [log] = kept_files(folder.path()).try_into().unwrap();
    fs::rename(log, file("old.db-wal")).unwrap();
    assert_has(&restore(folder.path(), "old.db"), "Restored 2 games");
}

#[test]
fn it_follows_a_link_to_a_lost_file_and_says_that_none_was_there() {
    let folder = backed_up_and_played_on().stop();
    assert!(shell(folder.path(), "mkdir disk && ln -sf disk/real.db nim.db").status.success());
    assert_has(&restore(folder.path(), "copy.db"), "/disk/real.db\nNo database was there");
    assert!(folder.path().join("nim.db").is_symlink());
    assert_eq!(games_at_next_start(folder).0, 1);
}

#[test]
fn a_pipe_may_be_given_by_name() {
    let folder = backed_up_and_played_on().stop();
    let output = shell(folder.path(), "cat copy.db | nim-server restore /dev/stdin");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(games_at_next_start(folder).0, 1);
}

#[test]
fn a_backup_can_be_piped_from_a_running_server_to_a_new_folder() {
    let (server, new) = (backed_up_and_played_on(), TempDir::new().unwrap());
    let pipe = format!("nim-server backup - --database {:?} | nim-server restore -", server.file());
    assert!(shell(new.path(), &pipe).status.success());
    assert_eq!(fs::read_dir(new.path()).unwrap().count(), 1);
    assert_eq!(games_at_next_start(new).0, 2);
}

#[test]
#[ignore = "needs root, to give files away"]
fn root_restores_for_the_servers_user() {
    let folder = backed_up_and_played_on().stop();
    let database = folder.path().join("nim.db");
    chown(&database, Some(OTHER_USER), Some(OTHER_USER)).unwrap();
    fs::set_permissions(&database, Permissions::from_mode(0o640)).unwrap();
    restore(folder.path(), "copy.db");
    let restored = fs::metadata(database).unwrap();
    assert_eq!((restored.uid(), restored.mode() & 0o777), (OTHER_USER, 0o640));
}
