//! Several things, as one piece of a sentence.

use super::catalogue::{Catalogue, arg};
use super::markup::Markup;
use crate::game::runs;

impl Catalogue {
    /// `1, 3 to 5 or 8`. `None` if there is no number.
    pub fn any_number_of(&self, numbers: impl IntoIterator<Item = u32>) -> Option<Markup> {
        self.list(self.ranges(numbers), |list, last| {
            self.either(arg::First(list), arg::Second(last))
        })
    }

    /// `1, 3 to 5 and 8`. `None` if there is no number.
    pub fn every_number_of(&self, numbers: impl IntoIterator<Item = u32>) -> Option<Markup> {
        self.list(self.ranges(numbers), |list, last| self.both(arg::First(list), arg::Second(last)))
    }

    /// `the 4s, the 2s and the 1s`. `None` if there is no size.
    pub fn group_sizes(&self, sizes: &[u32]) -> Option<Markup> {
        let sizes = sizes.iter().map(|size| self.why_size(size));
        self.list(sizes.collect(), |list, last| self.both(arg::First(list), arg::Second(last)))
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
        Some(
            match items
                .into_iter()
                .reduce(|list, next| self.list_more(arg::List(list), arg::Next(next)))
            {
                Some(list) => close(list, last),
                None => last,
            },
        )
    }
}
