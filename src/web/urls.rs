//! Every address begins here, so the sub-path costs the pages nothing.

use std::fmt::{self, Display, from_fn};

use axum::http::HeaderMap;
use axum::http::header::HOST;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use uuid::Uuid;

use super::PublicUrl;
use super::assets::{self, Asset};
use crate::game::{Keyword, Position, Rules, Setup};
use crate::message::write::PUBLISHED_RULES;

pub const REPLY: &str = "/reply";

/// The first segment of every route.
const SECTIONS: [&str; 13] = [
    "analysis",
    "games",
    "healthz",
    "import",
    "learn",
    "new",
    "puzzles",
    "reply",
    "robots.txt",
    "rules",
    "rules.md",
    "static",
    "worksheet",
];

pub struct Urls {
    public: Option<PublicUrl>,
    rules_link: String,
}

impl Urls {
    pub fn new(public: Option<PublicUrl>) -> Self {
        // A correspondent cannot open a private address.
        let rules_link =
            public.as_ref().map_or(PUBLISHED_RULES.into(), |url| format!("{url}/rules.md"));
        Self { public, rules_link }
    }

    pub fn public(&self) -> Option<&PublicUrl> {
        self.public.as_ref()
    }

    fn prefix(&self) -> &str {
        self.public().map_or("", PublicUrl::prefix)
    }

    pub fn cookie_path(&self) -> &str {
        if self.prefix().is_empty() { "/" } else { self.prefix() }
    }

    /// The route in `path`, whether a proxy has left the sub-path on it or taken it off.
    ///
    /// The sub-path may be spelt like a route, as `/games` is. So it comes off only where what
    /// remains is a route, and a bare `/games` stays the list.
    pub fn route_of<'a>(&self, path: &'a str) -> &'a str {
        let is_route =
            |path: &str| path.split('/').nth(1).is_some_and(|first| SECTIONS.contains(&first));
        let mut route = match path.strip_prefix(self.prefix()) {
            Some("") if !path.strip_prefix('/').is_some_and(|bare| SECTIONS.contains(&bare)) => "/",
            Some(rest) if rest == "/" || rest.starts_with('/') && is_route(rest) => rest,
            _ => path,
        };
        // A proxy that strips `/nim` and not `/nim/` doubles the slash, and people add one at the end.
        while route.starts_with("//") {
            route = &route[1..];
        }
        route.strip_suffix('/').filter(|route| !route.is_empty()).unwrap_or(route)
    }

    /// A fixed route, such as `/new`.
    pub fn to(&self, route: &str) -> impl Display {
        from_fn(move |f| write!(f, "{}{route}", self.prefix()))
    }

    pub fn style(&self) -> impl Display {
        self.asset(&assets::STYLE)
    }

    pub fn pages_style(&self) -> impl Display {
        self.asset(&assets::PAGES_STYLE)
    }

    pub fn icon(&self) -> impl Display {
        self.asset(&assets::ICON)
    }

    fn asset(&self, asset: &Asset) -> impl Display {
        from_fn(move |f| write!(f, "{}/static/{}", self.prefix(), asset.name()))
    }

    pub fn game(&self, id: &Uuid) -> String {
        format!("{}/games/{id}", self.prefix())
    }

    pub fn lesson(&self, number: u8) -> String {
        format!("{}/learn/{number}", self.prefix())
    }

    pub fn puzzle(&self, number: u32) -> String {
        format!("{}/puzzles/{number}", self.prefix())
    }

    pub fn analysis(&self, rules: &Rules, position: &Position) -> String {
        format!("{}/analysis?{}", self.prefix(), query(*rules, *position))
    }

    /// Setup, filled in. Names are left out: they are each player's own.
    pub fn setup(&self, setup: &Setup) -> String {
        let (opponent, starter) = (setup.opponent.keyword(), setup.starter.keyword());
        let game = query(setup.rules, setup.start);
        format!("{}/new?{game}&opponent={opponent}&starter={starter}", self.prefix())
    }

    /// The link at the top of every message.
    pub fn rules_link(&self) -> &str {
        &self.rules_link
    }

    /// One of the addresses above, as a whole link to give to someone else.
    pub fn shareable(&self, path: &str, request: &HeaderMap) -> String {
        if let Some(public) = self.public() {
            return format!("{}{path}", public.origin());
        }
        // These headers can mislead nobody but their sender: the link is only shown back.
        let header = |name| request.get(name).and_then(|value| value.to_str().ok());
        let scheme = if header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        header(HOST.as_str()).map_or(path.to_owned(), |host| format!("{scheme}://{host}{path}"))
    }
}

fn query(rules: Rules, position: Position) -> impl Display {
    from_fn(move |f: &mut fmt::Formatter| {
        write!(f, "heaps={}&ending={}", position.joined(","), rules.ending.keyword())?;
        rules.max_take.map_or(Ok(()), |most| write!(f, "&max_take={most}"))
    })
}

/// Opens a mail program with the message ready. Mail wants CRLF, and `%20` for a space.
pub fn mailto(message: &str) -> String {
    let body = message.replace('\n', "\r\n");
    format!("mailto:?subject=Nim&body={}", utf8_percent_encode(&body, NON_ALPHANUMERIC))
}
