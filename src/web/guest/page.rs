//! The public page of an event or form, and replies to it.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::{StatusCode, header};
use actix_web::web::{Data, Payload};
use askama::Template;

use super::private::{REMEMBERED, remembered_reply};
use crate::db::{Db, Fresh, Topic};
use crate::fields::Fields;
use crate::forms::{self, Form, FormId, FormKind, Listing, Openness, Status, Tally, calendar};
use crate::intake::Intake;
use crate::moment::{DAY, Moment};
use crate::questions::{Kind, Rules};
use crate::responses::places::{self, Taken};
use crate::responses::{Response, Submission};
use crate::web::replying::{self, Filled, Outcome};
use crate::web::views::{Purpose, ReplyForm, Site};
use crate::web::visit::html;
use crate::web::{Visit, downloads};
use crate::{Error, Result};

/// Pages as a stranger sees them, each cut in two where its `_submission` goes.
pub struct PageCache(Fresh<FormId, Arc<(String, String)>>);

impl Default for PageCache {
    fn default() -> Self {
        Self(Fresh::new(200))
    }
}

/// All that the page shows, but for what the guest has typed.
pub struct FormPage {
    pub site: Site,
    pub form: Arc<Form>,
    pub rules: Rules,
    pub purpose: Purpose,
    /// The path that the form is posted to.
    pub action: String,
    /// A reply that this device was asked to remember.
    pub remembered: Option<Response>,
    tally: Tally,
    taken: Taken,
    /// An event's further forms, or a further form's event.
    related: Vec<Form>,
}

#[derive(Template)]
#[template(path = "guest/page.html")]
struct View<'a> {
    site: &'a Site,
    page: &'a FormPage,
    form: &'a Form,
    reply_form: ReplyForm<'a>,
    /// Why the form takes no replies just now.
    closed: Option<String>,
    is_filled: bool,
    has_problems: bool,
}

impl FormPage {
    pub async fn load(visit: &Visit, intake: &Intake) -> Result<Self> {
        let (form, shared) = (intake.form.clone(), intake.form.clone());
        let read = move |db: &mut Db| {
            let taken = if shared.definition.with_places().next().is_some() {
                places::taken(db, shared.id)?
            } else {
                Taken::new()
            };
            Ok((Tally::of(db, shared.id)?, taken, related(db, &shared)?))
        };
        let (tally, mut taken, related) = visit.app.store.read(read).await?;
        if let Some(earlier) = &intake.earlier {
            places::count(&form.definition, earlier, -1, &mut taken);
        }
        let (purpose, action) = intake
            .earlier
            .as_ref()
            .map_or_else(|| (Purpose::New, form.path()), |earlier| (Purpose::Change, earlier.path()));
        Ok(Self {
            site: visit.site().await?,
            rules: intake.rules(),
            form,
            purpose,
            action,
            remembered: None,
            tally,
            taken,
            related,
        })
    }

    /// Gives the form back even while the database is out of reach, without what it would have told.
    pub async fn load_to_refill(visit: &Visit, intake: &Intake) -> Self {
        Self::load(visit, intake).await.unwrap_or_else(|_| Self {
            site: Site::new(&visit.app.config.base_url, "".into()),
            rules: intake.rules(),
            form: intake.form.clone(),
            purpose: if intake.earlier.is_some() { Purpose::Change } else { Purpose::New },
            action: visit.path().to_string(),
            remembered: None,
            tally: Tally::default(),
            taken: Taken::new(),
            related: Vec::new(),
        })
    }

    pub fn reply_form<'a>(&'a self, filled: &'a Filled) -> ReplyForm<'a> {
        ReplyForm::new(
            &self.form.definition,
            &self.rules,
            filled,
            &self.taken,
            self.purpose,
            [&*self.site.root, &self.action].concat(),
        )
    }

    pub fn respond(&self, visit: &Visit, filled: &Filled) -> Result<HttpResponse> {
        filled.respond(visit, &self.view(filled))
    }

    fn view<'a>(&'a self, filled: &'a Filled) -> View<'a> {
        let (form, words) = (&*self.form, self.site.words);
        let closed = match form.openness_with(&self.tally, Moment::now()) {
            _ if self.purpose != Purpose::New => None,
            Openness::NotYet(opens) => {
                Some(words.with("replies-open-at", "time", form.schedule.describe_moment(opens, words)))
            }
            openness => openness.refusal().map(|message| words.say(&message)),
        };
        let has_problems = filled.error.is_some();
        View {
            site: &self.site,
            page: self,
            form,
            reply_form: self.reply_form(filled),
            closed,
            is_filled: has_problems || filled.page > 0,
            has_problems,
        }
    }

    /// What a newcomer should know of the seats before they fill in the form.
    fn seats_note(&self) -> Option<String> {
        let (free, words) =
            (self.form.free_seats(&self.tally).filter(|_| self.purpose == Purpose::New)?, self.site.words);
        match (free == 0 || self.tally.waitlisted > 0, self.form.settings.waitlist) {
            (true, true) => Some(words.get("full-with-waitlist")),
            (true, false) => Some(words.get("event-full")),
            (false, _) => (free <= 20).then(|| words.with("seats-left", "left", free)),
        }
    }
}

pub fn related(db: &mut Db, form: &Form) -> Result<Vec<Form>> {
    let related = match form.parent {
        Some(event) => vec![forms::find(db, event)?],
        None if form.is_event() => {
            forms::list(db, Listing::FurtherFormsOf(form.id))?.into_iter().rev().map(|(form, _)| form).collect()
        }
        None => Vec::new(),
    };
    Ok(related.into_iter().filter(|form| form.settings.published).collect())
}

async fn published(visit: &Visit) -> Result<Arc<Form>> {
    let kind = if visit.path().starts_with("/e/") { FormKind::Event } else { FormKind::Standalone };
    visit.app.published_form(kind, visit.parameter("slug")).await
}

pub async fn show(visit: Visit, cache: Data<PageCache>) -> Result<HttpResponse> {
    let intake = Intake::new(published(&visit).await?, visit.address());
    let (prefilled, remembered) =
        (prefill(&intake.form, &visit.query()), remembered_reply(&visit, &intake.form).await?);
    if !prefilled.is_empty() || remembered.is_some() {
        return FormPage { remembered, ..FormPage::load(&visit, &intake).await? }
            .respond(&visit, &Filled::with(prefilled));
    }
    let render = async |_| {
        // The form is looked up again, so that it is no older than the changes that this page will be stamped with.
        let intake = Intake { form: published(&visit).await?, ..intake.clone() };
        let (page, blank) = (FormPage::load(&visit, &intake).await?, Filled::default());
        let view = page.view(&blank);
        let whole = view.render()?;
        let (before, after) = whole.split_once(&view.reply_form.submission).unwrap_or((&whole, ""));
        Ok(Arc::new((before.to_string(), after.to_string())))
    };
    let (before, after) =
        &*cache.0.get(&visit.app.store, &intake.form.id, &[Topic::SETTINGS, intake.form.id.topic()], render).await?;
    let submission = if after.is_empty() { String::new() } else { Submission::new_id() };
    let mut response = html(StatusCode::OK, [before.as_str(), &submission, after].concat());
    // Unlike `no-store`, this lets the browser's Back keep what was typed.
    response.headers_mut().insert(header::CACHE_CONTROL, header::HeaderValue::from_static("private, no-cache"));
    Ok(response)
}

/// A link can fill in answers, but never give consent or attach a file.
fn prefill(form: &Form, query: &Fields) -> Fields {
    let may_fill = |name: &str| match form.definition.question(name.split('.').next().unwrap_or_default()) {
        Some(question) => !matches!(question.kind, Kind::Consent | Kind::File),
        None => ["name", "email", "attending", "guests"].contains(&name),
    };
    query.pairs().filter(|(name, _)| may_fill(name)).collect()
}

pub async fn reply(visit: Visit, payload: Payload) -> Result<HttpResponse> {
    let mut intake = Intake::new(published(&visit).await?, visit.address());
    let (accepted, fields) = match replying::receive(&visit, payload, &mut intake).await? {
        Outcome::Accepted(accepted, fields) => (accepted, fields),
        Outcome::Again(filled) => return FormPage::load_to_refill(&visit, &intake).await.respond(&visit, &filled),
    };
    let (form, receipt) = (&intake.form, &accepted.receipt);
    let mut response = accepted.respond(&visit, true, || {
        // A guest who is not simply in must be told so first.
        if form.settings.redirect_url.is_empty() || matches!(receipt.status, Status::Waitlisted | Status::Pending) {
            visit.redirect(&receipt.path())
        } else {
            HttpResponse::SeeOther().insert_header((header::LOCATION, form.settings.redirect_url.as_str())).finish()
        }
    });
    if fields.has("_remember") {
        visit.set_cookie(&mut response, REMEMBERED, &receipt.link, &form.path(), DAY * 365)?;
    }
    Ok(response)
}

pub async fn calendar(visit: Visit) -> Result<HttpResponse> {
    let form = published(&visit).await?;
    let file = calendar::file(&form, &visit.app.config.base_url).ok_or(Error::NotFound)?;
    Ok(downloads::attachment(&format!("{}.ics", form.settings.slug), "text/calendar; charset=utf-8").body(file))
}
