//! Numbers as people type them.

use std::str::FromStr;

/// The ASCII twin of what a Chinese, Arabic or Persian keyboard gives.
pub fn ascii_twin(c: char) -> char {
    let (block, twins) = match c {
        '！'..='～' => ('！', '!'),
        '\u{660}'..='\u{669}' => ('\u{660}', '0'),
        '\u{6f0}'..='\u{6f9}' => ('\u{6f0}', '0'),
        '\u{60c}' => return ',',
        '\u{61b}' => return ';',
        _ => return c,
    };
    char::from_u32(u32::from(c) - u32::from(block) + u32::from(twins)).unwrap_or(c)
}

/// Right-to-left text carries these unseen, and they come along when it is copied.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A field that holds numbers, with its digits and marks in ASCII.
pub fn in_ascii(text: &str) -> String {
    let seen = text.chars().filter(|&c| !is_direction_mark(c));
    String::from_iter(seen.map(|c| chinese_digit(c).unwrap_or(ascii_twin(c)))).trim().to_owned()
}

/// In prose these are parts of words too, so only a field reads them as digits.
fn chinese_digit(c: char) -> Option<char> {
    let digits = ['〇', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
    let digit = digits.iter().position(|&digit| digit == c)?;
    char::from_digit(digit as u32, 10)
}

pub fn number<T: FromStr>(text: &str) -> Option<T> {
    in_ascii(text).parse().ok()
}

/// The words of a list, without whatever stands between them: `3, 4 and 5`, `3、4和5`, `3 و4 و5`.
pub(super) fn listed_words(list: &str) -> impl Iterator<Item = &str> {
    let words = list.trim_end_matches('.').split(is_separator);
    let is_and =
        |word: &str| ["and", "y", "et", "und"].iter().any(|and| word.eq_ignore_ascii_case(and));
    words
        .map(|word| word.trim_start_matches('و'))
        .filter(move |word| !word.is_empty() && !is_and(word))
}

fn is_separator(c: char) -> bool {
    !c.is_ascii_digit() && (c.is_whitespace() || ",;:/|+&()[]{}\"'、。和".contains(c))
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '−')
}

/// One number of a list. Any that is too large to hold is `u32::MAX`, which no limit allows.
pub(super) fn listed_number(digits: &str) -> Option<u32> {
    // `000` is the tail of `1,000`, not a number of its own.
    let is_thousands = digits.len() > 2 && digits.starts_with('0');
    let is_number = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    (is_number && !is_thousands).then(|| digits.parse().unwrap_or(u32::MAX))
}
