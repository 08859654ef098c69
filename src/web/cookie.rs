//! Reading the cookie by which a browser owns its games. `layers::player_cookie` sets it.

use axum::http::header::{COOKIE, HeaderMap};
use cookie::Cookie;
use uuid::Uuid;

use crate::store::PlayerId;

pub const PLAYER: &str = "nim_player";

pub fn new_player() -> PlayerId {
    PlayerId(Uuid::new_v4())
}

/// A mangled cookie is no cookie.
pub fn player(headers: &HeaderMap) -> Option<PlayerId> {
    find(headers, PLAYER, |value| Uuid::try_parse(value).ok().map(PlayerId))
}

/// The first cookie of this name that `parse` accepts. Others, however odd, are passed over.
pub fn find<T>(headers: &HeaderMap, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    headers.get_all(COOKIE).iter().find_map(|header| {
        Cookie::split_parse(&*String::from_utf8_lossy(header.as_bytes()))
            .flatten()
            .filter(|cookie| cookie.name() == name)
            .find_map(|cookie| parse(cookie.value_trimmed()))
    })
}
