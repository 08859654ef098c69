//! Puts a returning browser's `PlayerId` in the request. Gives a new browser its cookie, renews it
//! on every page, and tries not to write over an old one.
//!
//! A cookie is sent only to its own path, letter for letter. A proxy is less strict, and passes
//! `/Nim/` and `//nim/` on as if they were `/nim/`, where the browser would seem to be new. So
//! under a sub-path a player also gets a marker, which holds no secret and is sent to every path.

use axum::extract::{Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use crate::web::cookie::{self, LIFETIME_SECONDS};
use crate::web::respond::is_page;
use crate::web::state::AppState;
use crate::web::urls::Urls;

pub async fn set(State(app): State<AppState>, mut request: Request, next: Next) -> Response {
    let (urls, marker) = (&app.urls, marker_name(&app.urls));
    let known = cookie::player(request.headers());
    let is_get = request.method() == Method::GET;
    let uri = request.uri().clone();
    let lone_marker = marker.as_ref().filter(|marker| {
        known.is_none() && cookie::find(request.headers(), marker, |_| Some(())).is_some()
    });
    if let Some(player) = known {
        request.extensions_mut().insert(player);
    }

    let mut response = next.run(request).await;
    if !is_page(&response) {
        return response;
    }
    if let Some(marker) = lone_marker.filter(|_| is_get) {
        // The marker goes, so that a browser which really has lost its cookie is sent round once.
        // For any other, the page at the right address puts it back.
        let route = uri.path_and_query().map_or("/", |route| route.as_str());
        let mut response = Redirect::to(&urls.at(route)).into_response();
        cookie::set(&mut response, urls, format_args!("{marker}=; Path=/"), 0);
        return response;
    }

    // A browser also holds its cookie back from another site's post, and from a missing page just
    // outside the sub-path.
    let is_welcome = is_get && response.status().as_u16() < 400;
    if known.is_some() || is_welcome {
        let player = known.unwrap_or_else(cookie::new_player);
        cookie::keep(&mut response, urls, cookie::PLAYER, player.0);
        if let Some(marker) = marker.filter(|_| known.is_some()) {
            cookie::set(&mut response, urls, format_args!("{marker}=1; Path=/"), LIFETIME_SECONDS);
        }
    }
    response
}

/// Named after the sub-path, since one site may have several servers. `None` where there is none.
fn marker_name(urls: &Urls) -> Option<String> {
    let prefix = urls.prefix();
    (!prefix.is_empty()).then(|| format!("nim_at{}", prefix.replace('/', ".")))
}
