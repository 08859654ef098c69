//! Serving the game until a signal says to stop.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::error::CommandError;
use super::output::say;
use super::signals::stop_requested;
use crate::config::Config;
use crate::play::Play;
use crate::server;
use crate::store::{Forgetting, Moment, Store};
use crate::web::{self, App, PublicUrl, Site, TrustedProxies, Urls};

/// With the wait for requests in flight, this keeps a stop under five seconds.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(1500);
const FORGET_INTERVAL: Duration = Duration::from_secs(6 * 60 * 60);

pub async fn serve(config: Config) -> Result<(), CommandError> {
    // Before anything slow, so that an early signal is a clean stop too.
    let stop = stop_requested()?;
    // Only a warning, since Kubernetes sets variables such as NIM_PORT for a service named nim.
    let names = Config::unknown_variables();
    if !names.is_empty() {
        tracing::warn!(?names, "these variables are ignored; --help has the right spellings");
    }
    // The port before the file, so that a second copy started by mistake touches nothing.
    let listener =
        server::listen(config.listen).map_err(|e| CommandError::Listen(config.listen, e))?;
    let store = Store::open(&config.database).await?;
    if let Some(days) = config.forget_after_days {
        tokio::spawn(keep_forgetting(store.clone(), days));
    }
    greet(config.public_url.as_ref(), listener.local_addr()?);

    let app = Box::new(App {
        play: Play::new(store.clone(), config.new_games_per_minute),
        site: Site {
            name: config.site_name,
            links: config.links.into_iter().flatten().collect(),
            language: config.language,
            time_zone: config.time_zone,
            forget_after_days: config.forget_after_days,
        },
        urls: Urls::new(config.public_url),
        proxies: TrustedProxies(config.trusted_proxy),
    });
    server::serve(listener, web::service(Box::leak(app)), stop).await;
    if timeout(CLOSE_TIMEOUT, store.close()).await.is_err() {
        tracing::warn!("the database was busy at the stop: keep its -wal file");
    }
    Ok(())
}

fn greet(public: Option<&PublicUrl>, address: SocketAddr) {
    match public {
        Some(public) => say(format_args!("Play Nim at {public}/ (listening on {address})")),
        None if address.ip().is_unspecified() => {
            let port = address.port();
            say(format_args!("Play Nim at http://localhost:{port}/ (listening on {address})"));
        }
        None => say(format_args!("Play Nim at http://{address}/")),
    }
}

async fn keep_forgetting(store: Store, days: u32) {
    loop {
        match store.forget_idle(Moment::now(), days).await {
            Ok(Forgetting::Done { games: 0 }) => tracing::info!(games = 0, "forgot idle players"),
            // A warning, so that a deletion is in the log at its usual level.
            Ok(Forgetting::Done { games }) => tracing::warn!(games, "forgot idle players"),
            Ok(Forgetting::Paused { days_left }) => tracing::warn!(
                days_left,
                "the clock has jumped or the server was off for long, so nobody is forgotten yet"
            ),
            Err(error) => tracing::warn!(%error, "could not forget idle players"),
        }
        sleep(FORGET_INTERVAL).await;
    }
}
