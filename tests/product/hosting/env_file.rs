//! A file of settings, as Compose and systemd each read it.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::code_blocks;

/// The service that Compose makes of `compose.yaml`, and of a `.env` if there is one.
pub fn compose_service(env_file: Option<&str>) -> Value {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("compose.yaml"), include_str!("../../../compose.yaml")).unwrap();
    env_file.inspect(|text| fs::write(folder.path().join(".env"), text).unwrap());
    let mut compose = Command::new("docker-compose");
    compose.current_dir(&folder).args(["--project-name", "nim", "config", "--format", "json"]);
    let output = compose.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    // It prints a file that could be read again, where a `$` is doubled.
    let config = String::from_utf8(output.stdout).unwrap().replace("$$", "$");
    serde_json::from_str::<Value>(&config).unwrap()["services"]["nim"].take()
}

/// systemd reads `os-release` as it reads an `EnvironmentFile`, and can be asked about that one
/// without running.
fn systemd_reads(env_file: &str, name: &str, value: &str) -> bool {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, env_file).unwrap();
    let mut analyze = Command::new("systemd-analyze");
    analyze.env("SYSTEMD_OS_RELEASE", file.path()).arg("condition");
    analyze.arg(format!("ConditionOSRelease=\"{name}={value}\"")).output().unwrap().status.success()
}

#[test]
#[ignore = "needs docker-compose and systemd-analyze"]
fn the_docs_examples_read_the_same_under_compose_and_systemd_with_a_dollar_in_a_link() {
    let school = code_blocks(include_str!("../../../docs/school.md")).next().unwrap();
    let school = school.replace("/datenschutz", "/$file/datenschutz");
    let school_links = "Impressum=https://schule.example/impressum\n\
                        Datenschutz=https://schule.example/$file/datenschutz";
    let quoting = code_blocks(include_str!("../../../docs/settings.md")).next().unwrap();
    for (file, links) in [(school, school_links), (quoting, "L'école=/$file/accueil")] {
        let service = compose_service(Some(&file));
        assert_eq!(service["environment"]["NIM_LINK"], links);
        for (name, _) in file.lines().filter_map(|line| line.split_once('=')) {
            if name.starts_with("NIM_") {
                let value = service["environment"][name].as_str().unwrap();
                assert!(systemd_reads(&file, name, value), "{name}={value}");
                assert!(!systemd_reads(&file, name, "another value"));
            }
        }
    }
}

#[test]
#[ignore = "needs docker-compose"]
fn compose_passes_on_a_misspelt_variable_but_keeps_its_port_and_its_volume() {
    let file = "NIM_FORGET_AFTER_DAY=30\nNIM_LISTEN=127.0.0.1\nPORT=1\nNIM_DATABASE=/elsewhere.db";
    let (plain, set) = (compose_service(None), compose_service(Some(file)));
    assert_eq!(set["environment"]["NIM_FORGET_AFTER_DAY"], "30");
    for service in [plain, set] {
        assert_eq!(service["environment"]["NIM_LISTEN"], "[::]:8080");
        assert_eq!(service["environment"]["NIM_DATABASE"], "/data/nim.db");
    }
}
