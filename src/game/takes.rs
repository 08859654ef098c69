//! The amounts that one turn may take.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Position;
use super::typed::{in_ascii, is_dash, listed_number, listed_words};

/// Each game has one spelling: a set that runs from 1 with no gap is always `UpTo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Any,
    UpTo(TakeLimit),
    Only(TakeSet),
}

/// The most stones that one move may take: from one to a full heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeLimit(u32);

/// Bit n is set if a move may take n stones. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeSet(u128);

/// Why a list is not a set of amounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadTakes {
    Empty,
    Zero,
    TooLarge,
    /// Neither a number nor a range that runs upward.
    NotAnAmount(String),
}

impl Takes {
    /// For use in a `const` block. The amounts must rise, from 1 to a full heap at most.
    pub const fn listed<const N: usize>(amounts: [u32; N]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < N {
            bits |= 1 << amounts[index];
            index += 1;
        }
        assert!(amounts[0] >= 1 && amounts[N - 1] <= Position::MAX_STONES, "out of range");
        Self::from_bits(bits)
    }

    /// Bit n is set if a move may take n stones. One must be.
    const fn from_bits(bits: u128) -> Self {
        let most = bits.ilog2();
        let has_no_gap = bits.count_ones() == most;
        if has_no_gap { Self::UpTo(TakeLimit(most)) } else { Self::Only(TakeSet(bits)) }
    }

    /// A take limit. `None` if it is out of range.
    pub fn up_to(most: u32) -> Option<Self> {
        Self::of([1..=most]).ok()
    }

    pub fn of(ranges: impl IntoIterator<Item = RangeInclusive<u32>>) -> Result<Self, BadTakes> {
        let mut bits = 0_u128;
        for range in ranges {
            if *range.start() == 0 {
                return Err(BadTakes::Zero);
            }
            if *range.end() > Position::MAX_STONES {
                return Err(BadTakes::TooLarge);
            }
            bits = range.fold(bits, |bits, amount| bits | 1 << amount);
        }
        if bits == 0 { Err(BadTakes::Empty) } else { Ok(Self::from_bits(bits)) }
    }

    pub fn allows(self, amount: u32) -> bool {
        let is_in_range = (1..=self.most()).contains(&amount);
        match self {
            Self::Any | Self::UpTo(_) => is_in_range,
            Self::Only(set) => is_in_range && set.0 >> amount & 1 == 1,
        }
    }

    pub fn least(self) -> u32 {
        match self {
            Self::Any | Self::UpTo(_) => 1,
            Self::Only(set) => set.0.trailing_zeros(),
        }
    }

    pub fn most(self) -> u32 {
        match self {
            Self::Any => Position::MAX_STONES,
            Self::UpTo(limit) => limit.0,
            Self::Only(set) => set.0.ilog2(),
        }
    }

    /// The largest take and the smallest answer to it: the scale on which a heap is played.
    pub fn round(self) -> u32 {
        self.most() + self.least()
    }

    /// What a random start is played with. One heap with no limit would be over in a move, so it
    /// gets the limit of the game of 21.
    pub fn for_a_deal_of(self, heaps: usize) -> Self {
        if (self, heaps) == (Self::Any, 1) { Self::UpTo(TakeLimit(3)) } else { self }
    }

    /// What a heap of this size allows, smallest first.
    pub fn amounts(self, size: u32) -> impl Iterator<Item = u32> + Clone {
        (1..=size.min(self.most())).filter(move |&amount| self.allows(amount))
    }

    /// As the field `max_take` holds it.
    pub fn limit(self) -> Option<u32> {
        match self {
            Self::UpTo(limit) => Some(limit.0),
            Self::Any | Self::Only(_) => None,
        }
    }

    /// As the field `takes` holds it.
    pub fn set(self) -> Option<TakeSet> {
        match self {
            Self::Only(set) => Some(set),
            Self::Any | Self::UpTo(_) => None,
        }
    }
}

impl TakeLimit {
    pub fn get(self) -> u32 {
        self.0
    }
}

impl TakeSet {
    pub fn amounts(self) -> impl Iterator<Item = u32> {
        Takes::Only(self).amounts(Position::MAX_STONES)
    }
}

/// Rising numbers as people list them: three or more in a row are a range, and the rest stand alone.
pub fn runs(numbers: impl IntoIterator<Item = u32>) -> Vec<RangeInclusive<u32>> {
    let mut runs = Vec::new();
    for run in Vec::from_iter(numbers).chunk_by(|number, next| number + 1 == *next) {
        match run {
            [first, _, .., last] => runs.push(*first..=*last),
            _ => runs.extend(run.iter().map(|&number| number..=number)),
        }
    }
    runs
}

/// `1,3-5`.
impl fmt::Display for TakeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = runs(self.amounts()).into_iter().map(|run| match run.into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        });
        f.write_str(&Vec::from_iter(runs).join(","))
    }
}

impl FromStr for Takes {
    type Err = BadTakes;

    /// Reads a list typed any ordinary way: `1,3,4`, `1 3 4`, `{1, 3 or 4}`, `2-4`, `2 to 4`.
    fn from_str(text: &str) -> Result<Self, BadTakes> {
        let text = in_ascii(text).to_lowercase().replace(is_dash, "-").replace('或', " ");
        let is_or = |word: &&str| ["or", "o", "u", "ou", "oder", "أو"].contains(word);
        let words = Vec::from_iter(listed_words(&text).filter(|word| !is_or(word)));
        let list = words.join(" ").replace(" to ", "-").replace(" - ", "-");
        let mut ranges = Vec::new();
        for word in list.split_whitespace() {
            match word.split('-').map(listed_number).collect::<Option<Vec<_>>>().as_deref() {
                Some(&[first, last]) if first <= last => ranges.push(first..=last),
                Some([_, _]) | None => return Err(BadTakes::NotAnAmount(word.into())),
                // One number, or a list such as `1-3-4`, which no range looks like.
                Some(amounts) => ranges.extend(amounts.iter().map(|&amount| amount..=amount)),
            }
        }
        Self::of(ranges)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn amounts(text: &str) -> Result<Vec<u32>, BadTakes> {
        text.parse::<Takes>().map(|takes| takes.amounts(u32::MAX).collect())
    }

    #[test]
    fn a_set_may_be_typed_any_ordinary_way() {
        for text in ["1,3,4", "4 3 1 1", "{1, 3 or 4}", "1/3/4.", "1-3-4", "1, 3–4", "１，３，４"]
        {
            assert_eq!(amounts(text), Ok(vec![1, 3, 4]), "{text}");
        }
        for text in ["2-4", "2 - 4", "2 To 4", "2, 3 and 4"] {
            assert_eq!(amounts(text), Ok(vec![2, 3, 4]), "{text}");
        }
    }

    #[test]
    fn a_list_from_one_with_no_gap_is_a_limit() {
        for (text, most) in [("1", 1), ("3,1,2", 3), ("1-100", 100)] {
            assert_eq!(text.parse::<Takes>().unwrap().limit(), Some(most), "{text}");
        }
    }

    #[test]
    fn a_set_is_written_as_briefly_as_it_reads_back() {
        let takes: Takes = "1 2 4 5 6 100".parse().unwrap();
        let written = takes.set().unwrap().to_string();
        assert_eq!((written.as_str(), written.parse()), ("1,2,4-6,100", Ok(takes)));
    }

    #[test]
    fn a_doubtful_set_is_refused_with_its_cause() {
        let not_an_amount = |word: &str| BadTakes::NotAnAmount(word.into());
        for (text, cause) in [
            ("{ , }", BadTakes::Empty),
            ("0,1", BadTakes::Zero),
            ("0-3", BadTakes::Zero),
            ("1,101", BadTakes::TooLarge),
            ("2-99999999999999", BadTakes::TooLarge),
            ("4-2", not_an_amount("4-2")),
            ("1 -3", not_an_amount("-3")),
            ("1.5", not_an_amount("1.5")),
            ("odd", not_an_amount("odd")),
        ] {
            assert_eq!(amounts(text), Err(cause), "{text}");
        }
    }
}
