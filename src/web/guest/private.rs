//! A guest's private page. Its link is the only credential, and only a pressed button changes anything.

use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::page::FormPage;
use super::sections::Sections;
use crate::forms::{self, Form, Openness, Status};
use crate::intake::{Accepted, Intake};
use crate::moment::Moment;
use crate::responses::{self, Author, Receipt, Response, missing};
use crate::series::joint;
use crate::web::replying::{self, Filled, Outcome};
use crate::web::views::{AnswerList, Site};
use crate::web::{Visit, body, downloads};
use crate::{Error, Result};

/// The cookie, limited to one form's path, that holds the private link of a reply made on this device.
pub const REMEMBERED: &str = "headcount_reply";

#[derive(Template)]
#[template(path = "guest/private.html")]
struct PrivatePage {
    site: Site,
    form: Form,
    response: Response,
    answers: AnswerList,
    position: Option<i64>,
    sections: Sections,
    /// The dates that were replied to along with this one.
    dates: Vec<joint::Outcome>,
    can_change: bool,
    is_lacking: bool,
    own_path: String,
    asks_to_withdraw: bool,
}

pub(super) async fn find(visit: &Visit) -> Result<(Form, Response)> {
    let link = visit.parameter("link").to_string();
    let read = visit.app.store.read(move |db| {
        responses::find_by_link(db, &link).and_then(|response| Ok((forms::find(db, response.form)?, response)))
    });
    read.await.inspect(|(form, _)| visit.fix_language(form.settings.language))
}

pub(super) async fn intake(visit: &Visit) -> Result<Intake> {
    let (form, response) = find(visit).await?;
    Intake { earlier: Some(response), ..Intake::new(Arc::new(form), visit.address()) }.recognize(&visit.app).await
}

pub async fn remembered_reply(visit: &Visit, form: &Form) -> Result<Option<Response>> {
    let Some(link) = visit.cookie(REMEMBERED) else { return Ok(None) };
    match visit.app.store.read(move |db| responses::find_by_link(db, &link)).await {
        Err(Error::NotFound) => Ok(None),
        response => Ok(Some(response?).filter(|response| response.form == form.id)),
    }
}

pub async fn show(visit: Visit) -> Result<HttpResponse> {
    let (form, response) = find(&visit).await?;
    let site = visit.site_for(&form).await?;
    let (form, asks_to_withdraw) = (form.seen_by(response.viewer()), visit.query().has("withdraw"));
    let page = visit.app.store.read(move |db| {
        let path = format!("{}{}", site.root, response.path());
        Ok(PrivatePage {
            answers: AnswerList::of(
                &forms::history(db, form.id)?,
                response.version,
                &response.reply,
                &path,
                site.words,
            ),
            position: responses::waitlist_position(db, &form, &response)?,
            sections: Sections::bare(&site, &form).load(db)?,
            dates: joint::outcomes(db, &form, response.id)?,
            can_change: form.openness(Moment::now()) == Openness::Open,
            is_lacking: missing::can_ask(&form, Moment::now()) && !missing::of(db, &form, &response)?.is_empty(),
            own_path: response.path(),
            asks_to_withdraw,
            site,
            form,
            response,
        })
    });
    visit.page(&page.await?)
}

pub async fn edit(visit: Visit) -> Result<HttpResponse> {
    let intake = intake(&visit).await?;
    FormPage::load(&visit, &intake).await?.respond(&visit, &Filled::with(intake.earlier_fields()))
}

pub async fn amend(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let mut intake = intake(&visit).await?;
    match replying::receive(&visit, payload, &mut intake).await? {
        Outcome::Accepted(accepted, _) => {
            Ok(accepted.respond(&visit, false, || visit.redirect(&accepted.receipt.path())))
        }
        Outcome::Again(filled) => FormPage::load_to_refill(&visit, &intake).await.respond(&visit, &filled),
    }
}

pub async fn withdraw(visit: Visit) -> Result<HttpResponse> {
    let (form, response) = find(&visit).await?;
    Ok(changed(
        &visit,
        visit.app.store.write(move |tx| responses::withdraw(tx, Arc::new(form), response.id, &Author::Guest)).await?,
    ))
}

pub async fn remove_person(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let (form, response) = find(&visit).await?;
    let person =
        body::fields(&visit, payload).await?.one("person").parse().map_err(|_| Error::Malformed(say!("not-a-form")))?;
    Ok(changed(
        &visit,
        visit.app.store.write(move |tx| responses::remove_person(tx, Arc::new(form), response.id, person)).await?,
    ))
}

fn changed(visit: &Visit, receipt: Receipt) -> HttpResponse {
    let path = receipt.path();
    Accepted { receipt, quota: None }.respond(visit, false, || visit.redirect(&path))
}

pub async fn forget(visit: Visit) -> Result<HttpResponse> {
    let (form, _) = find(&visit).await?;
    let mut response = visit.redirect(&form.path());
    visit.set_cookie(&mut response, REMEMBERED, "", &form.path(), Duration::ZERO)?;
    visit.set_cookie(&mut response, super::access::VERIFIED, "", "/", Duration::ZERO)?;
    Ok(response)
}

pub async fn file(visit: Visit) -> Result<HttpResponse> {
    let (_, response) = find(&visit).await?;
    downloads::uploaded_file(&visit, response.id).await
}

pub async fn calendar(visit: Visit) -> Result<HttpResponse> {
    let (form, response) = find(&visit).await?;
    downloads::calendar(&visit, &form.seen_by(response.viewer()))
}
