//! The cookies by which a browser owns its games: one for whoever is playing, and on a shared
//! device one that lists them all.
//!
//! A GET with no cookie hands out one that lasts a day. A post that stores something, or changes the
//! player, sets both for as long as a cookie can last. Nothing else renews them, or shortens them.
//!
//! A cookie is sent only to its own path, letter for letter. A proxy is less strict, and passes
//! `/Nim/` and `//nim/` on as if they were `/nim/`, where the browser would seem to be new. So
//! under a sub-path a player also gets a marker, which holds no secret and is sent to every path.

use std::collections::BTreeMap;

use axum::extract::Request;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use uuid::Uuid;
use uuid::fmt::Simple;

use super::animal::Animal;
use super::cookie::{self, LASTING_DAYS};
use super::device::{Device, DevicePlayer};
use crate::game::Keyword;
use crate::store::PlayerId;
use crate::web::urls::Urls;

const NAME: &str = "nim_player";
const LIST: &str = "nim_players";
/// For a visitor who has stored nothing. A script's cookie jar would drop a session cookie.
const READER_DAYS: u32 = 1;

/// The marker's two values. It is `SENT_ROUND` from a redirect until the next page, so that a
/// browser which really has lost its cookie is sent round only once.
const HAS_PLAYED: &str = "1";
const SENT_ROUND: &str = "0";

/// A mangled cookie is no cookie.
pub fn read(headers: &HeaderMap) -> Device {
    let players = cookie::find(headers, LIST, |value| Some(read_list(value)));
    Device::of(cookie::find(headers, NAME, read_id), players.unwrap_or_default())
}

fn read_id(text: &str) -> Option<PlayerId> {
    Uuid::try_parse(text).ok().map(PlayerId)
}

/// Each animal is looked for by itself, so that damage to one player's part spares the others.
fn read_list(text: &str) -> Vec<DevicePlayer> {
    let find = |&animal: &Animal| {
        let (before, after) = text.split_once(&format!("{}:", animal.keyword()))?;
        let id = read_id(after.get(..Simple::LENGTH)?)?;
        Some((before.len(), DevicePlayer { animal, id }))
    };
    let in_order = BTreeMap::from_iter(Animal::ALL.iter().filter_map(find));
    in_order.into_values().collect()
}

/// As `fox:ID.frog:ID`.
fn write_list(players: &[DevicePlayer]) -> String {
    let entry = |it: &DevicePlayer| format!("{}:{}", it.animal.keyword(), it.id.0.simple());
    Vec::from_iter(players.iter().map(entry)).join(".")
}

pub fn renew(response: &mut Response, urls: &Urls, device: &Device) {
    cookie::keep(response, urls, NAME, device.playing.id.0, LASTING_DAYS);
    if device.has_list {
        cookie::keep(response, urls, LIST, write_list(device.players()), LASTING_DAYS);
    }
    set_marker(response, urls, HAS_PLAYED);
}

/// What the cookies of a GET say about its browser.
pub enum Visitor {
    New(PlayerId),
    Known,
    /// It has played here, but sent no cookie. This is the address, spelt rightly.
    Astray(String),
    /// It has been sent round, and its cookie has come.
    Found,
}

impl Visitor {
    pub fn of(urls: &Urls, device: &Device, request: &Request) -> Self {
        let marker = marker_name(urls).and_then(|name| {
            cookie::find(request.headers(), &name, |value| Some(value.to_owned()))
        });
        match (device.is_new, marker.as_deref()) {
            (false, Some(SENT_ROUND)) => Self::Found,
            (false, _) => Self::Known,
            (true, Some(HAS_PLAYED)) => Self::Astray(
                urls.echo(request.uri().path_and_query().map_or("/", |it| it.as_str())),
            ),
            (true, _) => Self::New(device.playing.id),
        }
    }

    pub fn answer(self, urls: &Urls, mut page: Response) -> Response {
        match self {
            // A browser also holds its cookie back from a missing page just outside the sub-path.
            Self::New(player) if page.status().as_u16() < 400 => {
                cookie::keep(&mut page, urls, NAME, player.0, READER_DAYS);
            }
            Self::New(_) | Self::Known => {}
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
