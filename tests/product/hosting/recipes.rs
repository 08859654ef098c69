//! The commands of docs/backups.md, read from that page and run as they stand.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Output;

use tempfile::TempDir;

use super::env_file::compose_service;
use super::small_disk::SmallDisk;
use super::{OTHER_USER, code_blocks, shell, wait_for_checkpoint};
use crate::support::{BINARY, Database, Server, command};

const MANUAL: &str = include_str!("../../../docs/backups.md");
const STAND_INS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/host");

/// A folder that stands for a machine's root, with nim-server installed and never started.
struct Machine {
    root: TempDir,
    /// The container's, which has the image's mode.
    volume: PathBuf,
}

impl Machine {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        let install = format!(
            "mkdir -p usr/local/bin etc/cron.d etc/systemd/system var/lib && mkdir -m 1777 volume
             cp {BINARY:?} {STAND_INS:?}/* usr/local/bin"
        );
        assert!(shell(root.path(), &install).status.success());
        fs::set_permissions(root.path(), Permissions::from_mode(0o755)).unwrap();
        Self { volume: root.path().join("volume"), root }
    }

    fn file(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    fn try_run(&self, script: &str) -> Output {
        let path = format!("{}:{}", self.file("usr/local/bin").display(), env!("PATH"));
        let mut shell = command("/bin/sh", self.root.path());
        shell.env("PATH", path).env("ROOT", self.root.path()).env("VOLUME", &self.volume);
        shell.env("CONTAINER_USER", OTHER_USER.to_string()).args(["-ec", script]).output().unwrap()
    }

    #[track_caller]
    fn run(&self, script: &str) {
        let output = self.try_run(script);
        assert!(output.status.success(), "{script}\n{output:?}");
    }

    /// The block under `heading` that has `word` in it, with its paths moved under the root.
    #[track_caller]
    fn recipe(&self, heading: &str, word: &str) -> String {
        let section = MANUAL.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
        let mut script = code_blocks(section).find(|block| block.contains(word)).expect(word);
        for top in ["usr", "etc", "var"] {
            let moved = self.file(top).display().to_string();
            for before in [' ', '='] {
                script = script.replace(&format!("{before}/{top}/"), &format!("{before}{moved}/"));
            }
        }
        script
    }

    #[track_caller]
    fn follow(&self, heading: &str, word: &str) {
        self.run(&self.recipe(heading, word));
    }

    fn start_unit(&self) -> Server {
        let database = self.file("var/lib/nim-server/nim.db");
        fs::create_dir_all(database.parent().unwrap()).unwrap();
        Server::with(&["--database", database.to_str().unwrap()])
    }

    fn start_container(&self) -> Server {
        let mut server = command(self.file("usr/local/bin/nim-server"), &self.volume);
        server.uid(OTHER_USER).gid(OTHER_USER).env("NIM_LISTEN", "127.0.0.1:0");
        Server::run(&mut server, TempDir::new().unwrap())
    }

    fn nightly_backups(&self) -> Vec<PathBuf> {
        let files = self.file("var/backups/nim").read_dir().unwrap();
        let mut files = Vec::from_iter(files.map(|file| file.unwrap().path()));
        files.retain(|file| file.extension().is_some());
        files.sort();
        files
    }
}

fn games_in(file: &Path) -> i64 {
    Database::open(file).number("SELECT count(*) FROM games")
}

/// `word` picks the docs' blocks. `spoil` makes the next backup fail.
fn assert_a_failed_backup_spares_the_last(
    start: fn(&Machine) -> Server,
    word: &str,
    spoil: fn(&Machine, Server),
) {
    let machine = Machine::new();
    let (server, backup) = (start(&machine), machine.file("backup.db"));
    for games in 1..=2 {
        server.player().start("heaps=3");
        machine.follow("Making one", word);
        assert_eq!((games_in(&backup), backup.metadata().unwrap().mode() & 0o777), (games, 0o600));
    }
    spoil(&machine, server);
    // As it is typed, in a shell that goes on after a failure.
    let failed = machine.try_run(&format!("set +e\n{}", machine.recipe("Making one", word)));
    assert_eq!((failed.status.success(), games_in(&backup)), (false, 2));
}

#[test]
fn a_failed_backup_of_a_unit_spares_the_last() {
    assert_a_failed_backup_spares_the_last(Machine::start_unit, "sudo", |machine, server| {
        server.stop();
        fs::write(machine.file("var/lib/nim-server/nim.db"), "ruined").unwrap();
    });
}

#[test]
#[ignore = "needs root, to play another user"]
fn a_failed_backup_of_a_container_spares_the_last() {
    let stop = |_: &Machine, server: Server| drop(server.stop());
    assert_a_failed_backup_spares_the_last(Machine::start_container, "docker", stop);
}

#[test]
#[ignore = "needs root, to mount a small disk, and docker-compose"]
fn under_compose_a_full_volume_can_be_backed_up() {
    let disk = SmallDisk::mount();
    let machine = Machine { volume: disk.path().into(), ..Machine::new() };
    let server = machine.start_container();
    server.player().start("heaps=3");
    // A checkpoint would make room.
    let _reader = Database::reading(disk.file().as_ref());
    disk.fill_but(0);
    assert!(!machine.try_run(&machine.recipe("Making one", "docker")).status.success());

    for folder in compose_service(None)["tmpfs"].as_array().unwrap() {
        machine.run(&format!("mkdir -m 1777 container-{}", &folder.as_str().unwrap()[1..]));
    }
    machine.follow("Making one", "docker");
    assert_eq!(games_in(&machine.file("backup.db")), 1);
}

/// `stop` is the line that stops the old server, and `word` picks the docs' blocks.
fn assert_the_last_move_reaches(
    new: &Machine,
    start: fn(&Machine) -> Server,
    stop: &str,
    word: &str,
) {
    let old = Machine::new();
    let server = start(&old);
    let player = server.player();
    let game = player.start("heaps=3,4&opponent=local");
    let recipe = old.recipe("Moving to a new machine", word);
    let (before, after) = recipe.split_once(stop).unwrap();
    old.run(before);
    let game = player.take(&game, "B1");
    server.stop();
    old.run(&format!("{stop}{after}"));
    if word == "systemctl" {
        old.follow("Making one", "sudo");
    }

    fs::rename(old.file("backup.db"), new.file("backup.db")).unwrap();
    new.follow("Restoring one", word);
    let server = start(new);
    let player = player.at(&server);
    assert_eq!(player.game(&player.take(&game, "A1")).heaps, [2, 3]);
}

#[test]
fn a_unit_moves_to_a_machine_where_it_has_never_started() {
    let stop = "sudo systemctl disable --now nim-server";
    assert_the_last_move_reaches(&Machine::new(), Machine::start_unit, stop, "systemctl");
}

#[test]
#[ignore = "needs root, to play another user"]
fn a_container_under_another_user_moves_to_a_new_machine() {
    let new = Machine::new();
    new.start_container().stop();
    assert_the_last_move_reaches(&new, Machine::start_container, "docker stop nim", "docker");
}

/// After a first night, with a server that has one game in `database`.
fn assert_the_last_seven_are_kept(machine: &Machine, database: &Path, each_night: &str) {
    let [first] = machine.nightly_backups().try_into().unwrap();
    assert_eq!((games_in(&first), fs::metadata(&first).unwrap().mode() & 0o777), (1, 0o600));

    let earlier = |day| first.with_file_name(format!("nim-2020-01-0{day}.db"));
    fs::remove_file(&first).unwrap();
    (1..=9).for_each(|day| fs::write(earlier(day), "").unwrap());
    machine.run(each_night);
    let kept = machine.nightly_backups();
    assert_eq!(kept[..6], [4, 5, 6, 7, 8, 9].map(earlier));
    assert_eq!((kept.len(), games_in(&kept[6])), (7, 1));

    fs::write(database, "ruined").unwrap();
    assert!(!machine.try_run(each_night).status.success());
    assert_eq!((machine.nightly_backups(), games_in(&kept[6])), (kept, 1));
}

#[test]
#[ignore = "needs systemd-analyze"]
fn a_timer_backs_up_a_unit() {
    let machine = Machine::new();
    let server = machine.start_unit();
    server.player().start("heaps=3");
    machine.follow("Every night", "#!/bin/sh");
    machine.follow("Every night", "[Timer]");
    server.stop();
    let database = machine.file("var/lib/nim-server/nim.db");
    assert_the_last_seven_are_kept(&machine, &database, "systemctl start nim-backup");
}

#[test]
#[ignore = "needs root, to play another user"]
fn cron_backs_up_a_container() {
    let machine = Machine::new();
    let server = machine.start_container();
    server.player().start("heaps=3");
    machine.follow("Every night", "#!/bin/sh");
    machine.follow("Every night", "cron");
    let line = fs::read_to_string(machine.file("etc/cron.d/nim-backup")).unwrap();
    let each_night = line.strip_prefix("0 3 * * * root ").unwrap();
    machine.run(each_night);
    wait_for_checkpoint(&machine.volume.join("nim.db"));
    assert_the_last_seven_are_kept(&machine, &machine.volume.join("nim.db"), each_night);
}
