//! What every handler may ask for: the app with `State`, and the player.

use std::net::{Ipv4Addr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::Method;
use axum::http::request::Parts;

use crate::play::{Play, Player};
use crate::store::Moment;
use crate::web::http::{TrustedProxies, WebError};
use crate::web::request::{Site, cookie};
use crate::web::urls::Urls;

/// The app lasts as long as the process. Every layer clones its state for every request, and an
/// `Arc` would have all the cores contend for its count.
pub type AppState = &'static App;

pub struct App {
    pub play: Play,
    pub site: Site,
    pub urls: Urls,
    pub proxies: TrustedProxies,
}

/// A browser with no cookie yet is a player with no games, and may look but not post.
impl FromRequestParts<AppState> for Player {
    type Rejection = WebError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, WebError> {
        let id = match parts.extensions.get() {
            Some(&id) => id,
            None if parts.method == Method::POST => return Err(WebError::NeedsCookie),
            None => cookie::new_player(),
        };
        // `server` gives every request this, as `axum::serve` would.
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let address = app.proxies.client(peer, &parts.headers);
        Ok(Self { id, address, now: Moment::now(), zone: &app.site.time_zone })
    }
}
