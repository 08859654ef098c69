//! Finds each request's language, keeps one that a link has chosen, and tells caches that it counts.

use axum::extract::{Request, State};
use axum::http::Method;
use axum::http::header::{HeaderValue, VARY};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use crate::web::http::is_page;
use crate::web::request::{LanguageSource, PageContext, cookie};
use crate::web::state::AppState;

pub async fn choose(State(app): State<AppState>, mut request: Request, next: Next) -> Response {
    let language = PageContext::of(&app.site, request.uri(), request.headers());
    request.extensions_mut().insert(language.clone());

    // Back loads an address again, so one that chose a language must not stay in the history. A
    // browser that keeps no cookie would lose the choice by a redirect, and gets the page itself.
    let is_switch = language.source == LanguageSource::Switch && request.method() == Method::GET;
    let keeps_cookies = cookie::player(request.headers()).is_some();
    let mut response = if is_switch && keeps_cookies {
        Redirect::to(&language.address.without_language(&app.urls)).into_response()
    } else {
        next.run(request).await
    };
    if is_page(&response)
        && matches!(language.source, LanguageSource::Switch | LanguageSource::Link)
    {
        cookie::keep(
            &mut response,
            &app.urls,
            cookie::LANGUAGE,
            language.tag(),
            cookie::LASTING_DAYS,
        );
    }
    if is_page(&response) && !response.status().is_redirection() {
        response.headers_mut().append(VARY, HeaderValue::from_static(PageContext::VARIES_BY));
    }
    response
}
