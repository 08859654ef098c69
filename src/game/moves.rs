//! Heap letters and the short notation for a move.

use std::fmt;

/// A heap's letter. Whether that heap exists is for a position to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heap(u8);

impl Heap {
    pub const FIRST: Self = Self(0);

    /// For use in a `const`, where anything but a capital fails to compile.
    pub const fn lettered(letter: char) -> Self {
        assert!(letter.is_ascii_uppercase(), "not a heap's letter");
        Self(letter as u8 - b'A')
    }

    /// A, B, C and so on.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..26).map(Self)
    }

    /// Reads one letter, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        match text.trim().as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self(letter.to_ascii_uppercase() - b'A'))
            }
            _ => None,
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn as_str(&self) -> &'static str {
        &"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[self.index()..=self.index()]
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// One heap and an amount, written `B2`. [`Rules::apply`](super::Rules::apply) says if it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub heap: Heap,
    pub amount: u32,
}

impl Move {
    pub fn parse(text: &str) -> Option<Self> {
        let (letter, digits) = text.trim().split_at_checked(1)?;
        digits
            .bytes()
            .all(|b| b.is_ascii_digit())
            .then_some(Self { heap: Heap::parse(letter)?, amount: digits.parse().ok()? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.heap.as_str())?;
        self.amount.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_reads_back_and_nothing_else_passes() {
        assert_eq!(Move::parse(" b12 ").unwrap().to_string(), "B12");
        for text in ["", "B", "2", "2B", "B-2", "B+2", "B2.0", "é2", "B99999999999"] {
            assert_eq!(Move::parse(text), None, "{text}");
        }
    }
}
