//! The cookie by which a browser owns its games.

use axum::http::header::{COOKIE, HeaderMap, HeaderName, HeaderValue, SET_COOKIE};
use cookie::Cookie;
use uuid::Uuid;

use super::{PublicUrl, Urls};
use crate::store::PlayerId;

const NAME: &str = "nim_player";
/// 400 days, the longest that browsers keep a cookie. Every page renews it.
const LIFETIME: u32 = 400 * 24 * 60 * 60;

pub fn new() -> PlayerId {
    PlayerId(Uuid::new_v4())
}

/// A mangled cookie is no cookie. Other programs' cookies, however odd, are passed over.
pub fn from_cookie(headers: &HeaderMap) -> Option<PlayerId> {
    headers.get_all(COOKIE).iter().find_map(|header| {
        Cookie::split_parse(&*String::from_utf8_lossy(header.as_bytes()))
            .flatten()
            .filter(|cookie| cookie.name() == NAME)
            .find_map(|cookie| Uuid::try_parse(cookie.value_trimmed()).ok().map(PlayerId))
    })
}

pub fn cookie(player: PlayerId, urls: &Urls) -> Option<(HeaderName, HeaderValue)> {
    let path = urls.cookie_path();
    let secure = if urls.public().is_some_and(PublicUrl::is_https) { "; Secure" } else { "" };
    // Not Strict: arriving by a link in an email would then look like a new player.
    let cookie = format!(
        "{NAME}={}; Path={path}; Max-Age={LIFETIME}; HttpOnly; SameSite=Lax{secure}",
        player.0
    );
    Some((SET_COOKIE, cookie.try_into().ok()?))
}
