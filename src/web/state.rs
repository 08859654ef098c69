//! What every handler may ask for with `State`.

use std::sync::Arc;

use super::proxies::TrustedProxies;
use super::urls::Urls;
use crate::play::Play;

pub type AppState = Arc<App>;

pub struct App {
    pub play: Play,
    pub urls: Urls,
    pub proxies: TrustedProxies,
}
