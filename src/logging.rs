//! The log, on standard error.

use std::collections::HashMap;
use std::fmt::{Debug, Write};
use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Layer, fmt};

const QUIET_TIME: Duration = Duration::from_secs(60);
/// How many different warnings and errors may be logged in that time.
const MAX_LINES: usize = 100;

pub fn init(level: LevelFilter) {
    // Reporting that the log cannot be written would panic, once the terminal has been closed.
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(NoRepeats::default())
        // Only this crate's events: nothing that a library logs can then carry a cookie.
        .with(Targets::new().with_target("nim_server", level))
        .init();
}

/// Lets the same warning or error through once a minute, however many requests it fails.
#[derive(Default)]
struct NoRepeats(Mutex<HashMap<String, Instant>>);

impl NoRepeats {
    fn allows(&self, line: String, now: Instant) -> bool {
        let mut logged = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        logged.retain(|_, time| now - *time < QUIET_TIME);
        let is_allowed = logged.len() < MAX_LINES && !logged.contains_key(&line);
        if is_allowed {
            logged.insert(line, now);
        }
        is_allowed
    }
}

impl<S: Subscriber> Layer<S> for NoRepeats {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        if !matches!(*event.metadata().level(), Level::WARN | Level::ERROR) {
            return true;
        }
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let _ = write!(line, "{value:?} ");
        });
        self.allows(line, Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_repeated_each_minute_and_holds_back_no_other() {
        let (log, start) = (NoRepeats::default(), Instant::now());
        let allowed = [("full", 0), ("full", 59), ("locked", 59), ("full", 60), ("locked", 60)]
            .map(|(line, seconds)| log.allows(line.into(), start + Duration::from_secs(seconds)));
        assert_eq!(allowed, [true, false, true, true, false]);
    }

    #[test]
    fn a_flood_of_different_lines_is_bounded_too() {
        let (log, now) = (NoRepeats::default(), Instant::now());
        assert_eq!((0..1000).filter(|line| log.allows(line.to_string(), now)).count(), MAX_LINES);
    }
}
