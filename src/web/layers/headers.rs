//! Adds the headers that keep a page private and free of scripts.

use axum::http::header::{self, HeaderName, HeaderValue};
use axum::response::Response;

use crate::web::http::is_page;

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self' data:; \
                      manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn add_defaults(mut response: Response) -> Response {
    let (is_page, has_content) = (is_page(&response), !response.status().is_redirection());
    let mut add = |name: HeaderName, value| {
        response.headers_mut().entry(name).or_insert(value);
    };
    // lynx knows only `no-cache`, and without it a link shows the board as it once was.
    add(header::CACHE_CONTROL, const { HeaderValue::from_static("no-store, no-cache") });
    if has_content {
        add(header::X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
        add(header::CONTENT_SECURITY_POLICY, const { HeaderValue::from_static(POLICY) });
    }
    if is_page {
        // With `no-referrer` a browser sends `Origin: null`, and every move on plain http fails.
        add(header::REFERRER_POLICY, const { HeaderValue::from_static("same-origin") });
    }
    response
}
