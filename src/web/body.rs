//! Reads request bodies, within a size and a time.

use actix_web::http::header;
use actix_web::web::Payload;
use futures_util::StreamExt;

use super::Visit;
use crate::fields::Fields;
use crate::{Error, Result};

pub const SUBMISSION_CAP: usize = 256 << 10;
/// Holds a definition with every question at its most options.
pub const DEFINITION_CAP: usize = 8 << 20;

pub fn too_large(cap: usize) -> Error {
    Error::TooLarge(say!("body-too-large", limit = crate::text::size(cap as u64)))
}

pub async fn bytes(visit: &Visit, payload: Payload, cap: usize) -> Result<Vec<u8>> {
    let mut body = Vec::new();
    read(visit, payload, cap, &mut body).await?;
    visit.note_body(&body);
    Ok(body)
}

/// A small form of a host's or a guest's.
pub async fn fields(visit: &Visit, payload: Payload) -> Result<Fields> {
    Ok(Fields::parse(&bytes(visit, payload, SUBMISSION_CAP).await?))
}

/// Leaves in `body` what arrived within the cap, even if it fails.
pub async fn read(visit: &Visit, mut payload: Payload, cap: usize, body: &mut Vec<u8>) -> Result<()> {
    // A browser's body is read up to the cap even so, to give its form back.
    let is_declared_over = visit.header(header::CONTENT_LENGTH).parse().is_ok_and(|length: u64| length > cap as u64);
    if is_declared_over && !visit.header(header::ACCEPT).contains("text/html") {
        return Err(too_large(cap));
    }
    let collect = async {
        while let Some(chunk) = payload.next().await {
            let chunk = chunk.map_err(|_| Error::Malformed(say!("not-a-form")))?;
            let room = cap - body.len();
            body.extend_from_slice(&chunk[..chunk.len().min(room)]);
            if chunk.len() > room {
                return Err(too_large(cap));
            }
        }
        Ok(())
    };
    tokio::time::timeout(visit.app.config.guards.body_timeout, collect).await.map_err(|_| Error::TooSlow)?
}
