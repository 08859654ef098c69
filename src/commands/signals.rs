//! The signals that ask for a clean stop.

use std::fs;
use std::io::{self, IsTerminal};

use tokio::signal::unix::{SignalKind, signal};

/// Listens from now on. The future ends at the first signal.
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let obeys_hangup = !is_hangup_ignored();
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            _ = hangup.recv(), if obeys_hangup => {}
        }
    })
}

/// `nohup` starts a program with SIGHUP ignored, so that it outlives its terminal.
///
/// Only Linux tells that without `unsafe`. Elsewhere the sign is that `nohup` takes the log off
/// the terminal.
fn is_hangup_ignored() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        // SIGHUP is signal 1, and has the lowest bit.
        Some(ignored) => ignored & 1 == 1,
        None => !io::stderr().is_terminal(),
    }
}
