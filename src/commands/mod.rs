//! What the program does: serve, back up, restore, or check on a server.

mod backup_restore;
mod error;
mod healthcheck;
mod output;
mod serve;
mod signals;

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use crate::config::{Command, Config};
use crate::logging;
use error::CommandError;

/// Each thread keeps memory of its own, and more than this would only wait for the one database.
const MAX_WORKERS: usize = 4;

pub fn run(config: Config) -> Result<(), CommandError> {
    logging::init(config.log);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_WORKERS))
        // One for each queue of heavy work.
        .max_blocking_threads(2)
        .enable_all()
        .build()?;
    let outcome = match &config.command {
        None => runtime.block_on(serve::serve(config)),
        Some(Command::Backup { file }) => {
            runtime.block_on(backup_restore::backup(&config.database, file))
        }
        Some(Command::Restore { file }) => {
            runtime.block_on(backup_restore::restore(&config.database, file))
        }
        Some(Command::Healthcheck) => healthcheck::healthcheck(config.listen),
    };
    // Dropping it would wait for a long message to be read for a client that has been cut off.
    runtime.shutdown_background();
    outcome
}
