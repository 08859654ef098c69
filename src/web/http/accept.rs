//! The headers in which a client lists what it accepts, such as `de, en;q=0.5`.

use axum::http::header::ACCEPT;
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

/// Whether a client accepts plain text and not HTML, as no browser does.
pub fn wants_plain_text(headers: &HeaderMap) -> bool {
    let accepts = |wanted: &str| {
        preferences(headers, ACCEPT).any(|listed| listed.eq_ignore_ascii_case(wanted))
    };
    accepts("text/plain") && !["text/html", "text/*", "*/*"].into_iter().any(accepts)
}

fn weighed(item: &str) -> Option<(&str, f32)> {
    let mut parts = item.split(';');
    let name = parts.next()?.trim();
    let mut parameters = parts.filter_map(|part| part.split_once('='));
    match parameters.find(|(key, _)| key.trim().eq_ignore_ascii_case("q")) {
        Some((_, weight)) => Some((name, weight.trim().parse().ok()?)),
        None => Some((name, 1.0)),
    }
}
