//! Asking a running server whether it is well.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::error::CommandError;

const TIMEOUT: Duration = Duration::from_secs(4);

pub fn healthcheck(listen: SocketAddr) -> Result<(), CommandError> {
    let ask_at = |ip: IpAddr| ask_health((ip, listen.port()).into());
    let health = if listen.ip().is_unspecified() {
        ask_at(Ipv4Addr::LOCALHOST.into()).or_else(|error| match error.kind() {
            io::ErrorKind::ConnectionRefused => ask_at(Ipv6Addr::LOCALHOST.into()).or(Err(error)),
            _ => Err(error),
        })
    } else {
        ask_at(listen.ip())
    };
    health.map_err(|error| CommandError::Unhealthy(listen, error))
}

/// Every route also answers without the sub-path, so the check needs only the address.
fn ask_health(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut head = [0; "HTTP/1.0 200".len()];
    stream.read_exact(&mut head)?;
    if head.ends_with(b" 200") {
        return Ok(());
    }
    Err(io::Error::other(format!("it answered {}", head.escape_ascii())))
}
