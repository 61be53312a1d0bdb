//! Which responses are compressed on their way out. Static files and strangers' pages come compressed already.

use actix_web::HttpMessage;
use actix_web::body::{BodySize, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, AcceptEncoding, Encoding, HeaderValue};
use actix_web::middleware::Next;

use super::Visit;

/// Anything smaller fits one packet as it is.
const LEAST_SIZE: u64 = 1024;
const IDENTITY: HeaderValue = HeaderValue::from_static("identity");

pub(super) fn takes_gzip(visit: &Visit) -> bool {
    let accepted = visit.request.get_header::<AcceptEncoding>();
    let offered = [Encoding::gzip(), Encoding::identity()];
    accepted.and_then(|accepted| accepted.negotiate(offered.iter())) == Some(Encoding::gzip())
}

/// Goes inside actix-web's `Compress`, which leaves alone what names its encoding.
pub async fn exempt<B: MessageBody>(request: ServiceRequest, next: Next<B>) -> actix_web::Result<ServiceResponse<B>> {
    let mut response = next.call(request).await?;
    let media_type = response.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let is_text = media_type
        .is_some_and(|name| ["text/", "application/json", "image/svg"].iter().any(|start| name.starts_with(start)));
    let is_small = matches!(response.response().body().size(), BodySize::Sized(size) if size < LEAST_SIZE);
    // A flood's refusals must stay cheap.
    let is_refusal = [StatusCode::TOO_MANY_REQUESTS, StatusCode::FORBIDDEN].contains(&response.status());
    if !response.headers().contains_key(header::CONTENT_ENCODING)
        && (is_small || is_refusal || !is_text || may_be_probed(&Visit::of(response.request())?))
    {
        response.headers_mut().insert(header::CONTENT_ENCODING, IDENTITY);
    }
    Ok(response)
}

/// Goes outside it, since `identity` does not belong in a response, and some caches read only one `Vary`.
pub async fn tidy<B: MessageBody>(request: ServiceRequest, next: Next<B>) -> actix_web::Result<ServiceResponse<B>> {
    let mut response = next.call(request).await?;
    if response.headers().get(header::CONTENT_ENCODING) == Some(&IDENTITY) {
        response.headers_mut().remove(header::CONTENT_ENCODING);
    }
    let varies: Vec<_> = response.headers().get_all(header::VARY).map(HeaderValue::as_bytes).collect();
    if let (2.., Ok(joined)) = (varies.len(), HeaderValue::from_bytes(&varies.join(&b", "[..]))) {
        response.headers_mut().insert(header::VARY, joined);
    }
    Ok(response)
}

/// Another site can make a browser ask, with its cookies, for a page that echoes a guess beside a secret, such as a
/// search beside guests' links. Compressed, the page's length would tell how good the guess is (BREACH).
fn may_be_probed(visit: &Visit) -> bool {
    visit.request.headers().contains_key(header::COOKIE)
        && match visit.header("sec-fetch-site") {
            "same-origin" | "none" => false,
            // Browsers send the header only over HTTPS. Without that, an eavesdropper needs no tricks.
            "" => visit.app.config.base_url.is_https(),
            _ => true,
        }
}
