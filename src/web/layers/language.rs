//! Finds each request's language, keeps one that a link has chosen, and tells caches that it counts.

use axum::extract::{Request, State};
use axum::http::header::{HeaderValue, VARY};
use axum::middleware::Next;
use axum::response::Response;

use crate::web::cookie;
use crate::web::language::{Language, Source};
use crate::web::respond::is_page;
use crate::web::state::AppState;

pub async fn choose(State(app): State<AppState>, mut request: Request, next: Next) -> Response {
    let language = Language::of(request.uri(), request.headers());
    request.extensions_mut().insert(language.clone());

    let mut response = next.run(request).await;
    if is_page(&response) && language.source == Source::Link {
        cookie::keep(&mut response, &app.urls, cookie::LANGUAGE, language.tag());
    }
    if is_page(&response) && !response.status().is_redirection() {
        response.headers_mut().append(VARY, HeaderValue::from_static(Language::VARIES_BY));
    }
    response
}
