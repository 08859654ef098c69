//! What all play needs. The other files give [`Play`] its methods.

use std::net::IpAddr;

use jiff::tz::TimeZone;

use super::error::Limited;
use super::limiter::Limiter;
use crate::store::{Moment, PlayerId, Store, StoreError};

/// An answer takes a pupil a few seconds, and a game ten times as long.
const ANSWERS_PER_GAME: u32 = 10;

pub struct Play {
    pub(super) store: Store,
    pub(super) new_games: Limiter,
    pub(super) answers: Limiter,
}

impl Play {
    /// A rate of 0 is no limit.
    pub fn new(store: Store, new_games_per_minute: u32) -> Self {
        let answers_per_minute = new_games_per_minute.saturating_mul(ANSWERS_PER_GAME);
        Self {
            store,
            new_games: Limiter::new(Limited::NewGames, new_games_per_minute),
            answers: Limiter::new(Limited::Answers, answers_per_minute),
        }
    }

    /// Fails unless games can be both loaded and saved.
    pub async fn check(&self) -> Result<(), StoreError> {
        self.store.check().await
    }
}

/// Who is playing, from where, and when.
#[derive(Clone, Copy)]
pub struct Player {
    pub id: PlayerId,
    pub address: IpAddr,
    pub now: Moment,
    /// The host's, at whose midnight the day changes.
    pub zone: &'static TimeZone,
}
