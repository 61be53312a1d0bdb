//! What happens around every handler: errors become pages or JSON, and every response gets its safety headers.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;

use super::{Visit, failure, headers};
use crate::Error;

pub async fn every_request(request: ServiceRequest, next: Next<BoxBody>) -> actix_web::Result<ServiceResponse> {
    let mut response = next.call(request).await?;
    let visit = Visit::of(response.request())?;
    if let Some(error) = response.response().error().and_then(|error| error.as_error::<Error>()) {
        let rendered = failure::render(&visit, error).await;
        response = response.into_response(rendered);
    }
    headers::add(&visit, response.headers_mut());
    Ok(response)
}
