//! What the program does: serve, back up, or check on a server.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use tokio::signal::unix::{SignalKind, signal};
use tokio::time::{sleep, timeout};

use crate::config::{Command, Config};
use crate::logging;
use crate::play::Play;
use crate::store::{self, FileError, Moment, Store};
use crate::web::{self, App, AppState, TrustedProxies, Urls, server};

/// With the wait for requests in flight, this keeps a stop under five seconds.
const CLOSE_WAIT: Duration = Duration::from_millis(1500);
const FORGET_EVERY: Duration = Duration::from_secs(6 * 60 * 60);
const HEALTH_WAIT: Duration = Duration::from_secs(4);

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot listen on {0} ({1}); stop what is using it, or choose another --listen")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Database(#[from] FileError),
    #[error("the server at {0} is not healthy ({1})")]
    Unhealthy(SocketAddr, io::Error),
    #[error("cannot start ({0})")]
    System(#[from] io::Error),
}

pub fn run(config: Config) -> Result<(), Failure> {
    logging::init(config.log);
    let runtime = tokio::runtime::Runtime::new;
    match &config.command {
        None => runtime()?.block_on(serve(config)),
        Some(Command::Backup { file }) => {
            runtime()?.block_on(store::backup(&config.database, file))?;
            say(format_args!(
                "Saved a copy of {} as {}",
                config.database.display(),
                file.display()
            ));
            Ok(())
        }
        Some(Command::Healthcheck) => healthcheck(config.listen),
    }
}

/// Unlike `println!`, does not panic when nobody reads the output.
fn say(line: std::fmt::Arguments) {
    let _ = writeln!(io::stdout(), "{line}");
}

async fn serve(config: Config) -> Result<(), Failure> {
    // Before anything slow, so that an early signal is a clean stop too.
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // The port before the file, so that a second copy started by mistake touches nothing.
    let listener = server::listen(config.listen).map_err(|e| Failure::Listen(config.listen, e))?;
    let address = listener.local_addr()?;
    let store = Store::open(&config.database).await?;
    if let Some(days) = config.forget_after_days {
        tokio::spawn(keep_forgetting(store.clone(), days));
    }

    match &config.public_url {
        Some(public) => say(format_args!("Play Nim at {public}/ (listening on {address})")),
        None if address.ip().is_unspecified() => {
            say(format_args!(
                "Play Nim at http://localhost:{}/ (listening on {address})",
                address.port()
            ));
        }
        None => say(format_args!("Play Nim at http://{address}/")),
    }
    let app = AppState::new(App {
        play: Play::new(store.clone(), config.new_games_per_minute),
        urls: Urls::new(config.public_url),
        proxies: TrustedProxies(config.trusted_proxy),
    });
    let stop = async {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    };
    server::serve(listener, web::service(app.clone()), web::busy_service(app), stop).await;
    if timeout(CLOSE_WAIT, store.close()).await.is_err() {
        tracing::warn!("the database was busy at the stop: keep its -wal file");
    }
    Ok(())
}

async fn keep_forgetting(store: Store, days: u32) {
    loop {
        match store.forget_idle_since(Moment::now().days_earlier(days)).await {
            Ok(games) => tracing::info!(games, "forgot idle players"),
            Err(error) => tracing::warn!(%error, "could not forget idle players"),
        }
        sleep(FORGET_EVERY).await;
    }
}

fn healthcheck(listen: SocketAddr) -> Result<(), Failure> {
    let ask_at = |ip: IpAddr| ask_health((ip, listen.port()).into());
    let health = if listen.ip().is_unspecified() {
        ask_at(Ipv4Addr::LOCALHOST.into()).or_else(|error| match error.kind() {
            io::ErrorKind::ConnectionRefused => ask_at(Ipv6Addr::LOCALHOST.into()).or(Err(error)),
            _ => Err(error),
        })
    } else {
        ask_at(listen.ip())
    };
    health.map_err(|error| Failure::Unhealthy(listen, error))
}

/// Every route also answers without the sub-path, so the check needs only the address.
fn ask_health(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect_timeout(&address, HEALTH_WAIT)?;
    stream.set_read_timeout(Some(HEALTH_WAIT))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut head = [0; "HTTP/1.0 200".len()];
    stream.read_exact(&mut head)?;
    if head.ends_with(b" 200") {
        return Ok(());
    }
    Err(io::Error::other(format!("it answered {}", head.escape_ascii())))
}
