//! The text that the reader works on.
//!
//! The format's words are ASCII but for the è of "misère", and ASCII comes through as itself from
//! any encoding that mail is saved in. So the reader never needs to know which one that was.

use std::borrow::Cow;

use crate::game::typed::is_direction_mark;

/// UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// What `decode` gives for a byte that is not UTF-8.
const LOST: &str = "\u{fffd}";

/// The text with no zeros or direction marks, one kind of line ending, and plain ASCII where a
/// character was lost.
pub fn legible(text: &str) -> String {
    // Unmarked UTF-16 leaves a zero beside each letter, and of a curly quote or a dash it leaves
    // a control character and a space.
    let pieces = text.split(|c| matches!(c, '\u{10}'..='\u{1f}'));
    let pieces = pieces.map(|piece| piece.strip_prefix(' ').unwrap_or(piece));
    let pieces = pieces.map(|piece| piece.strip_suffix(' ').unwrap_or(piece));
    let text = Vec::from_iter(pieces).join(LOST).replace(|c| c == '\0' || is_direction_mark(c), "");
    let text = text.replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");

    let mut pieces = text.split(LOST);
    let mut legible = pieces.next().unwrap_or_default().to_owned();
    let mut before = text.get(..legible.len()).unwrap_or_default();
    for after in pieces {
        legible.push(stand_in(before, after));
        legible.push_str(after);
        before = after;
    }
    legible
}

/// The line with this number, counted from one.
pub fn quote(text: &str, line: usize) -> Option<String> {
    Some(legible(text).lines().nth(line.checked_sub(1)?)?.to_owned())
}

/// A lost character parts two words, unless it stands where only one thing can.
fn stand_in(before: &str, after: &str) -> char {
    let is_gap = |c: char| !c.is_ascii_alphanumeric();
    let last_word = before.rsplit(is_gap).next().unwrap_or_default().to_ascii_lowercase();
    let next_word = after.split(is_gap).next().unwrap_or_default().to_ascii_lowercase();
    match (last_word.as_str(), next_word.as_str()) {
        ("mis", "re") => 'e',
        ("i" | "you", "d") | (_, "ll" | "m" | "re" | "s" | "t" | "ve") => '\'',
        (first, second) if first.parse::<u8>().is_ok() && second.parse::<u8>().is_ok() => '-',
        _ if before.ends_with(' ') && after.starts_with(' ') && after != " " => '-',
        _ => ' ',
    }
}
