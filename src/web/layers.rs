//! What happens around every handler: the edge limit comes first, errors become pages or JSON, and every response
//! gets its safety headers.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{ConnectionType, StatusCode};
use actix_web::middleware::Next;

use super::{Visit, edge, failure, headers, large};
use crate::Error;

pub async fn every_request(mut request: ServiceRequest, next: Next<BoxBody>) -> actix_web::Result<ServiceResponse> {
    let is_large = large::keep_if_large(&mut request);
    // The router needs the request to itself, so this visit ends before it is called.
    let admitted = {
        let visit = Visit::of(request.request())?;
        edge::admit(&visit, is_large).map_err(|error| failure::render_at_edge(&visit, &error))
    };
    let mut response = match admitted {
        Ok(_turn) => next.call(request).await?,
        Err(refusal) => {
            if !request.method().is_safe() {
                // Lets actix-web pass over a body that has arrived. It would otherwise close the connection, and a
                // flood would cost a new one for each refusal.
                tokio::task::yield_now().await;
            }
            request.into_response(refusal)
        }
    };
    let visit = Visit::of(response.request())?;
    if let Some(error) = response.response().error().and_then(|error| error.as_error::<Error>()) {
        let rendered = failure::render(&visit, error).await;
        response = response.into_response(rendered);
    }
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        visit.app.limiter.stats.note_refused(visit.address());
    }
    if is_large {
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    if visit.path() == "/healthz" {
        edge::answer_drill(&visit, response.headers_mut());
    }
    headers::add(&visit, response.headers_mut());
    Ok(response)
}
