//! Follows a form's redirect on lynx's behalf, since lynx pauses for seconds at each one.
//!
//! A reload there asks before it sends the form again, and a move sent twice is played once.

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{COOKIE, HeaderValue, LOCATION, SET_COOKIE, USER_AGENT};
use axum::http::{Method, Uri};
use axum::middleware::Next;
use axum::response::Response;

pub async fn follow_redirect(request: Request, next: Next) -> Response {
    let agent = request.headers().get(USER_AGENT);
    let is_lynx = agent.is_some_and(|agent| agent.as_bytes().starts_with(b"Lynx/"));
    if !is_lynx || request.method() != Method::POST {
        return next.run(request).await;
    }
    let (mut head, body) = request.into_parts();
    let response = next.clone().run(Request::from_parts(head.clone(), body)).await;
    let location = response.headers().get(LOCATION);
    let Some(uri) = location.and_then(|location| Uri::try_from(location.as_bytes()).ok()) else {
        return response;
    };
    (head.method, head.uri) = (Method::GET, uri);
    let set_cookies = response.headers().get_all(SET_COOKIE);
    // The post may have made the player or changed them. Of two cookies with one name the first counts.
    let just_set = set_cookies.iter().filter_map(|set_cookie| {
        HeaderValue::from_bytes(set_cookie.as_bytes().split(|&byte| byte == b';').next()?).ok()
    });
    let cookies = Vec::from_iter(just_set.chain(head.headers.get_all(COOKIE).iter().cloned()));
    head.headers.remove(COOKIE);
    head.headers.extend(cookies.into_iter().map(|cookie| (COOKIE, cookie)));
    let mut page = next.run(Request::from_parts(head, Body::empty())).await;
    for set_cookie in set_cookies {
        page.headers_mut().append(SET_COOKIE, set_cookie.clone());
    }
    page
}
