//! Which address a request is from, when proxies may have passed it on.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

pub struct TrustedProxies(pub Vec<IpNet>);

impl TrustedProxies {
    /// The nearest address that is not a trusted proxy. Each proxy appends the address that it
    /// saw, so whatever stands further left is the client's own claim.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer.to_canonical();
        while self.0.iter().any(|proxy| proxy.contains(&client))
            && let Some(hop) = hops.next().and_then(address)
        {
            client = hop.to_canonical();
        }
        client
    }
}

fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|address| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trusted_proxies_are_believed() {
        let proxies = TrustedProxies(vec!["192.0.2.0/24".parse().unwrap()]);
        for (peer, forwarded, client) in [
            ("203.0.113.1", "203.0.113.2", "203.0.113.1"),
            ("192.0.2.1", "203.0.113.9, 203.0.113.2", "203.0.113.2"),
            ("::ffff:192.0.2.1", "203.0.113.2:5000, 192.0.2.7", "203.0.113.2"),
            ("192.0.2.1", "203.0.113.9, unknown", "192.0.2.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(proxies.client(peer.parse().unwrap(), &headers).to_string(), client);
        }
    }
}
