//! The app, and a player's visit to it, which is what most handlers ask for.

use std::net::{Ipv4Addr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;

use super::http::{SentBody, TrustedProxies, WebError};
use super::request::{PageContext, Site};
use super::urls::Urls;
use crate::play::{Play, Player};
use crate::store::Moment;

/// The app lasts as long as the process. Every layer clones its state for every request, and an
/// `Arc` would have all the cores contend for its count.
pub type AppState = &'static App;

pub struct App {
    pub play: Play,
    pub site: Site,
    pub urls: Urls,
    pub proxies: TrustedProxies,
}

/// One request by one player. A page that is the same for everyone asks only for `t`.
///
/// A request from another player's page makes no visit, so no handler can play it for this one.
pub struct Visit {
    pub app: AppState,
    pub t: PageContext,
    /// A browser with no cookie is a new player.
    pub player: Player,
}

impl FromRequestParts<AppState> for Visit {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, WebError> {
        let t = PageContext::from_request_parts(parts, app).await?;
        match parts.extensions.get() {
            Some(SentBody(form)) => t.check_whose_form(form)?,
            None => t.check_whose_link(parts.uri.query().unwrap_or_default())?,
        }
        let id = t.device.playing.id;
        // `server` gives every request this, as `axum::serve` would.
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let address = app.proxies.client(peer, &parts.headers);
        let player = Player { id, address, now: Moment::now(), zone: &app.site.time_zone };
        Ok(Self { app, t, player })
    }
}
