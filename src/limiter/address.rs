//! Which address a request comes from.

use std::net::{IpAddr, SocketAddr};

use ipnet::IpNet;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ClientAddress(pub IpAddr);

impl ClientAddress {
    /// Reads `X-Forwarded-For` from the right, for as long as each hop is a trusted proxy.
    /// Whatever stands further left is the client's own claim.
    pub fn resolve<'a>(peer: IpAddr, forwarded: impl DoubleEndedIterator<Item = &'a [u8]>, trusted: &[IpNet]) -> Self {
        let mut hops = forwarded.flat_map(|header| header.split(|byte| *byte == b',')).rev();
        let mut address = peer.to_canonical();
        while trusted.iter().any(|range| range.contains(&address)) {
            let Some(earlier) = hops.next().and_then(parse_hop) else { break };
            address = earlier.to_canonical();
        }
        Self(address)
    }

    /// What limits count by: an IPv4 address, or an IPv6 /64, since one subscriber holds a whole /64.
    pub fn range(self) -> IpNet {
        IpNet::new_assert(self.0, if self.0.is_ipv4() { 32 } else { 64 }).trunc()
    }

    pub fn key(self) -> [u8; 16] {
        match self.range().addr() {
            IpAddr::V4(address) => address.to_ipv6_mapped().octets(),
            IpAddr::V6(address) => address.octets(),
        }
    }

    /// On this machine or its own network, where a proxy would stand.
    pub fn is_private(self) -> bool {
        match self.0 {
            IpAddr::V4(address) => address.is_private() || address.is_loopback() || address.is_link_local(),
            IpAddr::V6(address) => {
                address.is_unique_local() || address.is_loopback() || address.is_unicast_link_local()
            }
        }
    }
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.trim_matches(['[', ']']).parse().ok().or_else(|| hop.parse::<SocketAddr>().ok().map(|socket| socket.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolve(peer: &str, headers: &[&str]) -> ClientAddress {
        let trusted = ["127.0.0.1/32".parse().unwrap(), "198.51.100.0/24".parse().unwrap()];
        ClientAddress::resolve(peer.parse().unwrap(), headers.iter().map(|header| header.as_bytes()), &trusted)
    }

    #[test]
    fn a_client_cannot_choose_its_address() {
        for (peer, headers, expected) in [
            ("192.0.2.1", &["203.0.113.9"][..], "192.0.2.1"),
            ("127.0.0.1", &["203.0.113.9, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["203.0.113.9", "192.0.2.1:4711, 198.51.100.7"], "192.0.2.1"),
            ("127.0.0.1", &["203.0.113.9, nonsense"], "127.0.0.1"),
            ("127.0.0.1", &["é, [2001:db8::1]:80"], "2001:db8::1"),
            ("::ffff:127.0.0.1", &["::ffff:192.0.2.1"], "192.0.2.1"),
        ] {
            assert_eq!(resolve(peer, headers).0.to_string(), expected, "{peer} {headers:?}");
        }
    }

    #[test]
    fn ipv6_counts_by_its_first_64_bits() {
        let key = |address| resolve(address, &[]).key();
        assert_eq!(key("2001:db8:0:1::1"), key("2001:db8:0:1:ffff::2"));
        assert_ne!(key("2001:db8:0:1::1"), key("2001:db8:0:2::1"));
        assert_ne!(key("192.0.2.1"), key("192.0.2.2"));
    }
}
