//! Everything in `strategy`, checked against a search that knows only the rules.

mod histories;
mod ladder;
mod playing;
mod reasons;
mod sets;
mod teaching;

use crate::game::{Ending, Keyword, Position, Rules, Takes};

/// Both endings, with each of these take limits. 0 is none.
fn rule_sets(limits: &[u32]) -> Vec<Rules> {
    let with_limits = |&ending| {
        limits
            .iter()
            .map(move |&most| Rules { ending, takes: Takes::up_to(most).unwrap_or(Takes::Any) })
    };
    Ending::ALL.iter().flat_map(with_limits).collect()
}

/// Every position of up to `heaps` heaps of up to `tallest` stones, in every order.
fn positions(heaps: u32, tallest: u32) -> impl Iterator<Item = Position> {
    let base = tallest + 1;
    (1..=heaps).flat_map(move |count| {
        (0..base.pow(count))
            .map(move |code| Position::new((0..count).map(|i| code / base.pow(i) % base)).unwrap())
    })
}
