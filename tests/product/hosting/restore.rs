//! `nim-server restore`.

use std::collections::BTreeSet;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;

use tempfile::TempDir;

use super::{
    OTHER_USER, assert_fails_in_one_line, kept_files, kill_with_log, leave_half_changed, run_in,
    shell,
};
use crate::support::{BINARY, Database, Server, assert_has, command};

/// One game is in the server, and in `copy.db`.
fn backed_up() -> Server {
    let server = Server::start();
    server.player().start("heaps=1");
    assert!(run_in(server.folder.path(), &["backup", "copy.db"]).status.success());
    server
}

/// The server has a second game.
fn backed_up_and_played_on() -> Server {
    let server = backed_up();
    server.player().start("heaps=2");
    server
}

/// A second game is in the log of a server that was killed.
fn backed_up_and_crashed() -> TempDir {
    kill_with_log(backed_up(), |server| drop(server.player().start("heaps=2")))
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
fn what_it_replaces_is_kept_as_one_whole_file_that_can_be_piped_back() {
    for folder in [backed_up_and_played_on().stop(), backed_up_and_crashed()] {
        let said = restore(folder.path(), "copy.db");
        let [kept] = kept_files(folder.path()).try_into().unwrap();
        assert_has(&said, "Restored 1 game ");
        assert_has(&said, &format!("Kept what was there as {}\n", kept.display()));
        let (games, folder) = games_at_next_start(folder);
        assert_eq!(games, 1);

        assert!(shell(folder.path(), &format!("nim-server restore - < {kept:?}")).status.success());
        assert_eq!(games_at_next_start(folder).0, 2);
    }
}

/// Restores in a copy of `start`, with strace's `faults`. Says whether that ran to its end.
fn restore_with_faults(start: &Path, faults: &str) -> (bool, TempDir) {
    let folder = TempDir::new().unwrap();
    assert!(shell(folder.path(), &format!("cp -p {start:?}/* .")).status.success());
    let mut strace = command("/usr/bin/strace", folder.path());
    strace.arg("-f").args(faults.split(' ')).args([BINARY, "restore", "copy.db"]);
    (strace.output().unwrap().status.success(), folder)
}

#[test]
#[ignore = "needs strace"]
fn killed_at_any_step_it_leaves_the_old_games_or_the_new() {
    let half_changed = backed_up_and_played_on().stop();
    leave_half_changed(half_changed.path(), "nim.db");
    for (start, old_games) in
        [(backed_up_and_played_on().stop(), 2), (backed_up_and_crashed(), 2), (half_changed, 2001)]
    {
        let mut found = BTreeSet::new();
        for call in ["/^link", "/^rename", "/^unlink", "/truncate", "fsync", "fdatasync"] {
            for nth in 1.. {
                let kill = format!("-e inject={call}:signal=KILL:when={nth}");
                let (has_finished, folder) = restore_with_faults(start.path(), &kill);
                if has_finished {
                    break;
                }
                let (games, folder) = games_at_next_start(folder);
                if games != old_games {
                    let mut kept = Database::open(&kept_files(folder.path())[0]);
                    assert_eq!(kept.number("SELECT count(*) FROM games"), old_games, "{kill}");
                }
                found.insert(games);
            }
        }
        assert_eq!(found, [1, old_games].into());
    }
}

#[test]
#[ignore = "needs strace"]
fn it_works_on_a_filesystem_with_no_links() {
    let (has_finished, folder) =
        restore_with_faults(backed_up_and_crashed().path(), "-e inject=/^link:error=EPERM");
    let [kept] = kept_files(folder.path()).try_into().unwrap();
    assert_eq!(Database::open(&kept).number("SELECT count(*) FROM games"), 2);
    assert_eq!((has_finished, games_at_next_start(folder).0), (true, 1));
}

#[test]
fn a_hot_journal_goes_with_the_old_database_and_is_not_applied_to_the_new() {
    let folder = backed_up_and_played_on().stop();
    leave_half_changed(folder.path(), "nim.db");
    restore(folder.path(), "copy.db");
    let [kept] = kept_files(folder.path()).try_into().unwrap();
    let server = Server::inside(folder, &[]);
    server.database().assert_sound();
    assert_eq!(server.game_count(), 1);
    let mut old = Database::open(&kept);
    old.assert_sound();
    assert_eq!(old.number("SELECT count(*) FROM games"), 2001);
}

#[test]
fn a_half_changed_file_is_not_copied_until_a_server_has_undone_the_change() {
    let folder = backed_up_and_played_on().stop();
    leave_half_changed(folder.path(), "copy.db");
    for command in [&["restore", "copy.db"][..], &["backup", "-", "--database", "copy.db"]] {
        assert_fails_in_one_line(&run_in(folder.path(), command), "copy.db half made");
    }
    let folder = Server::inside(folder, &["--database", "copy.db"]).stop();
    // This leaves a journal with nothing to undo.
    Database::open(&folder.path().join("copy.db"))
        .run("PRAGMA journal_mode = PERSIST; UPDATE games SET revision = 2");
    assert!(folder.path().join("copy.db-journal").exists());
    assert_has(&restore(folder.path(), "copy.db"), "Restored 2000 games");
}

#[test]
fn another_databases_log_is_not_applied_to_a_backup_that_it_sets_aside() {
    let folder = backed_up_and_crashed();
    assert!(shell(folder.path(), "mv nim.db old.db && cp copy.db nim.db").status.success());
    restore(folder.path(), "copy.db");
    let [log, backup] = kept_files(folder.path()).try_into().unwrap();
    assert!(fs::read(backup).unwrap() == fs::read(folder.path().join("copy.db")).unwrap());
    fs::rename(log, folder.path().join("old.db-wal")).unwrap();
    assert_has(&restore(folder.path(), "old.db"), "Restored 2 games");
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
fn a_database_that_will_not_open_is_kept_as_it_was_and_it_says_so() {
    let log_is_spared = "echo ruined > nim.db";
    let schema_is_lost =
        "nim-server backup whole.db && rm nim.db-* && head -c 100 whole.db > nim.db";
    for (ruin, files) in
        [(log_is_spared, &["nim.db", "nim.db-wal"][..]), (schema_is_lost, &["nim.db"])]
    {
        let folder = backed_up_and_crashed();
        assert!(shell(folder.path(), ruin).status.success());
        let before =
            Vec::from_iter(files.iter().map(|file| fs::read(folder.path().join(file)).unwrap()));

        let said = restore(folder.path(), "copy.db");
        assert_has(&said, "What was there is damaged");
        let kept = kept_files(folder.path());
        kept.iter().for_each(|file| assert_has(&said, &file.display().to_string()));
        assert!(kept.iter().map(|file| fs::read(file).unwrap()).eq(before), "{ruin}");
        assert_eq!(games_at_next_start(folder).0, 1, "{ruin}");
    }
}

#[test]
fn it_makes_a_private_folder_where_there_is_none() {
    let folder = backed_up_and_played_on().stop();
    for (new, from) in [("a/new", "copy.db"), ("b/new", "- < copy.db")] {
        let line = format!("nim-server restore --database {new}/nim.db {from}");
        assert_has(
            &String::from_utf8_lossy(&shell(folder.path(), &line).stdout),
            "Restored 1 game ",
        );
        assert_eq!(fs::metadata(folder.path().join(new)).unwrap().mode() & 0o777, 0o700);
    }
}

#[test]
fn a_log_whose_database_was_moved_away_is_kept_for_it() {
    let folder = backed_up_and_crashed();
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
