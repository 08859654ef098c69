//! Why a command failed. Each is the one line that the host is told.

use std::io;
use std::net::SocketAddr;

use crate::store::FileError;

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("cannot listen on {0} ({1}); stop what is using it, or choose another --listen")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Database(#[from] FileError),
    #[error("the server at {0} is not healthy ({1})")]
    Unhealthy(SocketAddr, io::Error),
    #[error("a terminal would garble the backup; redirect it, and in Docker leave out -t")]
    Terminal,
    #[error("cannot write the backup to standard output ({0})")]
    Output(io::Error),
    #[error("cannot start ({0})")]
    System(#[from] io::Error),
}
