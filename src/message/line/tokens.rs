//! One line as words, numbers, tallies and marks, with case, accents and Markdown gone.

use crate::game::typed::ascii_twin;
use crate::message::text::is_gap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    Number(u32),
    /// Digits that are not one whole number: `-2`, `2.5`, `2-3`.
    OddNumber(&'a str),
    Tally(u32),
    Mark(char),
}

use Token::{Mark, Number, OddNumber, Tally, Word};

pub const PILE_WORDS: [&str; 3] = ["pile", "heap", "row"];

/// The text that [`tokenize`] borrows from.
pub fn normalize(line: &str) -> String {
    // In a row of a Markdown table the bare bars are borders, and tally marks are escaped.
    // The border after the first cell does the work of a colon.
    let is_table_row = line.starts_with('|') && line.ends_with('|');
    let mut borders = 0;
    let mut text = String::with_capacity(line.len());
    // Every second piece is struck out, unless the last mark has no partner.
    let marks = line.matches("~~").count();
    let is_struck = |piece: usize| piece % 2 == 1 && piece < marks;
    let kept = line.split("~~").enumerate().filter(|(piece, _)| !is_struck(*piece));
    for chunk in kept.flat_map(|(_, piece)| piece.split(is_gap).filter(|chunk| !chunk.is_empty())) {
        if chunk.contains("://") || chunk.starts_with("www.") {
            continue;
        }
        // Stars on their own may be somebody's tally, so they are not dropped as emphasis.
        if chunk.bytes().all(|byte| byte == b'*') {
            text.push('*');
        }
        let mut is_escaped = false;
        for c in chunk.chars().flat_map(char::to_lowercase).map(plain) {
            match c {
                '|' if is_table_row && !is_escaped => {
                    borders += 1;
                    text.push(if borders == 2 { ':' } else { ' ' });
                }
                '*' | '_' | '`' | '#' | '~' | '"' | '“' | '”' => text.push(' '),
                '\\' | '\'' | '‘' | '’' => {}
                '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200d}' => {}
                '\u{ad}' | '\u{2060}' | '\u{feff}' => {}
                _ => text.push(c),
            }
            is_escaped = c == '\\';
        }
        text.push(' ');
    }
    // "misère" after a trip through the wrong encoding, or still in quoted-printable.
    for garbled in ["misã¨re", "mis=c3=a8re", "mis=e8re", "mis?re"] {
        if text.contains(garbled) {
            text = text.replace(garbled, "misere");
        }
    }
    text
}

fn plain(c: char) -> char {
    match c {
        'è' | 'é' | 'ê' => 'e',
        '–' | '—' | '−' => '-',
        '│' | '¦' | '∣' | '●' => '|',
        _ => ascii_twin(c),
    }
}

pub fn tokenize(text: &str) -> Vec<Token<'_>> {
    // Room for the most that there can be, since growing would hold a long line's tokens twice.
    let mut tokens = Vec::with_capacity(text.len());
    let mut rest = text.trim_start();
    while let Some(c) = rest.chars().next() {
        let run = |is_in: fn(char) -> bool| rest.find(|c| !is_in(c)).unwrap_or(rest.len());
        let length = if c.is_alphabetic() {
            let word = &rest[..run(char::is_alphabetic)];
            match PILE_WORDS.iter().find_map(|noun| Some((*noun, word.strip_prefix(noun)?))) {
                Some((noun, letter)) if letter.len() == 1 && letter != "s" => {
                    tokens.extend([Word(noun), Word(letter)]);
                }
                _ => tokens.push(Word(word)),
            }
            word.len()
        } else if c == '|' {
            let marks = run(|c| c == '|');
            tokens.push(Tally(marks as u32));
            marks
        } else if let length @ 1.. = number_length(rest) {
            let digits = &rest[..length];
            let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
            tokens.push(if is_whole {
                Number(digits.parse().unwrap_or(u32::MAX))
            } else {
                OddNumber(digits)
            });
            length
        } else {
            tokens.push(Mark(c));
            c.len_utf8()
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The length of the digits at the start, with any sign, point or dash that clings to them.
fn number_length(text: &str) -> usize {
    let mut rest = text.as_bytes();
    while let [b'0'..=b'9', tail @ ..] | [b'-' | b'.', b'0'..=b'9', tail @ ..] = rest {
        rest = tail;
        while let [b',' | b'/', b'0'..=b'9', tail @ ..] = rest {
            rest = tail;
        }
    }
    text.len() - rest.len()
}

/// Whether `word` is in a list of words with spaces or bars between them.
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes()
        .split(|&byte| byte == b' ' || byte == b'|')
        .any(|listed| listed == word.as_bytes())
}
