//! The same words read the same, however they were saved.

use super::*;
use crate::message::decode;

fn encodings(text: &str) -> [Vec<u8>; 6] {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    [
        marked.clone().into_bytes(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    ]
}

#[track_caller]
fn assert_reads_the_same(text: &str) {
    for bytes in encodings(text) {
        let decoded = decode(&bytes);
        assert_eq!(read(&decoded), read(text), "{decoded:?}");
        assert_eq!(pasted(&decoded), pasted(text), "{decoded:?}");
    }
}

#[test]
fn samples_with_any_line_ending_and_spacing() {
    for name in ["challenge", "first-move", "top-posted", "all-quoted", "tally-disagrees"] {
        let text = sample(name);
        assert_reads_the_same(&text);
        assert_reads_the_same(&text.replace('\n', "\r\n"));
        assert_reads_the_same(&text.replace(' ', "\u{a0}"));
        assert_reads_the_same(&text.replace("  ", "\u{a0} "));
        assert_reads_the_same(&text.to_uppercase());
    }
}

#[test]
fn a_control_character_is_ignored_wherever_it_stands() {
    let text = sample("first-move");
    for control in ['\0', '\u{7}', '\u{13}', '\u{1b}', '\u{7f}', '\u{9b}'] {
        let strewn = String::from_iter(text.chars().flat_map(|letter| [letter, control]));
        assert_eq!(read(&strewn), read(&text), "{control:?}");
    }
}
