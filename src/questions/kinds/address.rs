//! A postal address, in fields named `KEY.line1`, `KEY.city` and so on.

use std::collections::BTreeMap;

use super::{Input, Read};
use crate::questions::Answer;
use crate::text::{self, NAME_LENGTH};

/// Each part, with its `autocomplete` token.
pub const PARTS: [(&str, &str); 6] = [
    ("line1", "address-line1"),
    ("line2", "address-line2"),
    ("city", "address-level2"),
    ("region", "address-level1"),
    ("postcode", "postal-code"),
    ("country", "country-name"),
];

pub fn read(input: &Input) -> Read {
    if !input.single()?.is_empty() {
        return Err(say!("address-incomplete"));
    }
    let mut parts = BTreeMap::new();
    for (part, _) in PARTS {
        let text = text::line_within(input.part(part), NAME_LENGTH)?;
        if !text.is_empty() {
            parts.insert(part.to_string(), text);
        }
    }
    match (parts.is_empty(), parts.contains_key("line1") && parts.contains_key("city")) {
        (true, _) => Ok(None),
        (_, true) => Ok(Some(Answer::Address(parts))),
        _ => Err(say!("address-incomplete")),
    }
}

pub fn describe(parts: &BTreeMap<String, String>) -> String {
    PARTS.iter().filter_map(|(part, _)| parts.get(*part).map(String::as_str)).collect::<Vec<_>>().join("\n")
}
