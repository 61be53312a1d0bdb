//! What happens around every handler: errors become pages or JSON, and every response gets its safety headers.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;

use super::{Visit, failure};
use crate::Error;

macro_rules! content_policy {
    ($rest:literal) => {
        concat!("default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'", $rest)
    };
}

const STRICT: &str = content_policy!("; form-action 'self'; frame-ancestors 'none'");
/// A public form may stand in a frame, and its reply may be redirected to the host's own site.
const EMBEDDABLE: &str = content_policy!("");

pub async fn every_request(request: ServiceRequest, next: Next<BoxBody>) -> actix_web::Result<ServiceResponse> {
    let mut response = next.call(request).await?;
    let visit = Visit::of(response.request())?;
    if let Some(error) = response.response().error().and_then(|error| error.as_error::<Error>()) {
        let rendered = failure::render(&visit, error).await;
        response = response.into_response(rendered);
    }
    let is_for_guests = ["/e/", "/f/", "/r/", "/i/"].iter().any(|prefix| visit.path().starts_with(prefix));
    let headers = response.headers_mut();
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
    Ok(response)
}
