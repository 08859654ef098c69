//! The text that the reader works on.
//!
//! The format's words are ASCII but for the è of "misère", and ASCII comes through as itself from
//! any encoding that mail is saved in. So the reader never needs to know which one that was.

use std::borrow::Cow;

use crate::game::typed::is_direction_mark;

/// What [`decode`] gives for bytes that it cannot read.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The text with one kind of line ending, and no control characters or direction marks.
pub fn legible(text: &str) -> String {
    // Unmarked UTF-16 pads ASCII with NULs, and its other controls are halves of a dash or a quote.
    let stand_in = if text.contains('\0') { UNDECODED.to_string() } else { String::new() };
    let text = text.replace(|c| c == '\0' || is_direction_mark(c), "");
    let text = text.replace(|c: char| c.is_control() && !c.is_whitespace(), &stand_in);
    let text = text.replace("\r\n", "\n");
    text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// What parts two words.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == UNDECODED
}
