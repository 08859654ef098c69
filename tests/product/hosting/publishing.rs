//! The scripts with which the release workflow publishes a tag.

use std::process::Output;

use tempfile::TempDir;

use super::shell;
use crate::support::assert_has;

/// Runs `line` in a project at `version`, where `docker` and `gh` only say how they were called.
fn run_at(version: &str, line: &str) -> Output {
    let source = env!("CARGO_MANIFEST_DIR");
    let script = format!(
        r#"set -e; cp -R {source:?}/.ci {source:?}/nim-server.service .
        sed 's/^version = .*/version = "{version}"/' {source:?}/Cargo.toml > Cargo.toml
        mkdir -p target/dist bin; touch target/dist/nim-server-x86_64-linux
        printf '#!/bin/sh\necho "$@"\n' | tee bin/docker > bin/gh; chmod +x bin/*
        PATH=$PWD/bin:$PATH GITHUB_REPOSITORY=Owner/nim {line}"#
    );
    shell(TempDir::new().unwrap().path(), &script)
}

#[test]
fn a_tag_must_name_the_crates_version() {
    for (version, tag, is_right) in [
        ("1.2.3", "v1.2.3", true),
        ("1.2.3-rc.1", "v1.2.3-rc.1", true),
        ("1.2.3", "v1.2.4", false),
        ("1.2.3", "v1.2.3-rc.1", false),
        ("1.2.3-rc.1", "v1.2.3", false),
    ] {
        let output = run_at(version, &format!(".ci/check-tag {tag}"));
        assert_eq!(output.status.success(), is_right, "{version} {tag} {output:?}");
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains(version), !is_right);
    }
}

#[test]
#[ignore = "needs bash 4"]
fn a_release_has_the_unit_and_only_a_final_one_becomes_the_latest() {
    for (version, is_final) in [("1.2.3", true), ("1.2.3-rc.1", false)] {
        let output = run_at(version, &format!(".ci/publish v{version}"));
        assert!(output.status.success(), "{output:?}");
        let calls = String::from_utf8(output.stdout).unwrap();
        assert_has(&calls, &format!("--tag ghcr.io/owner/nim:{version} "));
        assert_has(&calls, "target/dist/nim-server-x86_64-linux nim-server.service");
        assert_eq!(
            (calls.contains(":latest"), calls.contains("--prerelease")),
            (is_final, !is_final)
        );
    }
}
