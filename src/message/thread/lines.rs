//! The lines of a text, with their quote marks counted and a mail program's wrapping undone.

use std::iter::from_fn;

use crate::message::text::is_gap;

pub struct Line {
    /// Counted from one.
    pub number: usize,
    pub quotes: usize,
    pub words: String,
}

pub fn lines(text: &str) -> impl Iterator<Item = Line> {
    let lines = (1..).zip(text.lines()).map(|(number, line)| {
        let words = line.trim_start_matches(|c: char| ">\u{feff}".contains(c) || is_gap(c));
        let quotes = line[..line.len() - words.len()].matches('>').count();
        Line { number, quotes, words: words.trim_end_matches(is_gap).to_owned() }
    });
    let mut lines = lines.filter(|line| !line.words.is_empty()).peekable();
    from_fn(move || {
        let mut line = lines.next()?;
        while let Some(rest) = lines.next_if(|next| line.runs_on_to(next)) {
            line.words.truncate(line.words.trim_end_matches('=').len());
            line.words.extend([" ", &rest.words]);
        }
        Some(line)
    })
}

impl Line {
    /// Whether `next` has the rest of a pile's tally or count, or of a sentence about the last stone.
    fn runs_on_to(&self, next: &Self) -> bool {
        let (words, rest) = (self.words.as_str(), next.words.as_str());
        let is_row =
            rest.ends_with('|') && rest.contains(|c: char| c.is_alphanumeric() || c == '-');
        let is_size = match rest.as_bytes() {
            [b'|', ..] => !is_row,
            [b'(', b'0'..=b'9', ..] => true,
            _ => words.ends_with(':') && rest.len() < 4 && rest.parse::<u8>().is_ok(),
        };
        let is_prose = (words.len() > 40 || words.ends_with(" last"))
            && words.ends_with(char::is_alphabetic)
            && rest.starts_with(char::is_lowercase);
        let is_pile = words.ends_with([':', '|', '=']) && !words.starts_with('|') && is_size;
        is_pile || is_prose && self.quotes == next.quotes && self.number + 1 == next.number
    }

    /// Whether a mail program put this above an earlier message or a signature. In any language
    /// such a line has an address, or a date and a time, and ends in a colon or begins with a label.
    pub fn is_header(&self, is_in_a_message: bool) -> bool {
        let line = Vec::from_iter(self.words.split_whitespace()).join(" ").to_lowercase();
        let line = line.trim_start_matches('*').replace('：', ":");
        let is_stamped = line.contains('@') || line.matches(char::is_numeric).count() >= 6;
        let is_field = line
            .find(':')
            .is_some_and(|colon| colon < 24 && line[colon + 1..].contains([':', '@']));
        let is_framed = line.ends_with(':') || line.starts_with("--") || is_field;
        let is_known = line == "--"
            || line.starts_with("from:")
            || ["wrote:", "writes:", "crit :", "escribió:"].iter().any(|end| line.ends_with(end))
            || line.starts_with("--")
                && (line.contains("original message") || line.contains("forwarded"));
        is_known || is_stamped && is_framed && !is_in_a_message && !line.starts_with('[')
    }
}
