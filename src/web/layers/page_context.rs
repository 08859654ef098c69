//! Gives each request its [`PageContext`], each error its page, and each page its cookies.

use axum::extract::{Request, State};
use axum::http::Method;
use axum::http::header::{CACHE_CONTROL, HeaderValue, ORIGIN, REFERER, VARY};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use url::Url;

use super::error_page;
use crate::web::http::{assets, is_page};
use crate::web::request::player_cookie::Visitor;
use crate::web::request::{LanguageSource, PageContext, cookie};
use crate::web::state::AppState;

pub async fn provide(State(app): State<AppState>, mut request: Request, next: Next) -> Response {
    let (urls, is_get) = (&app.urls, request.method() == Method::GET);
    let t = PageContext::of(&app.site, urls, request.uri(), request.headers());
    let visitor = is_get.then(|| Visitor::of(urls, &t.device, &request));
    request.extensions_mut().insert(t.clone());
    if !is_get && t.device.is_new {
        take_origin_from_referer(&mut request);
    }

    // Back loads an address again, so one that chose a language must not stay in the history. A
    // browser that keeps no cookie would lose the choice by a redirect, and gets the page itself.
    let mut response = if is_get && t.source == LanguageSource::Switch && !t.device.is_new {
        Redirect::to(&t.this_page()).into_response()
    } else {
        error_page::draw(&t, request, next).await
    };
    if is_page(&response) {
        if let Some(visitor) = visitor {
            response = visitor.answer(urls, response);
        }
        if matches!(t.source, LanguageSource::Switch | LanguageSource::Link) {
            cookie::keep(&mut response, urls, cookie::LANGUAGE, t.tag(), cookie::LASTING_DAYS);
        }
    }
    // Only an asset is sure to be the same for everyone.
    if response.headers().get(CACHE_CONTROL).is_none_or(|kept| kept != assets::KEPT_FOR_GOOD) {
        let varies_by = const { HeaderValue::from_static("accept-language, cookie") };
        response.headers_mut().append(VARY, varies_by);
    }
    response
}

/// A post with no cookie makes a new player, who must never replace one whose cookie was only held
/// back from another site's form. Some old browsers hold it back and send no `Origin`.
fn take_origin_from_referer(request: &mut Request) {
    let referer = request.headers().get(REFERER).and_then(|referer| referer.to_str().ok());
    if let Some(Ok(referer)) = referer.map(Url::parse)
        && let Ok(origin) = HeaderValue::try_from(referer.origin().ascii_serialization())
    {
        request.headers_mut().entry(ORIGIN).or_insert(origin);
    }
}
