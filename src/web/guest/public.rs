//! The page of an event or form, at its own link or an invitation's, and replies to it.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::{Data, Payload};

use super::access;
use super::cached::{PageCache, stranger_page};
use super::page::FormPage;
use super::private::{REMEMBERED, remembered_reply};
use crate::fields::Fields;
use crate::forms::{self, Access, Form, FormKind, Status};
use crate::intake::Intake;
use crate::moment::DAY;
use crate::questions::Kind;
use crate::responses::Response;
use crate::series::joint;
use crate::web::replying::{self, Filled, Outcome};
use crate::web::{Visit, downloads};
use crate::{Error, Result, invitations};

pub(super) async fn published(visit: &Visit) -> Result<Arc<Form>> {
    let kind = if visit.path().starts_with("/e/") { FormKind::Event } else { FormKind::Standalone };
    let form = visit.app.published_form(kind, visit.parameter("slug")).await?;
    visit.fix_language(form.settings.language);
    Ok(form)
}

/// The form, and all that is known of the visitor.
async fn arrive(visit: &Visit) -> Result<Intake> {
    let link = visit.parameter("invitation").to_string();
    let intake = if link.is_empty() {
        let mut intake = Intake::new(published(visit).await?, visit.address());
        // Only a form that asks for a proved address uses one, since others on a shared device reply as themselves.
        intake.sender.verified =
            (intake.form.settings.access == Access::Verified).then(|| access::verified_email(visit)).flatten();
        if intake.sender.verified.is_none() {
            return Ok(intake);
        }
        intake
    } else {
        let read = visit.app.store.read(move |db| {
            invitations::find_by_link(db, &link)
                .and_then(|invitation| Ok((forms::find(db, invitation.form)?, invitation)))
        });
        let (form, invitation) =
            Some(read.await?).filter(|(form, _)| form.settings.published).ok_or(Error::NotFound)?;
        visit.fix_language(form.settings.language);
        let mut intake = Intake::new(Arc::new(form), visit.address());
        intake.sender.invitation = Some(invitation);
        intake
    };
    intake.recognize(&visit.app).await
}

pub(super) fn is_shut_out(intake: &Intake) -> bool {
    intake.form.settings.access == Access::Invited && intake.check_access().is_err()
}

pub async fn show(visit: Visit, cache: Data<PageCache>) -> Result<HttpResponse> {
    let intake = arrive(&visit).await?;
    if let Some(own) = &intake.earlier {
        return Ok(visit.redirect(&own.path()));
    }
    let (prefilled, remembered) = (prefill(&intake, &visit.query()), remembered_reply(&visit, &intake.form).await?);
    match remembered {
        Some(own) if intake.check_access().is_err() => Ok(visit.redirect(&own.path())),
        None if is_shut_out(&intake) => access::gate(&visit, &intake.form).show(&visit).await,
        None if prefilled.is_empty() && intake.sender.verified.is_none() => stranger_page(&visit, &cache, intake).await,
        remembered => {
            FormPage::load(&visit, &intake).await?.remembering(remembered).respond(&visit, &Filled::with(prefilled))
        }
    }
}

/// From the invitation and the link. A link can fill in answers, but never give consent or attach a file.
fn prefill(intake: &Intake, query: &Fields) -> Fields {
    let mut fields = intake.earlier_fields();
    let may_fill = |name: &str| match intake.form.definition.question(name.split('.').next().unwrap_or_default()) {
        Some(question) => !matches!(question.kind, Kind::Consent | Kind::File),
        None => ["name", "email", "attending", "guests"].contains(&name),
    };
    query.pairs().filter(|(name, _)| may_fill(name)).for_each(|(name, value)| fields.add(name, value));
    fields
}

pub async fn reply(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let mut intake = arrive(&visit).await?;
    if intake.sender.verified.is_some() {
        visit.refuse_cross_site()?;
    }
    if is_shut_out(&intake) {
        return access::gate(&visit, &intake.form)
            .refuse(&visit, Fields::default(), Error::Forbidden(say!("invited-only")))
            .await;
    }
    let (accepted, fields) = match replying::receive(&visit, payload, &mut intake).await? {
        Outcome::Accepted(accepted, fields) => (accepted, fields),
        Outcome::Again(filled) => return FormPage::load_to_refill(&visit, &intake).await.respond(&visit, &filled),
    };
    let (form, receipt) = (&intake.form, &accepted.receipt);
    let is_joint = !joint::ticked(&fields).is_empty();
    let mut response = accepted.respond(&visit, true, || {
        // A guest who is not simply in must be told so first.
        if form.settings.redirect_url.is_empty() || receipt.status != Status::Going || is_joint {
            visit.redirect(&receipt.path())
        } else {
            HttpResponse::SeeOther().insert_header((header::LOCATION, form.settings.redirect_url.as_str())).finish()
        }
    });
    if is_joint && visit.wants_json() {
        response = super::dates::with_outcomes(&visit, form.clone(), receipt, response).await?;
    }
    if fields.has("_remember") {
        visit.set_cookie(&mut response, REMEMBERED, &receipt.link, &form.path(), DAY * 365)?;
    }
    Ok(response)
}

/// Where a reply that the honeypot caught is sent.
pub async fn held(visit: Visit) -> Result<HttpResponse> {
    super::Prompt { title: "held-title", note: say!("held-note"), ..Default::default() }.show(&visit).await
}

pub async fn calendar(visit: Visit) -> Result<HttpResponse> {
    let intake = Some(arrive(&visit).await?).filter(|intake| !is_shut_out(intake)).ok_or(Error::NotFound)?;
    downloads::calendar(&visit, &intake.form.seen_by(intake.earlier.as_ref().map(Response::viewer).unwrap_or_default()))
}
