//! Gives a new browser its cookie, renews it on every page, and tries not to write over an old one.
//!
//! A cookie is sent only to its own path, letter for letter. A proxy is less strict, and passes
//! `/Nim/` and `//nim/` on as if they were `/nim/`, where the browser would seem to be new. So
//! under a sub-path a player also gets a marker, which holds no secret and is sent to every path.

use axum::extract::{Request, State};
use axum::http::Method;
use axum::http::header::{HeaderValue, SET_COOKIE};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use crate::web::cookie;
use crate::web::public_url::PublicUrl;
use crate::web::respond::is_page;
use crate::web::state::AppState;
use crate::web::urls::Urls;

/// 400 days, the longest that browsers keep a cookie.
const LIFETIME_SECONDS: u32 = 400 * 24 * 60 * 60;

pub async fn set(State(app): State<AppState>, request: Request, next: Next) -> Response {
    let (urls, marker) = (&app.urls, marker_name(&app.urls));
    let known = cookie::player(request.headers());
    let is_get = request.method() == Method::GET;
    let uri = request.uri().clone();
    let lone_marker = marker.as_ref().filter(|marker| {
        known.is_none() && cookie::find(request.headers(), marker, |_| Some(())).is_some()
    });

    let mut response = next.run(request).await;
    if !is_page(&response) {
        return response;
    }
    if let Some(marker) = lone_marker.filter(|_| is_get) {
        // The marker goes, so that a browser which really has lost its cookie is sent round once.
        // For any other, the page at the right address puts it back.
        let route = uri.path_and_query().map_or("/", |route| route.as_str());
        let mut response = Redirect::to(&urls.at(route)).into_response();
        add_cookie(&mut response, urls, &format!("{marker}=; Path=/"), 0);
        return response;
    }

    // A browser also holds its cookie back from another site's post, and from a missing page just
    // outside the sub-path.
    let is_welcome = is_get && response.status().as_u16() < 400;
    if known.is_some() || is_welcome {
        let player = known.unwrap_or_else(cookie::new_player);
        let path = if urls.prefix().is_empty() { "/" } else { urls.prefix() };
        let cookie = format!("{}={}; Path={path}", cookie::PLAYER, player.0);
        add_cookie(&mut response, urls, &cookie, LIFETIME_SECONDS);
        if let Some(marker) = marker.filter(|_| known.is_some()) {
            add_cookie(&mut response, urls, &format!("{marker}=1; Path=/"), LIFETIME_SECONDS);
        }
    }
    response
}

/// Named after the sub-path, since one site may have several servers. `None` where there is none.
fn marker_name(urls: &Urls) -> Option<String> {
    let prefix = urls.prefix();
    (!prefix.is_empty()).then(|| format!("nim_at{}", prefix.replace('/', ".")))
}

fn add_cookie(response: &mut Response, urls: &Urls, cookie: &str, seconds: u32) {
    let secure = if urls.public().is_some_and(PublicUrl::is_https) { "; Secure" } else { "" };
    // Not Strict: arriving by a link in an email would then look like a new player.
    let header = format!("{cookie}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    if let Ok(header) = HeaderValue::try_from(header) {
        response.headers_mut().append(SET_COOKIE, header);
    }
}
