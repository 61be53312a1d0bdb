//! The responses to an event or form. They are added and changed as a host does it: past the deadline and the guests'
//! limits, under the same seats.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Payload;
use serde_json::{Value, json};
use utoipa::PartialSchema;

use super::paging::{Page, Paging};
use super::reply_body::ReplyBody;
use super::{Caller, Operation, json, shapes};
use crate::config::BaseUrl;
use crate::db::Db;
use crate::fields::Fields;
use crate::forms::{Form, FormId, FormKind, Status};
use crate::intake::Intake;
use crate::responses::{self, Attendance, Author, Record, Response, ResponseId, Submission};
use crate::results::export::{Format, Rows};
use crate::results::{Filter, Results};
use crate::web::{downloads, replying};
use crate::{Error, Result};

pub fn operations(kind: FormKind) -> Vec<Operation> {
    let (all, one) = (under!(kind, "/{slug}/responses"), under!(kind, "/{slug}/responses/{response}"));
    let answers = json!({"answers": {"diet": ["vegan"]}});
    let rsvp = json!({"name": "Ines", "email": "ines@example.org", "attending": "yes", "answers": answers["answers"]});
    vec![
        filtered(Operation::new(Method::GET, all, list))
            .named("list_{}_responses", "List the {}'s responses, oldest first")
            .explained("With a filter on answers, a page may hold fewer than `limit` and still have a `next`.")
            .gives(200, shapes::of::<Record>)
            .paged(),
        Operation::new(Method::POST, all, create)
            .named("create_{}_response", "Add a response")
            .explained("It also takes the fields of the guests' form, form-encoded or, with files, multipart.")
            .takes(shapes::of::<ReplyBody>, if kind == FormKind::Event { rsvp } else { answers.clone() })
            .gives(201, shapes::of::<Record>),
        filtered(Operation::new(Method::GET, under!(kind, "/{slug}/responses.{format}"), export))
            .named("export_{}_responses", "Export the {}'s responses")
            .query("rows", "A row for each response, or for each person.", or_empty::<Rows>())
            .gives_file(Format::ALL.iter().map(|format| format.media_type()).collect()),
        Operation::new(Method::GET, one, show)
            .named("get_{}_response", "Get a response")
            .gives(200, shapes::of::<Record>),
        Operation::new(Method::PATCH, one, update)
            .named("update_{}_response", "Change a response, or decide on it")
            .explained("Only the keys given change, and of `answers` and `notes` only the questions given.")
            .takes(shapes::of::<ReplyBody>, answers)
            .gives(200, shapes::of::<Record>),
        Operation::new(Method::DELETE, one, delete).named("delete_{}_response", "Delete a response"),
        Operation::new(Method::GET, under!(kind, "/{slug}/responses/{response}/files/{file}"), file)
            .named("get_{}_response_file", "Download an uploaded file")
            .gives_file(vec!["application/octet-stream"]),
    ]
}

fn filtered(operation: Operation) -> Operation {
    let tests = "`KEY:is:VALUE`, or with `is_not`, `greater`, `less`, `answered` or `unanswered`.";
    operation
        .query("status", "Only responses with this status.", or_empty::<Status>())
        .query("attendance", "Only parties that are going, by who of them came.", or_empty::<Attendance>())
        .query("q", "Words to find in names, addresses and answers.", json!({"type": "string"}))
        .query("answer", tests, json!({"type": "array", "items": {"type": "string"}}))
}

/// An empty value in a query is the same as none.
fn or_empty<T: PartialSchema>() -> Value {
    let mut schema = json!(T::schema());
    if let Some(names) = schema["enum"].as_array_mut() {
        names.push("".into());
    }
    schema
}

/// Going by the first of several values would give a wrong list in silence.
fn filters(caller: &Caller) -> Result<Fields> {
    let query = caller.visit.query();
    let repeated = ["status", "attendance", "q", "rows"].into_iter().find(|name| query.all(name).len() > 1);
    repeated.map_or(Ok(query), |name| Err(Error::invalid(name, format!("Give {name} only once."))))
}

async fn list(caller: Caller) -> Result<HttpResponse> {
    let (form, query, paging) = (caller.form().await?, filters(&caller)?, Paging::of(&caller)?);
    let (links, after) = (caller.private_links(&form), ResponseId(paging.after.unwrap_or_default()));
    let page = caller.visit.app.store.read(move |db| {
        let results = Results::of(db, form)?;
        let filter = Filter::read(&results, &query)?;
        let Page { mut items, next } = paging.page(filter.selection.after(db, after, paging.wanted())?, |it| it.id.0);
        items.retain(|response| filter.matches(response));
        Ok(serde_json::to_vec(&Page { items: records(db, results.form.id, &items, links)?, next })?)
    });
    caller.reply(HttpResponse::Ok().content_type("application/json").body(page.await?))
}

async fn show(caller: Caller) -> Result<HttpResponse> {
    let (form, id) = (caller.form().await?, ResponseId(caller.id("response")?));
    caller.reply(HttpResponse::Ok().json(record(&caller, &form, id).await?))
}

async fn create(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let mut intake = intake(&caller).await?;
    let form = intake.form.clone();
    let made = if caller.sends_form() {
        let fields = read_form(&caller, payload, &mut intake).await?;
        let creating = caller.creating(fields.encode().as_bytes())?;
        let read = async { Submission::read(intake.form, Arc::new(fields), intake.sender, None) };
        creating.after(read, |tx, submission| Ok(responses::submit(tx, submission)?.id)).await?
    } else {
        let bytes = caller.bytes(payload).await?;
        let body: ReplyBody = json::parse(&bytes)?;
        caller.creating(&bytes)?.write(move |tx| body.store(tx, intake, None)).await?
    };
    caller.reply_made(StatusCode::CREATED, made.is_repeat, &record(&caller, &form, made.value).await?)
}

async fn read_form(caller: &Caller, payload: Payload, intake: &mut Intake) -> Result<Fields> {
    // With a `_submission`, the same file gets the same token, so that a repeat is the same request.
    let name = caller.call_name()?;
    let mut fields: Fields = name.iter().map(|name| ("_submission", name)).collect();
    replying::read_body(&caller.visit, payload, intake, &mut fields).await?;
    intake.find_files(&caller.visit.app, &fields).await?;
    intake.sender.overrides = fields.has("_override");
    Ok(fields.pairs().filter(|(_, value)| Some(*value) != name.as_deref()).collect())
}

async fn update(caller: Caller, payload: Payload) -> Result<HttpResponse> {
    let (intake, id) = (intake(&caller).await?, ResponseId(caller.id("response")?));
    let (form, body) = (intake.form.clone(), json::parse::<ReplyBody>(&caller.bytes(payload).await?)?);
    caller.visit.app.store.write(move |tx| body.store(tx, intake, Some(id))).await?;
    caller.reply(HttpResponse::Ok().json(record(&caller, &form, id).await?))
}

async fn delete(caller: Caller) -> Result<HttpResponse> {
    let (form, id) = (Arc::new(caller.form().await?), ResponseId(caller.id("response")?));
    caller.visit.app.store.write(move |tx| responses::delete(tx, form, id)).await?;
    caller.reply(HttpResponse::NoContent().finish())
}

async fn export(caller: Caller) -> Result<HttpResponse> {
    filters(&caller)?;
    caller.reply(downloads::export(&caller.visit, &caller.user, caller.form().await?).await?)
}

async fn file(caller: Caller) -> Result<HttpResponse> {
    let (form, id) = (caller.form().await?.id, ResponseId(caller.id("response")?));
    caller.visit.app.store.read(move |db| responses::find(db, form, id)).await?;
    caller.reply(downloads::uploaded_file(&caller.visit, id).await?)
}

async fn intake(caller: &Caller) -> Result<Intake> {
    let mut intake = Intake::new(Arc::new(caller.form().await?), caller.visit.address());
    intake.sender.author = Author::Host(caller.user.email.clone());
    intake.sender.language = intake.form.settings.language.unwrap_or_default();
    Ok(intake)
}

async fn record(caller: &Caller, form: &Form, id: ResponseId) -> Result<Record> {
    let (form, links) = (form.id, caller.private_links(form));
    let read = caller.visit.app.store.read(move |db| {
        let response = responses::find(db, form, id)?;
        Ok(records(db, form, &[response], links)?.remove(0))
    });
    read.await
}

fn records(db: &mut Db, form: FormId, found: &[Response], links: Option<BaseUrl>) -> Result<Vec<Record>> {
    let duplicates = responses::possible_duplicates(db, form, found)?;
    let record = |response: &Response| {
        let mut record = Record::of(response);
        record.url = links.as_ref().map(|base_url| base_url.join(&response.path()));
        record.possible_duplicate = Some(duplicates.contains(&response.id));
        record
    };
    Ok(found.iter().map(record).collect())
}
