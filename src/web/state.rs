//! What every handler may ask for: the app with `State`, and the player.

use std::net::{Ipv4Addr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;

use super::http::{HandlerResult, TrustedProxies, WebError, respond};
use super::request::{PageContext, Site, player_cookie};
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

impl App {
    /// The answer to a post that has stored something of the player's.
    pub fn redirect_after_storing(&self, player: &Player, url: &str) -> HandlerResult {
        let mut response = respond::redirect(url)?;
        player_cookie::renew(&mut response, &self.urls, player.id);
        Ok(response)
    }
}

/// A browser with no cookie is a new player.
impl FromRequestParts<AppState> for Player {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, WebError> {
        let context = parts.extensions.get::<PageContext>().ok_or(WebError::Internal)?;
        let id = context.player.unwrap_or_else(player_cookie::new_player);
        // `server` gives every request this, as `axum::serve` would.
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let address = app.proxies.client(peer, &parts.headers);
        Ok(Self { id, address, now: Moment::now(), zone: &app.site.time_zone })
    }
}
