//! A socket that reports its activity, and keeps hyper's buffer for it small.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::sync::PollSemaphore;

use super::activity::{Activity, Phase};

/// A head is held whole until it ends, so one past this size must wait for a permit.
pub const LARGE_HEAD: usize = 8 * 1024;
/// hyper doubles its buffer whenever a read fills it, and keeps it while the connection idles.
const MAX_READ: u64 = 4 * 1024;

pub struct WatchedStream<'a> {
    socket: &'a mut TcpStream,
    activity: &'a Activity,
    large_heads: PollSemaphore,
    large_head_permit: Option<OwnedSemaphorePermit>,
}

impl<'a> WatchedStream<'a> {
    pub fn new(
        socket: &'a mut TcpStream,
        activity: &'a Activity,
        large_heads: PollSemaphore,
    ) -> Self {
        Self { socket, activity, large_heads, large_head_permit: None }
    }
}

impl AsyncRead for WatchedStream<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.large_head_permit.is_none() && self.activity.state().head_bytes > LARGE_HEAD {
            self.large_head_permit = ready!(self.large_heads.poll_acquire(cx));
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut (&mut self.socket).take(MAX_READ)).poll_read(cx, buffer))?;
        self.activity.note_read(buffer.filled().len() - before);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for WatchedStream<'_> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = ready!(Pin::new(&mut self.socket).poll_write_vectored(cx, slices));
        self.activity.note_written();
        Poll::Ready(written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper calls this once it has written all that it had.
    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        self.activity.advance(Phase::Sending, Phase::Idle);
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(cx)
    }
}
