//! The URL at which guests reach the installation. Every link is made from it, never from a request's headers.

use std::net::SocketAddr;

use url::{Host, Url};

#[derive(Debug, Clone)]
pub struct BaseUrl {
    url: Url,
    origin: String,
}

impl BaseUrl {
    pub fn parse(text: &str) -> Result<Self, String> {
        let is_plain = |url: &Url| {
            let plain_path = url.path().chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~".contains(c));
            plain_path && url.query().is_none() && url.fragment().is_none() && url.username().is_empty()
        };
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && is_plain(url));
        let url = url.ok_or_else(|| format!("\"{text}\" is not a URL such as https://example.org/rsvp"))?;
        Ok(Self { origin: url.origin().ascii_serialization(), url })
    }

    pub fn of_listener(address: SocketAddr) -> Result<Self, String> {
        if address.ip().is_unspecified() {
            Self::parse(&format!("http://localhost:{}", address.port()))
        } else {
            Self::parse(&format!("http://{address}"))
        }
    }

    /// `https://example.org`
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// `/rsvp`, or nothing.
    pub fn root(&self) -> &str {
        self.url.path().trim_end_matches('/')
    }

    pub fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }

    /// The whole URL of a path such as `/e/supper`.
    pub fn join(&self, path: &str) -> String {
        [self.origin(), self.root(), path].concat()
    }

    pub fn is_https(&self) -> bool {
        self.url.scheme() == "https"
    }

    pub fn is_loopback(&self) -> bool {
        match self.url.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
            None => false,
        }
    }
}
