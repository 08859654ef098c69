//! The words on the pages, checked on purpose. Rewording a page changes these tests and no others.
//!
//! Spacing is ignored, since it depends on how a template is laid out.

mod board;
mod climbs;
mod courses;
mod hosting;
mod languages;
mod lists;
mod machine;
mod messages;
mod plans;
mod players;
mod progress;
mod races;
mod refusals;
mod teaching;

use crate::support::{Page, assert_has_words, without_whitespace};

/// The elements that match have exactly these texts.
#[track_caller]
fn assert_reads(page: &Page, css: &str, expected: &[&str]) {
    let found = page.texts(css);
    let is_same = found
        .iter()
        .map(|text| without_whitespace(text))
        .eq(expected.iter().map(|text| without_whitespace(text)));
    assert!(is_same, "{css} reads {found:?}, not {expected:?}");
}

/// The first element that matches has these words in it.
#[track_caller]
fn assert_says(page: &Page, css: &str, words: &str) {
    assert_has_words(&page.text(css), words);
}

/// Whether these words are anywhere in the page's own content, in any letter case.
fn mentions(page: &Page, words: &str) -> bool {
    let plain = |text: &str| without_whitespace(text).to_lowercase();
    plain(&page.text("main")).contains(&plain(words))
}
