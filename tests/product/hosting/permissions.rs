//! Who may read the database, and what is made from it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use super::{kept_files, shell};
use crate::support::Server;

fn mode(file: impl AsRef<Path>) -> u32 {
    fs::metadata(file).unwrap().mode() & 0o777
}

#[test]
fn every_file_that_is_made_is_for_its_owner_alone_whatever_the_umask() {
    let server = Server::after("umask 0");
    let folder = server.folder.path();
    let copies = "umask 0; nim-server backup a.db && nim-server restore a.db --database b.db";
    assert!(shell(folder, copies).status.success());
    for name in ["nim.db", "nim.db-wal", "nim.db-shm", "a.db", "b.db"] {
        assert_eq!(mode(folder.join(name)), 0o600, "{name}");
    }
    fs::remove_file(server.file()).unwrap();
    let folder = server.stop();
    assert_eq!(mode(&kept_files(folder.path())[0]), 0o600);
}

#[test]
fn a_database_keeps_the_mode_that_its_host_gave_it_and_its_backup_is_private() {
    let folder = Server::start().stop();
    fs::set_permissions(folder.path().join("nim.db"), Permissions::from_mode(0o644)).unwrap();
    let folder = Server::inside(folder, &[]).stop();
    let there_and_back = "nim-server backup copy.db && nim-server restore copy.db";
    assert!(shell(folder.path(), there_and_back).status.success());
    assert_eq!(["nim.db", "copy.db"].map(|name| mode(folder.path().join(name))), [0o644, 0o600]);
}
