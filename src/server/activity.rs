//! What a connection is doing, and since when. That decides when it is closed.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

/// Longer than the two minutes for which Caddy keeps an idle connection. Whichever side gives up
/// first may do so just as the other sends a move.
const IDLE_TIMEOUT: Duration = Duration::from_secs(150);
/// For sending a head, or taking any more of a response.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);
/// For taking the whole of a response, however steadily.
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Between requests.
    Idle,
    /// A new connection begins here.
    ReceivingHead,
    /// The application has the request, and times its body itself.
    Handling,
    /// The client has not taken all of the response.
    Sending,
}

#[derive(Clone, Copy)]
pub struct State {
    pub phase: Phase,
    phase_began: Instant,
    /// When the phase began, or the client last took some of a response.
    pub still_since: Instant,
    /// Read since the last request was handled.
    pub head_bytes: usize,
}

impl State {
    pub fn is_overdue(&self, now: Instant) -> bool {
        let (in_phase, still) = (now - self.phase_began, now - self.still_since);
        match self.phase {
            Phase::Idle => in_phase > IDLE_TIMEOUT,
            Phase::ReceivingHead => in_phase > CLIENT_TIMEOUT,
            Phase::Handling => false,
            Phase::Sending => still > CLIENT_TIMEOUT || in_phase > RESPONSE_TIMEOUT,
        }
    }

    fn enter(&mut self, phase: Phase) {
        let now = Instant::now();
        (self.phase, self.phase_began, self.still_since) = (phase, now, now);
    }
}

pub struct Activity(Mutex<State>);

impl Activity {
    pub fn new() -> Self {
        let now = Instant::now();
        Self(Mutex::new(State {
            phase: Phase::ReceivingHead,
            phase_began: now,
            still_since: now,
            head_bytes: 0,
        }))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn state(&self) -> State {
        *self.lock()
    }

    /// Moves to `next`, if it is now in `current`.
    pub fn advance(&self, current: Phase, next: Phase) {
        let mut state = self.lock();
        if state.phase == current {
            state.enter(next);
        }
    }

    pub fn note_read(&self, bytes: usize) {
        let mut state = self.lock();
        if state.phase == Phase::Idle {
            state.enter(Phase::ReceivingHead);
        }
        if state.phase != Phase::Handling {
            state.head_bytes += bytes;
        }
    }

    pub fn note_written(&self) {
        self.lock().still_since = Instant::now();
    }

    /// Returns how much was read for this request's head.
    pub fn begin_request(&self) -> usize {
        let mut state = self.lock();
        state.enter(Phase::Handling);
        std::mem::take(&mut state.head_bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_overdue_after(activity: &Activity, seconds: u64) -> bool {
        let state = activity.state();
        state.is_overdue(state.still_since + Duration::from_secs(seconds))
    }

    #[test]
    fn an_idle_connection_outlasts_a_proxys_two_minutes_and_its_next_head_does_not() {
        let activity = Activity::new();
        assert!(is_overdue_after(&activity, 11));
        activity.begin_request();
        activity.advance(Phase::Handling, Phase::Idle);
        assert!(!is_overdue_after(&activity, 125) && is_overdue_after(&activity, 151));
        activity.note_read(1);
        assert!(is_overdue_after(&activity, 11));
    }

    #[tokio::test(start_paused = true)]
    async fn a_steady_reader_has_two_minutes_and_one_that_stops_has_ten_seconds() {
        let activity = Activity::new();
        activity.begin_request();
        activity.advance(Phase::Handling, Phase::Sending);
        for _ in 0..12 {
            assert!(!is_overdue_after(&activity, 9) && is_overdue_after(&activity, 11));
            tokio::time::advance(Duration::from_millis(9900)).await;
            activity.note_written();
        }
        assert!(!is_overdue_after(&activity, 1) && is_overdue_after(&activity, 2));
    }
}
