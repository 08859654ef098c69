//! A stylesheet or an icon.

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::IntoResponse;

use crate::web::http::{Asset, HandlerResult, WebError, assets};
use crate::web::request::Path;

pub async fn show(Path(name): Path<String>, request: HeaderMap) -> HandlerResult {
    let asset = Asset::named(&name).ok_or(WebError::NotFound)?;
    let headers = [
        (CONTENT_TYPE, asset.content_type),
        (CACHE_CONTROL, assets::KEPT_FOR_GOOD),
        (VARY, "accept-encoding"),
    ];
    // The compression layer has reduced the header to this.
    let takes_gzip = request.get(ACCEPT_ENCODING).is_some_and(|coding| coding == "gzip");
    Ok(match asset.gzipped.as_deref().filter(|_| takes_gzip) {
        Some(gzipped) => (headers, [(CONTENT_ENCODING, "gzip")], gzipped).into_response(),
        None => (headers, asset.plain).into_response(),
    })
}
