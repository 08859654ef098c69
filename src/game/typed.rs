//! Numbers as people type them.

use std::str::FromStr;

/// The ASCII twin of a full-width character, which is what Chinese and Japanese keyboards give.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

pub fn narrowed(text: &str) -> String {
    text.trim().chars().map(narrow).collect()
}

pub fn number<T: FromStr>(text: &str) -> Option<T> {
    narrowed(text).parse().ok()
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:/|+&()[]{}\"'、。".contains(c)
}

pub(super) fn is_dash(c: char) -> bool {
    "-–—−".contains(c)
}

/// One number of a list. Any that is too large to hold is `u32::MAX`, which no limit allows.
pub(super) fn listed_number(digits: &str) -> Option<u32> {
    // `000` is the tail of `1,000`, not a number of its own.
    let is_thousands = digits.len() > 2 && digits.starts_with('0');
    let is_number = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    (is_number && !is_thousands).then(|| digits.parse().unwrap_or(u32::MAX))
}
