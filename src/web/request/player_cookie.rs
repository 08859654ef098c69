//! The cookie by which a browser owns its games.
//!
//! A GET with no cookie hands out one that lasts a day. A post that stores something sets it for as
//! long as a cookie can last. Nothing else renews it, and nothing shortens it.
//!
//! A cookie is sent only to its own path, letter for letter. A proxy is less strict, and passes
//! `/Nim/` and `//nim/` on as if they were `/nim/`, where the browser would seem to be new. So
//! under a sub-path a player also gets a marker, which holds no secret and is sent to every path.

use axum::extract::Request;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use uuid::Uuid;

use super::cookie::{self, LASTING_DAYS};
use crate::store::PlayerId;
use crate::web::urls::Urls;

const NAME: &str = "nim_player";
/// For a visitor who has stored nothing. A script's cookie jar would drop a session cookie.
const READER_DAYS: u32 = 1;

/// The marker's two values. It is `SENT_ROUND` from a redirect until the next page, so that a
/// browser which really has lost its cookie is sent round only once.
const HAS_PLAYED: &str = "1";
const SENT_ROUND: &str = "0";

pub fn new_player() -> PlayerId {
    PlayerId(Uuid::new_v4())
}

/// A mangled cookie is no cookie.
pub fn read(headers: &HeaderMap) -> Option<PlayerId> {
    cookie::find(headers, NAME, |value| Uuid::try_parse(value).ok().map(PlayerId))
}

/// For the answer to a post that has stored something.
pub fn renew(response: &mut Response, urls: &Urls, player: PlayerId) {
    cookie::keep(response, urls, NAME, player.0, LASTING_DAYS);
    set_marker(response, urls, HAS_PLAYED);
}

/// What the cookies of a GET say about its browser.
pub enum Visitor {
    New,
    Known,
    /// It has played here, but sent no cookie. This is the address, spelt rightly.
    Astray(String),
    /// It has been sent round, and its cookie has come.
    Found,
}

impl Visitor {
    pub fn of(urls: &Urls, player: Option<PlayerId>, request: &Request) -> Self {
        let marker = marker_name(urls).and_then(|name| {
            cookie::find(request.headers(), &name, |value| Some(value.to_owned()))
        });
        match (player, marker.as_deref()) {
            (Some(_), Some(SENT_ROUND)) => Self::Found,
            (Some(_), _) => Self::Known,
            (None, Some(HAS_PLAYED)) => Self::Astray(
                urls.echo(request.uri().path_and_query().map_or("/", |it| it.as_str())),
            ),
            (None, _) => Self::New,
        }
    }

    pub fn answer(self, urls: &Urls, mut page: Response) -> Response {
        match self {
            // A browser also holds its cookie back from a missing page just outside the sub-path.
            Self::New if page.status().as_u16() < 400 => {
                cookie::keep(&mut page, urls, NAME, new_player().0, READER_DAYS);
            }
            Self::New | Self::Known => {}
            Self::Astray(url) => {
                page = Redirect::to(&url).into_response();
                set_marker(&mut page, urls, SENT_ROUND);
            }
            Self::Found => set_marker(&mut page, urls, HAS_PLAYED),
        }
        page
    }
}

fn set_marker(response: &mut Response, urls: &Urls, value: &str) {
    if let Some(name) = marker_name(urls) {
        cookie::set(response, urls, format_args!("{name}={value}; Path=/"), LASTING_DAYS);
    }
}

/// Named after the sub-path, since one site may have several servers. `None` where there is none.
fn marker_name(urls: &Urls) -> Option<String> {
    let prefix = urls.prefix();
    (!prefix.is_empty()).then(|| format!("nim_at{}", prefix.replace('/', ".")))
}
