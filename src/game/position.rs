//! The heaps on the table, and reading them from a typed list.

use std::fmt;
use std::str::FromStr;

use super::Heap;
use super::typed::{in_ascii, is_dash, listed_number, listed_words};

/// One to twelve heaps of up to a hundred stones. Written `3/4/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    sizes: [u8; Self::MAX_HEAPS],
    count: u8,
}

/// Why a list is not a position to start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadHeaps {
    NoHeaps,
    NoStones,
    TooManyHeaps,
    TooManyStones,
    NotANumber(String),
}

impl Position {
    pub const MAX_HEAPS: usize = 12;
    pub const MAX_STONES: u32 = 100;

    /// Fails past the limits. An empty table is a position, though no game starts there.
    pub fn new(sizes: impl IntoIterator<Item = u32>) -> Result<Self, BadHeaps> {
        let mut position = Self { sizes: [0; Self::MAX_HEAPS], count: 0 };
        for size in sizes {
            let slot = position.sizes.get_mut(usize::from(position.count));
            *slot.ok_or(BadHeaps::TooManyHeaps)? = Self::checked(size)?;
            position.count += 1;
        }
        if position.count == 0 {
            return Err(BadHeaps::NoHeaps);
        }
        Ok(position)
    }

    /// For use in a `const` block, where a list past the limits fails to compile.
    pub const fn of<const N: usize>(list: [u8; N]) -> Self {
        assert!(N >= 1 && N <= Self::MAX_HEAPS, "too few or too many heaps");
        let mut sizes = [0; Self::MAX_HEAPS];
        let mut index = 0;
        while index < N {
            assert!(list[index] as u32 <= Self::MAX_STONES, "too many stones");
            sizes[index] = list[index];
            index += 1;
        }
        Self { sizes, count: N as u8 }
    }

    fn checked(size: u32) -> Result<u8, BadHeaps> {
        (size <= Self::MAX_STONES).then_some(size as u8).ok_or(BadHeaps::TooManyStones)
    }

    pub fn heap_count(&self) -> usize {
        self.count.into()
    }

    pub fn sizes(&self) -> impl Iterator<Item = u32> + Clone + use<> {
        self.sizes.into_iter().take(self.heap_count()).map(u32::from)
    }

    pub fn heaps(&self) -> impl Iterator<Item = (Heap, u32)> + Clone + use<> {
        Heap::all().zip(self.sizes())
    }

    pub fn size(&self, heap: Heap) -> Option<u32> {
        self.sizes().nth(heap.index())
    }

    pub fn total(&self) -> u32 {
        self.sizes().sum()
    }

    pub fn tallest(&self) -> u32 {
        self.sizes().max().unwrap_or(0)
    }

    /// How many heaps have more than this many stones.
    pub fn heaps_over(&self, stones: u32) -> usize {
        self.sizes().filter(|&size| size > stones).count()
    }

    /// This position with one heap resized, if the heap exists and the size is allowed.
    pub fn with(mut self, heap: Heap, size: u32) -> Option<Self> {
        self.size(heap)?;
        *self.sizes.get_mut(heap.index())? = Self::checked(size).ok()?;
        Some(self)
    }

    /// The sizes with `separator` between them.
    pub fn joined(self, separator: &'static str) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            for (index, size) in self.sizes().enumerate() {
                write!(f, "{}{size}", if index == 0 { "" } else { separator })?;
            }
            Ok(())
        })
    }

    /// Reads a list as [`FromStr`] does, and refuses a table with nothing to take.
    pub fn parse_start(text: &str) -> Result<Self, BadHeaps> {
        let position: Self = text.parse()?;
        if position.total() == 0 {
            return Err(BadHeaps::NoStones);
        }
        Ok(position)
    }
}

impl FromStr for Position {
    type Err = BadHeaps;

    /// Reads a list typed any ordinary way: `3 4 5`, `3,4,5`, `3/4/5`, `3-4-5`, `(3, 4 and 5)`.
    fn from_str(text: &str) -> Result<Self, BadHeaps> {
        let mut sizes = Vec::new();
        for word in listed_words(&in_ascii(text)) {
            if word.chars().all(is_dash) {
                continue;
            }
            // A leading dash leaves an empty piece, so `-3` is refused and never read as 3.
            for digits in word.split(is_dash) {
                sizes.push(listed_number(digits).ok_or_else(|| BadHeaps::NotANumber(word.into()))?);
            }
        }
        Self::new(sizes)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.joined("/").fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_may_be_typed_any_ordinary_way() {
        for text in [
            "3 4 5",
            "3,4,5",
            "3/4/5",
            "3-4-5",
            "(3, 4, 5)",
            "[3; 4; 5]",
            "3 - 4 - 5",
            "3–4–5",
            " 3,\u{a0}4 and 5. ",
            "3\t4\n5,",
            "03 04 05",
            "３，４、５。",
            "3, 4 y 5",
            "3, 4 et 5",
            "3, 4 UND 5",
            "3、4和5",
            "٣ و ٤ و٥",
            "（３\u{3000}４\u{3000}５）",
        ] {
            assert_eq!(text.parse(), Ok(Position::of([3, 4, 5])), "{text}");
        }
    }

    #[test]
    #[should_panic(expected = "too many stones")]
    fn a_constant_is_held_to_the_limits() {
        Position::of([200]);
    }

    #[test]
    fn a_doubtful_list_is_refused_with_its_cause() {
        let not_a_number = |word: &str| BadHeaps::NotANumber(word.into());
        for (text, cause) in [
            (" , ", BadHeaps::NoHeaps),
            ("0 0", BadHeaps::NoStones),
            ("1 1 1 1 1 1 1 1 1 1 1 1 1", BadHeaps::TooManyHeaps),
            ("101", BadHeaps::TooManyStones),
            ("99999999999999999999", BadHeaps::TooManyStones),
            ("3, -4", not_a_number("-4")),
            ("3.5 4", not_a_number("3.5")),
            ("3x4", not_a_number("3x4")),
            ("1,000", not_a_number("000")),
        ] {
            assert_eq!(Position::parse_start(text), Err(cause), "{text}");
        }
    }
}
