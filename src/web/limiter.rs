//! How fast one address may make new games, and which address a request is from.

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;

use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use ipnet::IpNet;

use super::problem::Problem;

pub struct Limiter {
    per_minute: u32,
    /// Keyed by a 16-bit hash of the address, which bounds the memory whoever calls. The hash is
    /// secret, so nobody can pick an address to share a victim's allowance.
    allowances: Option<DefaultKeyedRateLimiter<u16>>,
    hasher: RandomState,
    trusted_proxies: Vec<IpNet>,
}

impl Limiter {
    /// A rate of 0 is no limit.
    pub fn new(per_minute: u32, trusted_proxies: Vec<IpNet>) -> Self {
        let quota = NonZeroU32::new(per_minute).map(Quota::per_minute);
        let allowances = quota.map(DefaultKeyedRateLimiter::keyed);
        Self { per_minute, allowances, hasher: RandomState::new(), trusted_proxies }
    }

    /// The nearest address that is not a trusted proxy. Each proxy appends the address that it
    /// saw, so whatever stands further left is the client's own claim.
    pub(super) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer.to_canonical();
        while self.trusted_proxies.iter().any(|proxy| proxy.contains(&client))
            && let Some(hop) = hops.next().and_then(address)
        {
            client = hop.to_canonical();
        }
        client
    }

    pub(super) fn allow_new_game(&self, client: IpAddr) -> Result<(), Problem> {
        let Some(allowances) = &self.allowances else { return Ok(()) };
        // One IPv6 household has a whole /64 to pick addresses from.
        let household = match client {
            IpAddr::V4(ip) => u64::from(ip.to_bits()),
            IpAddr::V6(ip) => (ip.to_bits() >> 64) as u64,
        };
        let key = self.hasher.hash_one((client.is_ipv4(), household)) as u16;
        allowances.check_key(&key).map_err(|refusal| Problem::TooFast {
            per_minute: self.per_minute,
            seconds: refusal.wait_time_from(allowances.clock().now()).as_secs() + 1,
        })
    }
}

fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|address| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, Ipv6Addr};

    use super::*;

    #[test]
    fn only_trusted_proxies_are_believed() {
        let limiter = Limiter::new(1, vec!["192.0.2.0/24".parse().unwrap()]);
        for (peer, forwarded, client) in [
            ("203.0.113.1", "203.0.113.2", "203.0.113.1"),
            ("192.0.2.1", "203.0.113.9, 203.0.113.2", "203.0.113.2"),
            ("::ffff:192.0.2.1", "203.0.113.2:5000, 192.0.2.7", "203.0.113.2"),
            ("192.0.2.1", "203.0.113.9, unknown", "192.0.2.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(limiter.client(peer.parse().unwrap(), &headers).to_string(), client);
        }
    }

    #[test]
    fn an_ipv6_household_shares_one_allowance() {
        let limiter = Limiter::new(1, Vec::new());
        let allowed =
            |last| limiter.allow_new_game(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, last).into());
        assert!(allowed(1).is_ok());
        assert!(allowed(2).is_err());
    }

    #[test]
    fn memory_is_bounded_however_many_addresses_call() {
        let limiter = Limiter::new(600, Vec::new());
        for bits in 0..150_000 {
            limiter.allow_new_game(Ipv4Addr::from_bits(bits).into()).unwrap();
        }
        assert!(limiter.allowances.unwrap().len() <= 65_536);
    }
}
