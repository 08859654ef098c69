//! The folders import one another only as docs/architecture.md says.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those before it.
const CRATE: [&str; 10] = [
    "game", "message", "strategy", "learning", "store", "play", "server", "web", "config",
    "commands",
];
const SHARED: [&str; 10] =
    ["forms", "http", "urls", "i18n", "request", "state", "ui", "layers", "race", "board"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn folders_in(folder: &str) -> Vec<String> {
    let folders = entries(&root().join(folder)).into_iter().filter(|path| path.is_dir());
    folders.map(|path| path.file_name().unwrap().display().to_string()).collect()
}

/// The code of a module, which is a file or a folder.
fn source(module: &Path) -> String {
    match module.is_dir() {
        true => entries(module).iter().map(|path| source(path)).collect(),
        false => fs::read_to_string(module.with_extension("rs")).unwrap(),
    }
}

/// Every name that follows `prefix` in the module's code.
fn imports(module: &str, prefix: &str) -> BTreeSet<String> {
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let code = source(&root().join(module));
    assert!(
        !code.contains(&format!("{prefix}{{")),
        "{module} must give each folder a `use` of its own"
    );
    code.split(prefix).skip(1).map(name).collect()
}

fn assert_in_order(folder: &str, prefix: &str, modules: &[&str], others: &[&str]) {
    for (place, module) in modules.iter().enumerate() {
        for import in imports(&format!("{folder}/{module}"), prefix) {
            let is_allowed = [&modules[..=place], others].concat().contains(&import.as_str());
            assert!(is_allowed, "{module} imports {import}");
        }
    }
}

#[test]
fn a_folder_imports_only_those_before_it() {
    assert!(imports("src/play", "crate::").contains("store"));
    assert_in_order("src", "crate::", &CRATE, &["logging", "testing"]);
    assert_in_order("src/web", "crate::web::", &SHARED, &[]);
}

#[test]
fn no_features_use_each_other_both_ways_and_none_uses_a_layer() {
    let mut features = folders_in("src/web");
    features.retain(|folder| !SHARED.contains(&folder.as_str()));
    assert!(features.contains(&"review".into()));
    let used_by = |feature: &str| imports(&format!("src/web/{feature}"), "crate::web::");
    for folder in features.iter().map(String::as_str).chain(["race", "board"]) {
        assert!(!used_by(folder).contains("layers"), "{folder} imports a layer");
    }
    // Take away each that uses none of the rest. Only a loop can stop that.
    while !features.is_empty() {
        let uses_none = |feature: &String| {
            used_by(feature).iter().all(|used| used == feature || !features.contains(used))
        };
        let free = features.iter().position(uses_none);
        features.remove(free.unwrap_or_else(|| panic!("there is a loop among {features:?}")));
    }
}

#[test]
fn templates_and_styles_are_in_the_folders_of_their_code() {
    let folders = folders_in("src/web");
    for folder in [folders_in("templates"), folders_in("static")].concat() {
        assert!(folders.contains(&folder), "{folder}");
    }
}
