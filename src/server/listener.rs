//! The listening socket.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

/// For each connection, each way. The kernel would let these grow to megabytes, and a container's
/// memory limit counts them.
const SOCKET_BUFFER: usize = 16 * 1024;
/// A buffer must hold several segments, or each waits 40 ms to be acknowledged. On loopback, where
/// a proxy connects, one would be 64 KiB.
const MAX_SEGMENT: u32 = 8 * 1024;

/// `[::]` takes IPv4 as well, and falls back to IPv4 alone on a machine without IPv6.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    bind(address).or_else(|error| {
        if address.ip() == Ipv6Addr::UNSPECIFIED && error.kind() != io::ErrorKind::AddrInUse {
            bind((Ipv4Addr::UNSPECIFIED, address.port()).into())
        } else {
            Err(error)
        }
    })
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.set_recv_buffer_size(SOCKET_BUFFER)?;
    socket.set_send_buffer_size(SOCKET_BUFFER)?;
    // Not every system allows it, and only speed depends on it.
    let _ = socket.set_tcp_mss(MAX_SEGMENT);
    socket.bind(&address.into())?;
    socket.listen(1024)?;
    TcpListener::from_std(socket.into())
}
