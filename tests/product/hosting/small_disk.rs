//! A filesystem of 3 MiB, for a test to fill. Mounting it needs root.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

pub struct SmallDisk(TempDir);

impl SmallDisk {
    pub fn mount() -> Self {
        let folder = TempDir::new().unwrap();
        let mut mount = Command::new("mount");
        assert!(
            mount
                .args(["-t", "tmpfs", "-o", "size=3m", "nim"])
                .arg(folder.path())
                .status()
                .unwrap()
                .success()
        );
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self) -> String {
        self.0.path().join("nim.db").display().to_string()
    }

    pub fn fill_but(&self, room: u64) {
        let mut filler = File::create(self.0.path().join("filler")).unwrap();
        std::io::copy(&mut std::io::repeat(1).take(4 << 20), &mut filler).unwrap_err();
        filler.set_len(filler.metadata().unwrap().len() - room).unwrap();
    }

    pub fn free(&self) {
        fs::remove_file(self.0.path().join("filler")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(self.0.path()).status();
    }
}
