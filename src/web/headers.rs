//! The safety headers that every response gets, unless its handler has set its own.

use actix_web::http::header::{self, HeaderMap, HeaderValue};

use super::Visit;

/// The one `data:` picture is the tab's icon, which would otherwise cost a request.
macro_rules! content_policy {
    ($rest:literal) => {
        concat!("default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'", $rest)
    };
}

const STRICT: &str = content_policy!("; form-action 'self'; frame-ancestors 'none'");
/// A public form may stand in a frame, and its reply may be redirected to the host's own site.
const EMBEDDABLE: &str = content_policy!("");

pub fn add(visit: &Visit, headers: &mut HeaderMap) {
    let is_for_guests =
        ["/e/", "/f/", "/r/", "/i/", "/s/", "/code"].iter().any(|prefix| visit.path().starts_with(prefix));
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, if is_for_guests { EMBEDDABLE } else { STRICT }),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With `no-referrer`, a browser on plain HTTP would post `Origin: null`.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "private, no-store"),
    ] {
        if !headers.contains_key(&name) {
            headers.insert(name, HeaderValue::from_static(value));
        }
    }
    super::language::vary(visit, headers);
}
