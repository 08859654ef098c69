//! Compresses responses for clients that take gzip.

use axum::extract::Request;
use axum::http::header::{ACCEPT_ENCODING, HeaderValue};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use crate::web::http::accept;

pub fn gzip() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Fastest)
}

/// Leaves `Accept-Encoding` as exactly `gzip`, or absent.
///
/// To a client that refuses both gzip and plain text, [`gzip`] would say 406, and only after the
/// handler had stored the move. Such a client gets plain text.
pub fn offer_gzip_or_nothing(mut request: Request) -> Request {
    let is_gzip = |coding: &str| coding.eq_ignore_ascii_case("gzip");
    if accept::preferences(request.headers(), ACCEPT_ENCODING).any(is_gzip) {
        request.headers_mut().insert(ACCEPT_ENCODING, HeaderValue::from_static("gzip"));
    } else {
        request.headers_mut().remove(ACCEPT_ENCODING);
    }
    request
}
