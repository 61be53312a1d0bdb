//! One reply in full, and a host's adding or editing of one.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Managed;
use crate::forms::Status;
use crate::intake::Intake;
use crate::outbox::records::{self, Record};
use crate::questions::Reply;
use crate::responses::{self, Author, Response, ResponseId, revisions};
use crate::results::Results;
use crate::web::downloads;
use crate::web::guest::FormPage;
use crate::web::replying::{self, Filled, Outcome};
use crate::web::views::{AnswerList, Purpose, ReplyForm, Site};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/reply.html")]
struct ReplyPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    response: Response,
    answers: AnswerList,
    /// Host-only questions, as label and answer.
    notes: Vec<(String, String)>,
    position: Option<i64>,
    duplicates: Vec<Response>,
    sent: Vec<Record>,
    earlier: Vec<Earlier>,
}

struct Earlier {
    until: String,
    changed_by: String,
    status: Status,
    reply: Reply,
    answers: AnswerList,
}

#[derive(Template)]
#[template(path = "host/reply_edit.html")]
struct EditPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    title: String,
    reply_form: ReplyForm<'a>,
}

async fn find(host: &Managed) -> Result<Response> {
    let (form, id) = (host.form.id, ResponseId(host.parameter("response").parse().map_err(|_| Error::NotFound)?));
    host.app.store.read(move |db| responses::find(db, form, id)).await
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let response = find(&host).await?;
    let (form, asked) = (host.form.clone(), response.clone());
    let read = host.app.store.read(move |db| {
        let duplicates = responses::duplicates_of(db, &asked)?;
        let position = responses::waitlist_position(db, &form, &asked)?;
        let sent = records::of_guests(db, &[asked.id.0], asked.invitation.as_slice())?;
        Ok((Results::of(db, form)?, revisions::of(db, asked.id)?, position, duplicates, sent))
    });
    let (results, revisions, position, duplicates, sent) = read.await?;
    let path = host.href(&format!("/responses/{}", response.id));
    let answers = |version, reply: &Reply| AnswerList::of(&results.history, version, reply, &path, host.site.words);
    let earlier = revisions.into_iter().map(|revision| Earlier {
        until: host.form.schedule.stamp(revision.replaced_at),
        changed_by: match revision.replaced_by {
            Author::Guest => "the guest".into(),
            Author::Host(email) => email,
            Author::Waitlist => "the waitlist".into(),
        },
        status: revision.snapshot.status,
        answers: answers(revision.snapshot.version, &revision.snapshot.reply),
        reply: revision.snapshot.reply,
    });
    let notes = results
        .columns
        .iter()
        .filter(|column| column.question.host_only)
        .map(|column| (column.heading(), results.cell(&response, column)));
    let notes = notes.filter(|(_, answer)| !answer.is_empty()).collect();
    let (answers, earlier) = (answers(response.version, &response.reply), earlier.collect());
    host.page(&ReplyPage {
        site: &host.site,
        host: &host,
        response,
        answers,
        notes,
        position,
        duplicates,
        sent,
        earlier,
    })
}

async fn intake(host: &Managed) -> Result<Intake> {
    let earlier = if host.parameter("response").is_empty() { None } else { Some(find(host).await?) };
    let mut intake = Intake { earlier, ..Intake::new(Arc::new(host.form.clone()), host.address()) };
    intake.sender.author = Author::Host(host.user.email.clone());
    intake.sender.invitation = super::guests::invitation::find(host).await?;
    intake.recognize(&host.app).await
}

pub async fn edit(host: Managed) -> Result<HttpResponse> {
    let intake = intake(&host).await?;
    form_page(&host, &intake, &seen(&intake, Filled::with(intake.earlier_fields()))).await
}

pub async fn save(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let mut intake = intake(&host).await?;
    match replying::receive(&host, payload, &mut intake).await? {
        Outcome::Accepted(accepted, _) => Ok(accepted
            .respond(&host, intake.earlier.is_none(), || host.to_tab(&format!("/responses/{}", accepted.receipt.id)))),
        // Once a host is told of a conflict, saving again is their decision.
        Outcome::Again(filled) if matches!(filled.error, Some(Error::Conflict(_))) => {
            form_page(&host, &intake, &seen(&intake, filled)).await
        }
        Outcome::Again(filled) => form_page(&host, &intake, &filled).await,
    }
}

/// Notes in the form which revision the host is looking at.
fn seen(intake: &Intake, mut filled: Filled) -> Filled {
    if let Some(earlier) = &intake.earlier {
        Arc::make_mut(&mut filled.fields).set("_revision", earlier.revision.to_string());
    }
    filled
}

async fn form_page(host: &Managed, intake: &Intake, filled: &Filled) -> Result<HttpResponse> {
    let mut page = FormPage::load(host, intake).await?;
    (page.purpose, page.action) = (Purpose::Host, host.path().to_string());
    let title = intake.earlier.as_ref().map_or("Add a reply".into(), |earlier| format!("Edit: {}", earlier.title()));
    filled.respond(host, &EditPage { site: &host.site, host, title, reply_form: page.reply_form(filled) })
}

pub async fn file(host: Managed) -> Result<HttpResponse> {
    downloads::uploaded_file(&host, find(&host).await?.id).await
}
