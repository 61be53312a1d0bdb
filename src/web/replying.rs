//! A posted reply form, from a guest or a host: its body, its files, its pages, and then the intake.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Payload;
use serde_json::json;

use super::body::{self, SUBMISSION_CAP};
use super::multipart::{Multipart, UPLOAD_CAP};
use super::{Visit, set_quota};
use crate::error::Problems;
use crate::fields::Fields;
use crate::intake::{Accepted, Intake};
use crate::questions::Reading;
use crate::{Error, Result, uploads};

pub enum Outcome {
    Accepted(Accepted, Arc<Fields>),
    Again(Filled),
}

/// A form to show with answers in it: another of its pages, or the same one under a refusal.
#[derive(Default)]
pub struct Filled {
    pub fields: Arc<Fields>,
    pub page: usize,
    pub error: Option<Error>,
}

/// A client that wants JSON gets its refusal as an error.
pub async fn receive(visit: &Visit, payload: Payload, intake: &mut Intake) -> Result<Outcome> {
    let mut fields = Fields::default();
    let mut received = read_body(visit, payload, intake, &mut fields).await;
    received = intake.check_access().and(received);
    received = received.and(intake.find_files(&visit.app, &fields).await);
    intake.sender.overrides = !intake.sender.is_guest() && fields.has("_override");
    let (is_guest, settings) = (intake.sender.is_guest(), &intake.form.settings);
    intake.sender.shown = (is_guest && settings.shows_guests()).then(|| fields.has("_shown"));
    intake.sender.language =
        if is_guest { visit.language_for(&intake.form) } else { settings.language.unwrap_or_default() };
    let fields = Arc::new(fields);
    let page = fields.one("_page").parse::<usize>().ok();
    let error = match received.and_then(|()| page.map_or(Ok(None), |page| turn_page(intake, &fields, page))) {
        Ok(Some(page)) => return Ok(Outcome::Again(Filled { fields, page, error: None })),
        Ok(None) => match intake.submit(&visit.app, fields.clone()).await {
            Ok(accepted) => return Ok(Outcome::Accepted(accepted, fields)),
            Err(error) => error,
        },
        Err(error) => error,
    };
    if visit.wants_json() || matches!(error, Error::NotFound) {
        return Err(error);
    }
    let definition = &intake.form.definition;
    let first_wrong = error
        .problems()
        .0
        .iter()
        .filter(|(field, _)| !field.is_empty())
        .map(|(field, _)| definition.page_of_field(field))
        .min();
    Ok(Outcome::Again(Filled { fields, page: first_wrong.or(page).unwrap_or(0), error: Some(error) }))
}

/// The page to show next, or `None` when the form is done. Turning a page counts against no limit of the form's.
fn turn_page(intake: &Intake, fields: &Fields, page: usize) -> Result<Option<usize>> {
    let definition = &intake.form.definition;
    if definition.page_count() == 1 {
        return Ok(None);
    }
    let mut reading = Reading::of(definition, &intake.rules(), fields);
    if fields.one("_go") == "back" {
        return Ok(Some(reading.pages().into_iter().rfind(|earlier| *earlier < page).unwrap_or(0)));
    }
    let Some(next) = reading.pages().into_iter().find(|later| *later > page) else { return Ok(None) };
    reading.problems.0.retain(|(field, _)| definition.page_of_field(field) <= page);
    reading.problems.or(Some(next))
}

/// Leaves in `fields` all that arrived whole, even if it fails.
pub async fn read_body(visit: &Visit, payload: Payload, intake: &Intake, fields: &mut Fields) -> Result<()> {
    if Multipart::is_sent(visit) {
        return read_with_files(visit, payload, intake, fields).await;
    }
    if visit.header(header::CONTENT_TYPE).contains("json") {
        return Err(Error::Malformed(say!("not-a-form")));
    }
    let mut body = Vec::new();
    let read = body::read(visit, payload, SUBMISSION_CAP, &mut body).await;
    let whole = if read.is_ok() { body.len() } else { body.iter().rposition(|byte| *byte == b'&').unwrap_or(0) };
    *fields = Fields::parse(&body[..whole]);
    // The parser turns bytes that are not UTF-8 into this character, which would be stored in place of a letter.
    let garbled = fields.pairs().find(|(_, value)| value.contains(char::REPLACEMENT_CHARACTER));
    let garbled = garbled.filter(|_| !body.windows(9).any(|bytes| bytes.eq_ignore_ascii_case(b"%EF%BF%BD")));
    read.and(garbled.map_or(Ok(()), |(name, _)| Err(Error::invalid(name, say!("garbled")))))
}

async fn read_with_files(visit: &Visit, payload: Payload, intake: &Intake, fields: &mut Fields) -> Result<()> {
    let cap = if intake.form.definition.takes_files() { UPLOAD_CAP } else { SUBMISSION_CAP };
    let mut multipart = Multipart::open(visit, payload, cap)?;
    let (mut problems, mut refusal, mut attached) = (Problems::default(), None, Vec::new());
    let read = loop {
        let file = match multipart.next_file(fields, uploads::MAX_SIZE).await {
            Ok(Some(file)) => file,
            done => break done.map(drop),
        };
        let field = file.field.trim_end_matches(".upload");
        let Some(question) = intake.file_question(field) else { continue };
        let held = match file.content {
            Some(content) => {
                intake.hold_file(&visit.app, question, field, fields.one("_submission"), &file.name, content).await
            }
            None => Err(Error::invalid(field, say!("file-too-large"))),
        };
        match held {
            Ok(attachment) => attached.push((field.to_string(), attachment.file)),
            Err(Error::Invalid(found)) => problems.0.extend(found.0),
            Err(error) => refusal = Some(error),
        }
    };
    let removed: Vec<_> =
        fields.pairs().filter_map(|(name, _)| name.strip_suffix(".remove")).map(str::to_string).collect();
    removed
        .iter()
        .for_each(|field| [field, &format!("{field}.remove")].into_iter().for_each(|name| fields.remove(name)));
    attached.into_iter().for_each(|(field, token)| fields.set(field, token));
    read.and(refusal.map_or(Ok(()), Err)).and(problems.or(()))
}

impl Accepted {
    /// JSON for a client that asks for it, and `onward` for a browser.
    pub fn respond(&self, visit: &Visit, is_new: bool, onward: impl FnOnce() -> HttpResponse) -> HttpResponse {
        let mut response = if visit.wants_json() {
            let mut json = if is_new { HttpResponse::Created() } else { HttpResponse::Ok() };
            json.json(
                json!({"status": self.receipt.status, "url": visit.app.config.base_url.join(&self.receipt.path())}),
            )
        } else {
            onward()
        };
        self.quota.inspect(|quota| set_quota(&mut response, quota));
        response
    }
}

impl Filled {
    pub fn with(fields: Fields) -> Self {
        Self { fields: Arc::new(fields), ..Self::default() }
    }

    pub fn respond(&self, visit: &Visit, page: &impl askama::Template) -> Result<HttpResponse> {
        self.error.as_ref().map_or_else(|| visit.page(page), |error| error.with_page(page))
    }
}
