//! What a browser needs in order to put Nim on a home screen.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use serde_json::json;

use crate::web::http::ICONS;
use crate::web::request::PageContext;

/// `--paper` in `static/ui/theme.css`.
const PAPER: &str = "#f8f4ec";

pub async fn show(t: PageContext) -> impl IntoResponse {
    let icons = ICONS.iter().map(|(sizes, icon)| {
        let src = t.urls.asset(icon);
        json!({ "src": src, "sizes": sizes, "type": icon.content_type, "purpose": "any maskable" })
    });
    // Chromium looks at an icon on every first visit. It prefers this one, which costs no request.
    let inline = json!({ "src": t.urls.icon(), "sizes": "any", "type": "image/svg+xml" });
    let manifest = json!({
        "name": t.site_name(),
        "lang": t.tag(),
        "start_url": t.urls.home(),
        "display": "standalone",
        "theme_color": PAPER,
        "background_color": PAPER,
        "icons": Vec::from_iter(icons.chain([inline])),
    });
    let headers = [(CONTENT_TYPE, "application/manifest+json"), (CACHE_CONTROL, "max-age=86400")];
    (headers, manifest.to_string())
}
