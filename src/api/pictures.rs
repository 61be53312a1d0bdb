//! Pictures, for a definition's cover and sections.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Payload;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Caller, Operation, shapes};
use crate::Result;
use crate::pictures::{self, Picture};
use crate::web::body;

#[derive(Serialize, ToSchema)]
struct StoredPicture {
    /// Its name in a definition.
    picture: String,
    width: u32,
    height: u32,
    url: String,
}

pub fn operations() -> Vec<Operation> {
    let create = Operation::new(Method::POST, "/api/v1/pictures", create)
        .named("create_picture", "Store a picture")
        .explained("A JPEG, PNG, WebP or GIF of at most 15 MiB. Use it in a definition within the hour.");
    vec![create.takes_file().gives(201, shapes::of::<StoredPicture>)]
}

async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (app, upload) = (&caller.visit.app, body::bytes(&caller.visit, payload, pictures::MAX_SIZE).await?);
    let creating = caller.creating(&upload)?;
    let made = creating.after(pictures::add(&app.store, "picture", upload), |_, picture| Ok(picture)).await?;
    let Picture { width, height, .. } = made.value;
    let url = app.config.base_url.join(&made.value.path(width));
    let stored = StoredPicture { picture: made.value.to_string(), width, height, url };
    caller.reply_made(StatusCode::CREATED, made.is_repeat, &stored)
}
