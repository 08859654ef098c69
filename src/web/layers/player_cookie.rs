//! Gives a new browser its cookie, and renews it on every page.

use axum::extract::{Request, State};
use axum::http::Method;
use axum::http::header::{HeaderValue, SET_COOKIE};
use axum::middleware::Next;
use axum::response::Response;

use crate::web::cookie;
use crate::web::public_url::PublicUrl;
use crate::web::respond::is_page;
use crate::web::state::AppState;
use crate::web::urls::Urls;

/// 400 days, the longest that browsers keep a cookie.
const LIFETIME_SECONDS: u32 = 400 * 24 * 60 * 60;

pub async fn set(State(app): State<AppState>, request: Request, next: Next) -> Response {
    let known = cookie::player(request.headers());
    let is_get = request.method() == Method::GET;
    let mut response = next.run(request).await;

    // A browser holds its cookie back from another site's post, and from a mistyped address just
    // outside the sub-path. A new cookie there would orphan the player's games.
    let is_welcome = is_get && response.status().as_u16() < 400;
    if is_page(&response) && (known.is_some() || is_welcome) {
        let player = known.unwrap_or_else(cookie::new_player);
        let path = if app.urls.prefix().is_empty() { "/" } else { app.urls.prefix() };
        let cookie = format!("{}={}; Path={path}", cookie::PLAYER, player.0);
        add_cookie(&mut response, &app.urls, &cookie, LIFETIME_SECONDS);
    }
    response
}

fn add_cookie(response: &mut Response, urls: &Urls, cookie: &str, seconds: u32) {
    let secure = if urls.public().is_some_and(PublicUrl::is_https) { "; Secure" } else { "" };
    // Not Strict: arriving by a link in an email would then look like a new player.
    let header = format!("{cookie}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    if let Ok(header) = HeaderValue::try_from(header) {
        response.headers_mut().append(SET_COOKIE, header);
    }
}
