//! Events and standalone forms.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use serde_json::{Map, Value, json};

use super::Caller;
use crate::Result;
use crate::config::BaseUrl;
use crate::db::Db;
use crate::forms::{self, Form, Listing, Status, Tally};
use crate::moment::Moment;
use crate::publishing::{self, Change};
use crate::series::{self, Dates, Place, Plan, Scope};
use crate::web::body::{self, DEFINITION_CAP};

#[derive(Default, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum ApplyTo {
    #[default]
    This,
    Following,
}

pub async fn list(caller: Caller) -> Result<HttpResponse> {
    let user = caller.user.clone();
    let all = caller.visit.app.store.read(move |db| forms::list(db, Listing::ShownTo(&user))).await?;
    let items = all
        .iter()
        .filter(|(form, _)| form.kind == caller.kind)
        .map(|(form, tally)| Ok(with_facts(&caller, form.settings.to_json()?, form, tally)));
    caller.reply(HttpResponse::Ok().json(json!({"items": items.collect::<Result<Vec<_>>>()?, "next": null})))
}

pub async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (mut change, user, kind) = (read_change(&caller, payload).await?, caller.user.clone(), caller.kind);
    let plan: Option<Plan> = publishing::take(&mut change.settings, "repeat")?.flatten();
    let form = caller.visit.app.store.write(move |tx| series::create(tx, &user, kind, change, plan.as_ref())).await?;
    caller.reply(HttpResponse::Created().json(describe(&caller, form).await?))
}

pub async fn show(caller: Caller) -> Result<HttpResponse> {
    caller.reply(HttpResponse::Ok().json(describe(&caller, caller.form().await?).await?))
}

pub async fn update(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (id, mut change, user) = (caller.form().await?.id, read_change(&caller, payload).await?, caller.user.clone());
    let plan: Option<Plan> = publishing::take(&mut change.settings, "repeat")?.flatten();
    let scope = match publishing::take(&mut change.settings, "apply_to")?.unwrap_or_default() {
        ApplyTo::This => Scope::Alone,
        ApplyTo::Following => Scope::Keys,
    };
    let write = caller.visit.app.store.write(move |tx| {
        let form = series::update(tx, &user, id, change, scope)?;
        plan.map_or(Ok(form), |plan| series::repeat(tx, &user, id, &plan))
    });
    let form = write.await?;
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
    let base_url = caller.visit.app.config.base_url.clone();
    let read = caller.visit.app.store.read(move |db| {
        let mut definition = publishing::to_json(db, &form, &form.definition)?;
        if form.series.is_some() {
            definition.insert("series".into(), describe_series(db, &form, &base_url)?);
        }
        Ok((definition, Tally::of(db, form.id)?, form))
    });
    let (definition, tally, form) = read.await?;
    Ok(with_facts(caller, definition, &form, &tally))
}

/// Its rule, and the dates that are not over.
fn describe_series(db: &mut Db, form: &Form, base_url: &BaseUrl) -> Result<Value> {
    let place = Place::of(db, form, Moment::now())?;
    let (rule, Dates { events, skipped, .. }) = (place.series.rule, place.dates(db, form)?);
    let date = |(date, ..): (Form, Tally, bool)| {
        let url = base_url.join(&date.path());
        json!({"id": date.id, "slug": date.settings.slug, "starts_at": date.settings.starts_at, "url": url})
    };
    Ok(json!({
        "rhythm": rule.rhythm,
        "every": rule.every,
        "description": rule.describe(),
        "dates": events.into_iter().map(date).collect::<Value>(),
        "skipped": skipped.into_iter().map(|(_, day)| json!(day)).collect::<Value>(),
    }))
}

/// Adds what can be read but not set.
fn with_facts(caller: &Caller, mut json: Map<String, Value>, form: &Form, tally: &Tally) -> Map<String, Value> {
    json.insert("id".into(), form.id.0.into());
    json.extend(form.series.map(|series| ("series_id".into(), series.0.into())));
    json.insert("url".into(), caller.visit.app.config.base_url.join(&form.path()).into());
    json.insert("counts".into(), Status::ALL.iter().map(|status| (status.name(), tally.people(*status))).collect());
    json
}
