//! What all play needs. The other files give [`Play`] its methods.

use std::net::IpAddr;

use super::limiter::Limiter;
use crate::store::{Moment, PlayerId, Store, StoreError};

pub struct Play {
    pub(super) store: Store,
    pub(super) limiter: Limiter,
}

impl Play {
    /// A rate of 0 is no limit.
    pub fn new(store: Store, new_games_per_minute: u32) -> Self {
        Self { store, limiter: Limiter::new(new_games_per_minute) }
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
}
