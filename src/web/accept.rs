//! The headers in which a client lists what it accepts, such as `de, en;q=0.5`.

use axum::http::{HeaderMap, HeaderName};

/// No browser lists this many.
const MAX_ITEMS: usize = 32;

/// What the header lists, the most wanted first, and without what it refuses by `q=0`.
pub fn preferences(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lists = headers.get_all(name).into_iter().filter_map(|list| list.to_str().ok());
    let items = lists.flat_map(|list| list.split(',')).take(MAX_ITEMS).filter_map(weighed);
    let mut items = Vec::from_iter(items.filter(|&(_, weight)| weight > 0.0));
    items.sort_by(|(_, first), (_, second)| second.total_cmp(first));
    items.into_iter().map(|(item, _)| item)
}

fn weighed(item: &str) -> Option<(&str, f32)> {
    let Some((item, weight)) = item.split_once(';') else { return Some((item.trim(), 1.0)) };
    Some((item.trim(), weight.split_once('=')?.1.trim().parse().ok()?))
}
