//! Several things, as one piece of a sentence.

use super::catalogue::{Catalogue, arg};
use super::markup::Markup;
use crate::game::runs;

/// `4 + 1`, or `0`.
pub fn sum(parts: &[u32]) -> String {
    let parts = if parts.is_empty() { &[0] } else { parts };
    Vec::from_iter(parts.iter().map(u32::to_string)).join(" + ")
}

impl Catalogue {
    /// `1, 3 to 5 or 8`. `None` if there is no number.
    pub fn any_number_of(&self, numbers: impl IntoIterator<Item = u32>) -> Option<Markup> {
        self.list(self.ranges(numbers), |list, last| self.or(list, last))
    }

    /// `1, 3 to 5 and 8`. `None` if there is no number.
    pub fn every_number_of(&self, numbers: impl IntoIterator<Item = u32>) -> Option<Markup> {
        self.list(self.ranges(numbers), |list, last| self.and(list, last))
    }

    /// `4, 1 and 1`: each in its place, with no ranges. `None` if there is no number.
    pub fn each_of(&self, numbers: &[u32]) -> Option<Markup> {
        let numbers = numbers.iter().map(|number| self.list_number(number));
        self.list(numbers.collect(), |list, last| self.and(list, last))
    }

    /// `4, 2 or 1`, in the same way.
    pub fn any_of(&self, numbers: &[u32]) -> Option<Markup> {
        let numbers = numbers.iter().map(|number| self.list_number(number));
        self.list(numbers.collect(), |list, last| self.or(list, last))
    }

    /// `easy, medium, hard`, with the language's own commas.
    pub fn in_a_row(&self, words: &[&str]) -> String {
        let more = |list, next| self.list_more(arg::List(list), arg::Next(next)).to_string();
        words.iter().map(|&word| word.to_owned()).reduce(more).unwrap_or_default()
    }

    /// Both begin with a number.
    pub fn or(&self, first: Markup, second: Markup) -> Markup {
        let digits = String::from_iter(second.to_string().chars().take_while(char::is_ascii_digit));
        self.either(
            arg::Number(digits.parse().unwrap_or(0)),
            arg::First(first),
            arg::Second(second),
        )
    }

    fn and(&self, first: Markup, second: Markup) -> Markup {
        self.both(arg::First(first), arg::Second(second))
    }

    /// What stands between two sentences.
    pub fn gap(&self) -> &'static str {
        if self.language_has_spaces().to_string() == "no" { "" } else { " " }
    }

    pub fn paragraph(&self, sentences: impl IntoIterator<Item = Markup>) -> Markup {
        let sentences = Vec::from_iter(sentences.into_iter().map(|sentence| sentence.to_string()));
        Markup::from(sentences.join(self.gap()))
    }

    fn ranges(&self, numbers: impl IntoIterator<Item = u32>) -> Vec<Markup> {
        let range = |(first, last)| {
            if first == last {
                self.list_number(first)
            } else {
                self.list_range(arg::First(first), arg::Last(last))
            }
        };
        runs(numbers).into_iter().map(|run| range(run.into_inner())).collect()
    }

    /// The items with commas between them, and `close` before the last.
    fn list(
        &self,
        mut items: Vec<Markup>,
        close: impl Fn(Markup, Markup) -> Markup,
    ) -> Option<Markup> {
        let last = items.pop()?;
        let more = |list, next| self.list_more(arg::List(list), arg::Next(next));
        Some(match items.into_iter().reduce(more) {
            Some(list) => close(list, last),
            None => last,
        })
    }
}
