//! Email addresses, checked once where they come in.

use serde::{Deserialize, Serialize};

use crate::text;
use crate::words::Message;

/// In lower case, so that equal addresses compare equal.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EmailAddress(String);

impl EmailAddress {
    /// Takes an address as people paste it: with spaces, `mailto:` or `Name <…>` around it.
    pub fn parse(typed: &str) -> Result<Self, Message> {
        let line = text::line(typed).to_lowercase();
        let bare = line.strip_suffix('>').and_then(|rest| rest.split_once('<')).map_or(&*line, |(_, inner)| inner);
        let address = bare.trim_start_matches("mailto:").trim();
        let has_dotted_domain =
            address.rsplit_once('@').is_some_and(|(_, domain)| domain.trim_matches('.').contains('.'));
        let is_plain = !address.contains(|c: char| c.is_whitespace() || matches!(c, '"' | '[' | '<' | '>'));
        if address.len() <= 254 && has_dotted_domain && is_plain && address.parse::<lettre::Address>().is_ok() {
            Ok(Self(address.to_string()))
        } else {
            Err(say!("not-an-email"))
        }
    }

    /// A blank field is no address, and no mistake.
    pub fn parse_optional(typed: &str) -> Result<Option<Self>, Message> {
        if text::line(typed).is_empty() { Ok(None) } else { Self::parse(typed).map(Some) }
    }

    /// For an address that was parsed before it was stored.
    pub fn stored(address: String) -> Self {
        Self(address)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::fmt::Display for EmailAddress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
