//! Guests read their own language.

mod formats;
mod mail;
mod pages;

use crate::support::*;

fn speaking(language: &str, request: Request) -> Request {
    request.header("Accept-Language", language)
}

/// Without the invisible marks of direction.
fn visible(text: &str) -> String {
    text.replace(|c| ('\u{2066}'..='\u{2069}').contains(&c), "")
}
