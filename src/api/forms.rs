//! Events and standalone forms.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Payload;
use serde_json::json;

use super::definition::{self, ApplyTo, Described};
use super::paging::{Page, Paging};
use super::{Caller, Operation};
use crate::forms::{self, Form, FormId, FormKind, Listing, Stretch};
use crate::publishing::{self, Change};
use crate::series::{self, Plan, Scope};
use crate::web::body::{self, DEFINITION_CAP};
use crate::{Error, Result};

pub fn operations(kind: FormKind) -> Vec<Operation> {
    let question = json!({"key": "diet", "kind": "checkboxes", "label": "Diet", "options": [{"label": "Vegan"}]});
    let mut example = json!({"title": "Spring supper", "published": true, "questions": [question]});
    if kind == FormKind::Event {
        (example["starts_at"], example["time_zone"]) = ("2031-05-06T18:00".into(), "Europe/Vienna".into());
    }
    vec![
        Operation::new(Method::GET, under!(kind, ""), list)
            .named("list_{}s", "List {}s, newest first")
            .gives(200, definition::described)
            .paged(),
        Operation::new(Method::POST, under!(kind, ""), create)
            .named("create_{}", "Create one {}")
            .takes(definition::new, example)
            .gives(201, definition::described),
        Operation::new(Method::GET, under!(kind, "/{slug}"), show)
            .named("get_{}", "Get the {}")
            .gives(200, definition::described),
        Operation::new(Method::PATCH, under!(kind, "/{slug}"), update)
            .named("update_{}", "Change the {}")
            .explained("`questions` replaces the list and any draft. `sections` replaces that list.")
            .takes(definition::change, json!({"description": "Bring a dish to share."}))
            .gives(200, definition::described),
        Operation::new(Method::DELETE, under!(kind, "/{slug}"), delete).named("delete_{}", "Delete the {}"),
    ]
}

async fn list(caller: Caller) -> Result<HttpResponse> {
    let (user, paging) = (caller.user.clone(), Paging::of(&caller)?);
    let before = FormId(paging.after.unwrap_or(i64::MAX));
    let stretch = Stretch { kind: caller.kind, only: caller.key.form_id, before, limit: paging.wanted() };
    let found = caller.visit.app.store.read(move |db| forms::stretch(db, Listing::ShownTo(&user), Some(stretch)));
    let Page { items, next } = paging.page(found.await?, |(form, _)| form.id.0);
    let items = items.iter().map(|(form, tally)| Described::brief(form, tally, &caller.visit.app.config.base_url));
    caller.reply(HttpResponse::Ok().json(Page { items: items.collect::<Result<_>>()?, next }))
}

async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    if caller.key.form_id.is_some() {
        return Err(beyond_its_form());
    }
    let body = body::bytes(&caller.visit, payload, DEFINITION_CAP).await?;
    let (mut change, user, kind) = (Change::from_json(&body)?, caller.user.clone(), caller.kind);
    let plan: Option<Plan> = publishing::take(&mut change.settings, "repeat")?.flatten();
    let creating = caller.creating(&body)?;
    let made = creating.write(move |tx| Ok(series::create(tx, &user, kind, change, plan.as_ref())?.id)).await?;
    let form = caller.visit.app.form(made.value).await?.managed_by(&caller.user)?;
    caller.reply_made(StatusCode::CREATED, made.is_repeat, &describe(&caller, form).await?)
}

async fn show(caller: Caller) -> Result<HttpResponse> {
    caller.reply(HttpResponse::Ok().json(describe(&caller, caller.form().await?).await?))
}

async fn update(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (Form { id, parent, .. }, user) = (caller.form().await?, caller.user.clone());
    let mut change = Change::from_json(&body::bytes(&caller.visit, payload, DEFINITION_CAP).await?)?;
    let plan: Option<Plan> = publishing::take(&mut change.settings, "repeat")?.flatten();
    let apply_to: ApplyTo = publishing::take(&mut change.settings, "apply_to")?.unwrap_or_default();
    let is_limited = caller.key.form_id.is_some();
    if is_limited && (plan.is_some() || apply_to == ApplyTo::Following) {
        return Err(beyond_its_form());
    }
    let scope = if apply_to == ApplyTo::This { Scope::Alone } else { Scope::Keys };
    let write = caller.visit.app.store.write(move |tx| {
        let (form, _) = series::update(tx, &user, id, change, scope)?;
        if is_limited && form.parent != parent {
            return Err(beyond_its_form());
        }
        plan.map_or(Ok(form), |plan| series::repeat(tx, &user, id, &plan))
    });
    let form = write.await?;
    caller.reply(HttpResponse::Ok().json(describe(&caller, form).await?))
}

async fn delete(caller: Caller) -> Result<HttpResponse> {
    let id = caller.form().await?.id;
    caller.visit.app.store.write(move |tx| publishing::delete(tx, id)).await?;
    caller.reply(HttpResponse::NoContent().finish())
}

fn beyond_its_form() -> Error {
    Error::Forbidden("This key is for one event or form, and that would reach another.".into())
}

async fn describe(caller: &Caller, form: Form) -> Result<Described> {
    let (base_url, with_series) = (caller.visit.app.config.base_url.clone(), caller.key.form_id.is_none());
    caller.visit.app.store.read(move |db| Described::whole(db, &form, &base_url, with_series)).await
}
