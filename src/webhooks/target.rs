//! Where a webhook may lead: to the public internet, and to what the operator allows. Nothing here does any I/O.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::LazyLock;

use ipnet::IpNet;
use url::{Host, Url};

const URL_LENGTH: usize = 2000;
const REFUSAL: &str = "That leads to a private, loopback or link-local address, so nothing is sent there. \
                       Whoever runs Headcount can allow it with the setting webhook_allow.";

/// Every range that is not the public internet. Of IPv6, only 2000::/3 is public at all.
static RESERVED: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let ranges = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 \
                  192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 \
                  224.0.0.0/3 ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    ranges.split_whitespace().map(|range| range.parse().expect("a range")).collect()
});

/// Checks the address too, if the URL names one. A name is checked when it is resolved.
pub fn parse(typed: &str, allowed: &[IpNet]) -> Result<Url, String> {
    let url = Url::parse(typed.trim()).ok().filter(|url| ["https", "http"].contains(&url.scheme()));
    let url = url.ok_or("Enter a URL that starts with https:// or http://.")?;
    match url.host() {
        _ if url.as_str().len() > URL_LENGTH => Err(format!("Enter a URL of at most {URL_LENGTH} characters.")),
        Some(Host::Ipv4(address)) if !is_permitted(address.into(), allowed) => Err(REFUSAL.into()),
        Some(Host::Ipv6(address)) if !is_permitted(address.into(), allowed) => Err(REFUSAL.into()),
        _ => Ok(url),
    }
}

/// Those of a name's addresses that may be contacted.
pub fn permitted(found: impl Iterator<Item = SocketAddr>, allowed: &[IpNet]) -> Result<Vec<SocketAddr>, &'static str> {
    let addresses: Vec<_> = found.filter(|address| is_permitted(address.ip(), allowed)).collect();
    if addresses.is_empty() { Err(REFUSAL) } else { Ok(addresses) }
}

fn is_permitted(address: IpAddr, allowed: &[IpNet]) -> bool {
    let address = match address.to_canonical() {
        // NAT64 leads to the IPv4 address in its last bits.
        IpAddr::V6(address) if address.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
            Ipv4Addr::from_bits(address.to_bits() as u32).into()
        }
        address => address,
    };
    let is_in = |ranges: &[IpNet]| ranges.iter().any(|range| range.contains(&address));
    is_in(allowed) || !is_in(&RESERVED)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(host: &str, allowed: &[&str]) -> bool {
        let allowed: Vec<_> = allowed.iter().map(|range| range.parse().unwrap()).collect();
        parse(&format!("https://{host}/hook"), &allowed).is_ok()
    }

    #[test]
    fn only_public_addresses_pass_however_they_are_spelled() {
        let refused = "127.0.0.1 127.1 2130706433 0x7f.1 0177.0.0.1 0 10.1.2.3 172.31.255.255 192.168.0.1 100.64.0.1 \
                       169.254.1.1 224.0.0.1 255.255.255.255 [::1] [::] [::ffff:10.0.0.1] [::10.0.0.1] [fe80::1] \
                       [fd00::1] [ff02::1] [64:ff9b::a00:1] [64:ff9b:1::1] [2002:a00:1::] [2001::1] user@127.0.0.1";
        for host in refused.split_whitespace() {
            assert!(!passes(host, &[]), "{host}");
        }
        for host in "172.32.0.1 100.128.0.1 [2a00::1] [::ffff:172.32.0.1] [64:ff9b::ac20:1] example.org".split(' ') {
            assert!(passes(host, &[]), "{host}");
        }
    }

    #[test]
    fn the_operator_allows_a_range_and_no_more() {
        assert!(passes("10.0.0.7", &["10.0.0.0/24"]) && passes("[::ffff:10.0.0.7]", &["10.0.0.0/24"]));
        assert!(!passes("10.0.1.7", &["10.0.0.0/24"]) && !passes("127.0.0.1", &["10.0.0.0/24"]));
    }

    #[test]
    fn a_name_keeps_only_its_public_addresses() {
        let [private, public] = ["10.0.0.1:0", "172.32.0.1:0"].map(|address| address.parse::<SocketAddr>().unwrap());
        assert_eq!(permitted([private, public].into_iter(), &[]), Ok(vec![public]));
        assert_eq!(permitted([private].into_iter(), &[]), Err(REFUSAL));
    }

    #[test]
    fn only_web_urls_pass() {
        for typed in ["", "example.org", "ftp://example.org", "file:///hook", "https://"] {
            assert!(parse(typed, &[]).is_err(), "{typed}");
        }
    }
}
