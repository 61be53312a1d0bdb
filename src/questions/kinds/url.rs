//! A web address. One with no scheme is taken as HTTPS.

use url::Url;

use crate::words::Message;

const LONGEST: usize = 2000;

pub fn parse(typed: &str) -> Result<String, Message> {
    let whole = if typed.contains("://") { typed.to_string() } else { format!("https://{typed}") };
    let is_web_address = |url: &Url| {
        let has_dotted_host = url.host_str().is_some_and(|host| host.trim_matches('.').contains('.'));
        matches!(url.scheme(), "http" | "https") && has_dotted_host && url.username().is_empty()
    };
    let url = Url::parse(&whole).ok().filter(is_web_address).ok_or(say!("not-a-url"))?;
    crate::text::line_within(url.as_str(), LONGEST)
}
