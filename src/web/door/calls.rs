//! What the door page asks of the server, in JSON.

use actix_web::HttpResponse;
use actix_web::web::{Payload, Query};
use serde_json::json;

use super::Door;
use crate::checkin::{self, Act, ListPage, frames};
use crate::responses::feed::Cursor;
use crate::web::body;
use crate::{Error, Result};

const ACT_CAP: usize = 8 << 10;

pub(super) async fn list(Door { visit, form, .. }: Door) -> Result<HttpResponse> {
    let cursor = Query::<Cursor>::from_query(visit.request.query_string()).map_err(malformed)?.0;
    let page = visit.app.store.read(move |db| ListPage::after(db, &form, cursor));
    Ok(HttpResponse::Ok().json(page.await?))
}

pub(super) async fn search(Door { visit, form, .. }: Door) -> Result<HttpResponse> {
    let (app, query) = (visit.app.clone(), visit.query());
    let found = tokio::task::spawn_blocking(move || app.names.search(&app.store, form.id, query.one("q")));
    Ok(HttpResponse::Ok().json(json!({"parties": found.await??})))
}

pub(super) async fn act(Door { visit, form, account, .. }: Door, payload: Payload) -> Result<HttpResponse> {
    let act: Act = serde_json::from_slice(&body::bytes(&visit, payload, ACT_CAP).await?).map_err(malformed)?;
    let done = visit.app.store.write(move |tx| checkin::perform(tx, form, &account, &act));
    Ok(HttpResponse::Ok().json(done.await?))
}

pub(super) async fn frame(Door { visit, .. }: Door, payload: Payload) -> Result<HttpResponse> {
    let frame = body::bytes(&visit, payload, frames::FRAME_CAP).await?;
    Ok(HttpResponse::Ok().json(json!({"text": frames::read(frame).await?})))
}

fn malformed(cause: impl std::fmt::Display) -> Error {
    Error::Malformed(format!("The door’s request cannot be read: {cause}.").into())
}
