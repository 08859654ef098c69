//! A file that is malformed, or that a log left by another would make so.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{
    assert_fails_in_one_line, code_blocks, kept_files, kill_with_log, leave_half_changed, run_in,
    shell, try_to_start, wait_for_checkpoint,
};
use crate::support::{Database, Server, assert_has};

fn add_games(server: &Server, games: u32) {
    let player = server.player();
    (0..games).for_each(|_| assert_eq!(player.post_body("/new", "").status, 303));
}

fn with_100_games() -> Server {
    let server = Server::start();
    add_games(&server, 100);
    server
}

/// Some of the new games are then in the file, and some only in the log.
fn play_on_and_crash(server: Server) -> TempDir {
    add_games(&server, 200);
    wait_for_checkpoint(&server.file());
    kill_with_log(server, |server| add_games(server, 60))
}

fn running_copy(server: &Server) -> Vec<u8> {
    wait_for_checkpoint(&server.file());
    fs::read(server.file()).unwrap()
}

/// A folder with a copy put back, which by chance has the number of the file that it replaces.
/// Before they were numbered, every file had the same.
fn lookalike_put_back() -> (Vec<u8>, TempDir) {
    let server = with_100_games();
    let mut copy = running_copy(&server);
    let folder = play_on_and_crash(server);
    let file = folder.path().join("nim.db");
    copy[60..64].copy_from_slice(&fs::read(&file).unwrap()[60..64]);
    fs::write(file, &copy).unwrap();
    (copy, folder)
}

#[track_caller]
fn assert_starts_with_100_games(folder: TempDir) {
    let server = Server::inside(folder, &[]);
    server.database().assert_sound();
    assert_eq!(server.game_count(), 100);
    add_games(&server, 1);
}

/// Follows the advice that the refusal gives.
#[track_caller]
fn assert_refused_until_moved_away(folder: TempDir, leftover: &str) {
    let files = || ["nim.db", leftover].map(|name| fs::read(folder.path().join(name)).unwrap());
    let before = files();
    let refusal = try_to_start(folder.path());
    assert_fails_in_one_line(&refusal, &format!("{leftover} away and start again"));
    assert!(files() == before);
    assert!(
        shell(folder.path(), &format!("mv {leftover} away && ! ls *.partial")).status.success()
    );
    assert_starts_with_100_games(folder);
}

#[test]
fn a_copy_from_after_a_clean_stop_opens_whole_when_it_is_put_back_after_a_crash() {
    let folder = with_100_games().stop();
    let copy = fs::read(folder.path().join("nim.db")).unwrap();
    let folder = play_on_and_crash(Server::inside(folder, &[]));
    fs::write(folder.path().join("nim.db"), copy).unwrap();
    assert_starts_with_100_games(folder);
}

/// With so few games each table is one page, and the mixture would pass SQLite's check.
#[test]
fn a_copy_from_a_quiet_server_is_not_mixed_with_a_later_log() {
    let server = Server::start();
    let player = server.player();
    let copy = running_copy(&server);
    player.take(&player.start("heaps=1"), "A1");
    wait_for_checkpoint(&server.file());
    let folder = kill_with_log(server, |server| add_games(server, 2));
    fs::write(folder.path().join("nim.db"), copy).unwrap();

    assert!(run_in(folder.path(), &["backup", "copy.db"]).status.success());
    let mut backup = Database::open(&folder.path().join("copy.db"));
    let server = Server::inside(folder, &[]);
    assert_eq!((server.game_count(), backup.number("SELECT count(*) FROM games")), (0, 0));
    assert_has(&server.log(), "belongs to the database that was here before");
}

#[test]
fn any_other_copy_that_the_log_would_damage_is_refused_unharmed() {
    for has_index in [true, false] {
        let (_, folder) = lookalike_put_back();
        if !has_index {
            fs::remove_file(folder.path().join("nim.db-shm")).unwrap();
        }
        assert_refused_until_moved_away(folder, "nim.db-wal");
    }
}

#[test]
fn a_copy_that_a_journal_would_damage_is_refused_unharmed() {
    let folder = with_100_games().stop();
    let copy = fs::read(folder.path().join("nim.db")).unwrap();
    leave_half_changed(folder.path(), "nim.db");
    fs::write(folder.path().join("nim.db"), copy).unwrap();
    assert_refused_until_moved_away(folder, "nim.db-journal");
}

#[test]
fn a_restore_does_not_merge_the_log_into_such_a_copy_either() {
    let (copy, folder) = lookalike_put_back();
    fs::write(folder.path().join("copy.db"), &copy).unwrap();
    assert!(run_in(folder.path(), &["restore", "copy.db"]).status.success());
    let [kept, _log] = kept_files(folder.path()).try_into().unwrap();
    assert!(fs::read(kept).unwrap() == copy);
    assert_starts_with_100_games(folder);
}

/// Overwrites the first page of a table or an index.
fn scribble_on(file: &Path, name: &str) {
    let sql = format!("SELECT rootpage - 1 FROM sqlite_schema WHERE name = '{name}'");
    let page = Database::open(file).number(&sql);
    let dd = format!("yes | dd of=nim.db bs=4096 seek={page} count=1 conv=notrunc iflag=fullblock");
    assert!(shell(file.parent().unwrap(), &dd).status.success());
}

#[test]
fn a_malformed_database_is_refused_unharmed_however_the_server_ended() {
    for end in [Server::stop, Server::kill] {
        let folder = end(with_100_games());
        let file = folder.path().join("nim.db");
        scribble_on(&file, "progress");
        let before = fs::read(&file).unwrap();
        assert_fails_in_one_line(&try_to_start(folder.path()), "restore an earlier backup");
        assert!(fs::read(&file).unwrap() == before);
    }
}

#[test]
#[ignore = "needs sqlite3"]
fn with_no_backup_the_docs_recipe_saves_the_games() {
    let folder = with_100_games().stop();
    scribble_on(&folder.path().join("nim.db"), "progress");
    let recipe = code_blocks(include_str!("../../../docs/faults.md")).next().unwrap();
    let output = shell(folder.path(), &format!("{recipe}\nnim-server restore saved.db"));
    assert!(output.status.success(), "{output:?}");
    assert_starts_with_100_games(folder);
}

#[test]
fn a_server_that_runs_into_damage_saves_nothing_more_and_is_never_healthy_again() {
    // A read, the batched read of one game, and a write.
    for (damaged, meeting) in [("progress", "/learn"), ("games", "game"), ("scores", "take")] {
        let server = Server::start();
        let player = server.player();
        let game = player.start("heaps=1");
        let take = game.press("take").with("move", "A1");
        wait_for_checkpoint(&server.file());
        scribble_on(&server.file(), damaged);
        // Another program's write makes each connection drop the pages that it has cached.
        server.database().run("CREATE TABLE other (anything)");

        let met = match meeting {
            "take" => player.send(&take),
            "game" => player.get(&game.path),
            path => player.get(path),
        };
        assert_eq!(met.status, 503, "{damaged}");
        assert_eq!(player.get("/healthz").status, 503, "{damaged}");
        assert_eq!(player.post_body("/new", "").status, 503, "{damaged}");
        assert_has(&server.log(), "the database is damaged; stop the server");
        assert_fails_in_one_line(&try_to_start(server.stop().path()), "is damaged");
    }
}

/// The quick check of a cleanly closed file would pass it.
#[test]
fn a_restart_does_not_hide_an_index_that_a_write_has_found_wrong() {
    let server = Server::start();
    let player = server.player();
    let take = player.start("heaps=3").press("take").with("move", "A1");
    let folder = server.stop();
    let file = folder.path().join("nim.db");
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'games_by_player'";
    let page = usize::try_from(Database::open(&file).number(sql)).unwrap();
    let mut bytes = fs::read(&file).unwrap();
    bytes[page * 4096 - 1] ^= 1;
    fs::write(&file, bytes).unwrap();

    let server = Server::inside(folder, &[]);
    assert_eq!(player.at(&server).send(&take).status, 503);
    assert_fails_in_one_line(&try_to_start(server.stop().path()), "games_by_player");
}
