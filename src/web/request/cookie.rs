//! Reading and setting cookies.

use std::fmt::Display;

use axum::http::header::{COOKIE, HeaderMap, HeaderValue, SET_COOKIE};
use axum::response::Response;
use cookie::Cookie;

use crate::web::http::PublicUrl;
use crate::web::urls::Urls;

pub const LANGUAGE: &str = "nim_lang";

/// The longest that browsers keep a cookie.
pub const LASTING_DAYS: u32 = 400;

/// The first cookie of this name that `parse` accepts. Others, however odd, are passed over.
pub fn find<T>(headers: &HeaderMap, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    headers.get_all(COOKIE).iter().find_map(|header| {
        Cookie::split_parse(&*String::from_utf8_lossy(header.as_bytes()))
            .flatten()
            .filter(|cookie| cookie.name() == name)
            .find_map(|cookie| parse(cookie.value_trimmed()))
    })
}

/// Sets a cookie for this server's own pages.
pub fn keep(response: &mut Response, urls: &Urls, name: &str, value: impl Display, days: u32) {
    let path = if urls.prefix().is_empty() { "/" } else { urls.prefix() };
    set(response, urls, format_args!("{name}={value}; Path={path}"), days);
}

pub fn set(response: &mut Response, urls: &Urls, cookie: impl Display, days: u32) {
    let seconds = days * 24 * 60 * 60;
    let secure = if urls.public().is_some_and(PublicUrl::is_https) { "; Secure" } else { "" };
    // Not Strict: arriving by a link in an email would then look like a new player.
    let header = format!("{cookie}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    if let Ok(header) = HeaderValue::try_from(header) {
        response.headers_mut().append(SET_COOKIE, header);
    }
}
