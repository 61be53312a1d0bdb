//! Events and standalone forms.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use serde_json::{Map, Value, json};

use super::Caller;
use crate::Result;
use crate::forms::{self, Form, Listing, Status, Tally};
use crate::publishing::{self, Change};
use crate::web::body::{self, DEFINITION_CAP};

pub async fn list(caller: Caller) -> Result<HttpResponse> {
    let user = caller.user.clone();
    let all = caller.visit.app.store.read(move |db| forms::list(db, Listing::ManagedBy(&user))).await?;
    let items = all
        .iter()
        .filter(|(form, _)| form.kind == caller.kind)
        .map(|(form, tally)| Ok(with_facts(&caller, form.settings.to_json()?, form, tally)));
    caller.reply(HttpResponse::Ok().json(json!({"items": items.collect::<Result<Vec<_>>>()?, "next": null})))
}

pub async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (change, user, kind) = (read_change(&caller, payload).await?, caller.user.clone(), caller.kind);
    let form = caller.visit.app.store.write(move |tx| publishing::create(tx, &user, kind, change)).await?;
    caller.reply(HttpResponse::Created().json(describe(&caller, form).await?))
}

pub async fn show(caller: Caller) -> Result<HttpResponse> {
    caller.reply(HttpResponse::Ok().json(describe(&caller, caller.form().await?).await?))
}

pub async fn update(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (id, change, user) = (caller.form().await?.id, read_change(&caller, payload).await?, caller.user.clone());
    let form = caller.visit.app.store.write(move |tx| publishing::update(tx, &user, id, change)).await?;
    caller.reply(HttpResponse::Ok().json(describe(&caller, form).await?))
}

pub async fn delete(caller: Caller) -> Result<HttpResponse> {
    let id = caller.form().await?.id;
    caller.visit.app.store.write(move |tx| forms::delete(tx, id)).await?;
    caller.reply(HttpResponse::NoContent().finish())
}

async fn read_change(caller: &Caller, payload: Payload) -> Result<Change> {
    Change::from_json(&body::bytes(&caller.visit, payload, DEFINITION_CAP).await?)
}

async fn describe(caller: &Caller, form: Form) -> Result<Map<String, Value>> {
    let read = caller
        .visit
        .app
        .store
        .read(|db| Ok((publishing::to_json(db, &form, &form.definition)?, Tally::of(db, form.id)?, form)));
    let (definition, tally, form) = read.await?;
    Ok(with_facts(caller, definition, &form, &tally))
}

/// Adds what can be read but not set.
fn with_facts(caller: &Caller, mut json: Map<String, Value>, form: &Form, tally: &Tally) -> Map<String, Value> {
    json.insert("id".into(), form.id.0.into());
    json.insert("url".into(), caller.visit.app.config.base_url.join(&form.path()).into());
    json.insert("counts".into(), Status::ALL.iter().map(|status| (status.name(), tally.people(*status))).collect());
    json
}
