//! The manual holds together.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let files = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// As GitHub makes them from the headings.
fn anchors(page: &str) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
        words.trim().to_lowercase().replace(' ', "-")
    };
    page.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let mut checked = 0;
    for page in [pages(), vec![root().join("README.md"), root().join("CHANGELOG.md")]].concat() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let target = fs::read_to_string(target).unwrap_or_else(|_| panic!("{page:?}: {link}"));
            let has_heading = anchors(&target).iter().any(|found| found == anchor);
            assert!(anchor.is_empty() || has_heading, "{page:?}: {link}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn the_readme_lists_every_page() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    assert!(!pages().is_empty());
    for page in pages() {
        assert!(
            readme.contains(&format!("(docs/{})", page.file_name().unwrap().display())),
            "{page:?}"
        );
    }
}
