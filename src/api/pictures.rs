//! Pictures, for a definition's cover and sections.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use serde_json::json;

use super::Caller;
use crate::web::body;
use crate::{Result, pictures};

/// The body is the file itself.
pub async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (app, upload) = (&caller.visit.app, body::bytes(&caller.visit, payload, pictures::MAX_SIZE).await?);
    let picture = pictures::add(&app.store, "picture", upload).await?;
    let url = app.config.base_url.join(&picture.path(picture.width));
    let stored = json!({"picture": picture, "width": picture.width, "height": picture.height, "url": url});
    caller.reply(HttpResponse::Created().json(stored))
}
