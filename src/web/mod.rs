//! HTTP: serving, routes, and every sentence that a player reads.
//!
//! A request passes through `server` (the connection), `site` (what every request shares) and
//! one handler in `pages`, which extracts, asks the domain, stores and responds.

mod assets;
mod body;
mod changes;
mod extract;
mod fields;
mod limiter;
mod pages;
mod player;
mod problem;
mod public_url;
mod respond;
mod server;
mod site;
mod start;
mod urls;
mod views;
mod words;

use std::time::Duration;

pub use limiter::Limiter;
pub use public_url::PublicUrl;
pub use server::{listen, serve};
pub use urls::Urls;

use crate::store::Store;

/// How long a client may idle, take over a request's head or body, or leave an answer unread.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct App {
    pub store: Store,
    pub urls: Urls,
    pub limiter: Limiter,
}
