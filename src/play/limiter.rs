//! How fast one address may add to the database.

use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::error::{Limited, PlayError};

pub struct Limiter {
    limited: Limited,
    per_minute: u32,
    /// Keyed by a 16-bit hash of the address, which bounds the memory whoever calls. The hash is
    /// secret, so nobody can pick an address to share a victim's allowance.
    allowances: Option<DefaultKeyedRateLimiter<u16>>,
    hasher: RandomState,
}

impl Limiter {
    pub fn new(limited: Limited, per_minute: u32) -> Self {
        let quota = NonZeroU32::new(per_minute).map(Quota::per_minute);
        let allowances = quota.map(DefaultKeyedRateLimiter::keyed);
        Self { limited, per_minute, allowances, hasher: RandomState::new() }
    }

    pub fn allow(&self, address: IpAddr) -> Result<(), PlayError> {
        let Some(allowances) = &self.allowances else { return Ok(()) };
        // One IPv6 household has a whole /64 to pick addresses from.
        let household = match address {
            IpAddr::V4(ip) => u64::from(ip.to_bits()),
            IpAddr::V6(ip) => (ip.to_bits() >> 64) as u64,
        };
        let key = self.hasher.hash_one((address.is_ipv4(), household)) as u16;
        allowances.check_key(&key).map_err(|refusal| PlayError::TooFast {
            limited: self.limited,
            per_minute: self.per_minute,
            retry_seconds: refusal.wait_time_from(allowances.clock().now()).as_secs() + 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, Ipv6Addr};

    use super::*;

    #[test]
    fn an_ipv6_household_shares_one_allowance() {
        let limiter = Limiter::new(Limited::NewGames, 1);
        let allowed =
            |last| limiter.allow(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, last).into());
        assert!(allowed(1).is_ok());
        assert!(allowed(2).is_err());
    }

    /// Of 1,000 addresses among 65,536 allowances, about 8 share one, and never 50.
    #[test]
    fn different_addresses_seldom_share_an_allowance() {
        let limiter = Limiter::new(Limited::NewGames, 1);
        let addresses = (0..1000).map(|bits| Ipv4Addr::from_bits(bits << 16).into());
        let refused = addresses.filter(|&address| limiter.allow(address).is_err());
        assert!(refused.count() < 50);
    }
}
