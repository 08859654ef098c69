//! Starting: where it listens, and how it refuses to start.

use std::fs::{self, Permissions};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use tempfile::TempDir;

use super::{OTHER_USER, assert_fails_in_one_line, run_in, shell};
use crate::support::{BINARY, Database, Server, assert_has, command, free_port};

#[test]
fn a_taken_port_is_named_and_no_file_is_made() {
    let folder = TempDir::new().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    assert_fails_in_one_line(
        &run_in(folder.path(), &["--listen", &address]),
        &format!("cannot listen on {address}"),
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn an_unwritable_folder_or_file_is_named_with_the_uid() {
    for (read_only, named) in [
        (".", "nim.db"),
        ("nim.db", "nim.db"),
        ("nim.db-wal", "nim.db-wal"),
        ("nim.db-shm", "nim.db-shm"),
    ] {
        let folder = Server::start().kill();
        let mut command = command("/bin/sh", folder.path());
        let mut uid = rustix::process::getuid().as_raw();
        // Root can write anywhere, so it plays another user, who needs a copy of the binary in reach.
        if uid == 0 {
            uid = OTHER_USER;
            command.uid(uid);
        }
        let prepare = format!("cp {BINARY:?} . && chmod a+rwx . * && chmod a-w {read_only}");
        assert!(shell(folder.path(), &prepare).status.success());
        let output = command.args(["-c", "./nim-server --listen 127.0.0.1:0"]).output().unwrap();
        fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
        assert_fails_in_one_line(&output, &format!("{named} as uid {uid}"));
    }
    let missing = run_in(TempDir::new().unwrap().path(), &["--database", "missing/nim.db"]);
    assert_fails_in_one_line(&missing, "/missing does not exist");
}

#[test]
fn a_server_whose_first_write_fails_does_not_start() {
    let folder = Server::start().stop();
    let mut other_program = Database::open(&folder.path().join("nim.db"));
    other_program.run("BEGIN IMMEDIATE");
    assert_fails_in_one_line(&run_in(folder.path(), &[]), "database is locked");
}

#[test]
fn a_foreign_or_newer_database_is_left_untouched() {
    let folder = Server::start().stop();
    let file = |name| folder.path().join(name);
    fs::write(file("notes.db"), "Buy stones.").unwrap();
    Database::open(&file("other.db")).run("PRAGMA journal_mode = WAL; CREATE TABLE games (title)");
    Database::open(&file("nim.db")).run(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         VALUES (9999, 'future', 1, x'00', 0)",
    );
    for (name, cause) in [
        ("notes.db", "is not a nim-server database"),
        ("other.db", "is not a nim-server database"),
        ("nim.db", "was written by a newer nim-server"),
    ] {
        let before = fs::read(file(name)).unwrap();
        assert_fails_in_one_line(&run_in(folder.path(), &["--database", name]), cause);
        assert!(fs::read(file(name)).unwrap() == before, "{name} was changed");
    }
}

#[test]
fn a_bad_setting_is_refused_in_one_line_with_the_way_to_write_it() {
    let folder = TempDir::new().unwrap();
    for (flag, value, help) in [
        ("--listen", "here", "127.0.0.1:8080"),
        ("--public-url", "example.org/nim", "https://example.org/nim"),
        ("--public-url", "ftp://example.org", "https://example.org/nim"),
        ("--public-url", "https://example.org/a;b", "letters, digits"),
        ("--public-url", "https://example.org/?a", "query"),
        ("--trusted-proxy", "nginx", "172.16.0.0/12"),
        ("--forget-after-days", "0", "such as 365"),
        ("--forget-after-days", "never", "leave the setting out"),
        ("--new-games-per-minute", "1.000", "such as 1200"),
        ("--site-name", " \u{200b}", "blank"),
        ("--link", "Home=javascript:alert(1)", "mailto:"),
        ("--link", "Fine=/fine\nHome= JavaScript:alert(1)", "mailto:"),
        ("--link", "Home=data:text/html,x", "mailto:"),
        ("--link", "Home=www.example.org", "https://"),
        ("--link", "Home=//example.org", "https://"),
        ("--link", "https://example.org", "Label=URL"),
        ("--link", " =https://example.org", "Label=URL"),
        ("--link", "A=https://example.org/a,B=https://example.org/b", "a line of its own"),
        ("--link", "A=/a B=/b", "a line of its own"),
        ("--link", r"A=/a\nB=/b", "a line of its own"),
        ("--language", "tlh", "ar, de, en, es, fr, zh-Hans"),
        ("--time-zone", "Berlin", "Europe/Berlin"),
        ("--time-zone", "Etc/Unknown", "Europe/Berlin"),
    ] {
        let output = run_in(folder.path(), &[flag, value]);
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), said.lines().count()), (Some(2), 1), "{said}");
        assert_has(&said, flag);
        assert_has(&said, help);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn port_completes_an_address_and_an_empty_variable_is_unset() {
    let (folder, port) = (TempDir::new().unwrap(), free_port());
    let variables = [("PORT", &*port.to_string()), ("NIM_LISTEN", "[::]"), ("NIM_PUBLIC_URL", "")];
    let server = Server::run(command(BINARY, folder.path()).envs(variables), folder);
    assert_has(&server.greeting, &format!("http://localhost:{port}/"));
    assert_eq!(server.player().get("/healthz").body, "ok\n");
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    assert_eq!(TcpStream::connect(("::1", port)).is_ok(), has_ipv6);
    let check = command(BINARY, server.folder.path()).envs(variables).arg("healthcheck").status();
    assert!(check.unwrap().success());
    assert_eq!(server.log(), "");
}

#[test]
fn a_misspelt_variable_is_named_without_its_value_and_stops_nothing() {
    let folder = TempDir::new().unwrap();
    let misspelt = ["NIM_FORGET_AFTER_DAY", "nim_language", "NIM_PORT"];
    let mut server = command(BINARY, folder.path());
    server.envs([("NIM_LISTEN", "127.0.0.1:0"), ("NIM_LOG", ""), ("NIMBUS", "1")]);
    let server = Server::run(server.envs(misspelt.map(|name| (name, "secret"))), folder);
    let log = server.log();
    misspelt.iter().for_each(|name| assert_has(&log, name));
    assert_eq!((log.lines().count(), log.matches("NIM").count()), (1, 2), "{log}");
    assert!(!log.contains("secret"));
}

#[test]
fn the_health_check_asks_the_configured_server() {
    let public = ["--public-url", "https://example.org/nim"];
    let server = Server::with(&public);
    let args = ["healthcheck", "--listen", &server.address.to_string(), public[0], public[1]];
    assert!(run_in(server.folder.path(), &args).status.success());

    server.database().run("DROP TABLE games");
    assert_fails_in_one_line(&run_in(server.folder.path(), &args), "503");
    let page = server.player().get("/games");
    assert_eq!((page.status, page.body.contains("table")), (500, false));
    assert_has(&server.log(), "a request failed cause=a read failed");
    assert_has(&server.log(), "no such table: games");
    assert_fails_in_one_line(&run_in(server.stop().path(), &args), "not healthy");
}

/// A kernel without IPv6 refuses to make the socket. strace has this one do the same, once.
#[test]
#[ignore = "needs strace"]
fn without_ipv6_it_listens_on_ipv4() {
    let folder = TempDir::new().unwrap();
    let mut strace = command("/usr/bin/strace", folder.path());
    strace.args(["-D", "-e", "trace=socket", "-e", "inject=socket:error=EAFNOSUPPORT:when=1"]);
    let server = Server::run(strace.args([BINARY, "--listen", "[::]:0"]), folder);
    assert_eq!(server.address.ip().to_string(), "0.0.0.0");
    assert_eq!(server.player().get("/").status, 200);
}
