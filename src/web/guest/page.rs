//! The page that holds a reply form, as one visitor may see it.

use actix_web::HttpResponse;
use askama::Template;

use super::sections::Sections;
use crate::Result;
use crate::db::Db;
use crate::forms::{Form, Openness, Tally, calendar};
use crate::intake::Intake;
use crate::moment::Moment;
use crate::questions::Rules;
use crate::responses::Response;
use crate::responses::places::{self, Taken};
use crate::series::joint::{self, Offer};
use crate::series::takes_replies;
use crate::web::Visit;
use crate::web::replying::Filled;
use crate::web::views::{Purpose, ReplyForm, Site};

/// All that the page shows, but for what the guest has typed.
pub struct FormPage {
    pub site: Site,
    pub form: Form,
    pub rules: Rules,
    pub purpose: Purpose,
    /// The visitor's own path to the form, which it is posted to.
    pub action: String,
    /// A reply that this device was asked to remember.
    remembered: Option<Response>,
    must_verify: bool,
    tally: Tally,
    taken: Taken,
    sections: Sections,
    /// The other dates of its series.
    dates: Vec<Offer>,
}

#[derive(Template)]
#[template(path = "guest/page.html")]
struct View<'a> {
    site: &'a Site,
    page: &'a FormPage,
    form: &'a Form,
    own_path: &'a str,
    reply_form: ReplyForm<'a>,
    /// Why the form takes no replies just now.
    closed: Option<String>,
    is_filled: bool,
    has_problems: bool,
}

impl FormPage {
    /// What can be said without the database.
    fn bare(site: Site, intake: &Intake) -> Self {
        let earlier = intake.earlier.as_ref();
        let invited_at = intake.sender.invitation.as_ref().map(|invitation| invitation.path());
        let form = intake.form.seen_by(earlier.map(Response::viewer).unwrap_or_default());
        Self {
            sections: Sections::bare(&site, &form),
            site,
            form,
            rules: intake.rules(),
            purpose: if earlier.is_some() { Purpose::Change } else { Purpose::New },
            action: earlier.map(Response::path).or(invited_at).unwrap_or_else(|| intake.form.path()),
            remembered: None,
            must_verify: intake.check_access().is_err(),
            tally: Tally::default(),
            taken: Taken::new(),
            dates: Vec::new(),
        }
    }

    pub async fn load(visit: &Visit, intake: &Intake) -> Result<Self> {
        let (form, page) = (intake.form.clone(), Self::bare(visit.site_for(&intake.form).await?, intake));
        let sections = page.sections;
        let read = move |db: &mut Db| {
            let taken =
                if form.definition.with_places().next().is_some() { places::taken(db, form.id)? } else { Taken::new() };
            Ok((Tally::of(db, form.id)?, taken, joint::offers(db, &form, Moment::now())?, sections.load(db)?))
        };
        let (tally, mut taken, mut dates, sections) = visit.app.store.read(read).await?;
        if let Some(earlier) = &intake.earlier {
            places::count(&intake.form.definition, earlier, -1, &mut taken);
        }
        if intake.earlier.is_some() || intake.sender.invitation.is_some() || !intake.sender.is_guest() {
            dates.iter_mut().for_each(|offer| offer.is_joinable = false);
        }
        Ok(Self { tally, taken, dates, sections, ..page })
    }

    /// Gives the form back even while the database is out of reach.
    pub async fn load_to_refill(visit: &Visit, intake: &Intake) -> Self {
        Self::load(visit, intake)
            .await
            .unwrap_or_else(|_| Self::bare(visit.bare_site().dressed_for(&intake.form), intake))
    }

    pub fn remembering(self, remembered: Option<Response>) -> Self {
        Self { remembered, ..self }
    }

    pub fn reply_form<'a>(&'a self, filled: &'a Filled) -> ReplyForm<'a> {
        let action = [&*self.site.root, &self.action].concat();
        let mut form = ReplyForm::new(&self.form.definition, &self.rules, filled, &self.taken, self.purpose, action);
        form.words = self.site.words;
        form.dates = &self.dates;
        form
    }

    pub fn respond(&self, visit: &Visit, filled: &Filled) -> Result<HttpResponse> {
        filled.respond(visit, &self.view(filled))
    }

    /// The page before and after its `_submission`.
    pub fn render_blank(&self) -> Result<(String, String)> {
        let blank = Filled::default();
        let view = self.view(&blank);
        let whole = view.render()?;
        let (before, after) = whole.split_once(&view.reply_form.submission).unwrap_or((&whole, ""));
        Ok((before.to_string(), after.to_string()))
    }

    fn view<'a>(&'a self, filled: &'a Filled) -> View<'a> {
        let (form, words) = (&self.form, self.site.words);
        let closed = match form.openness_with(&self.tally, Moment::now()) {
            _ if self.purpose != Purpose::New => None,
            Openness::NotYet(opens) => {
                Some(words.with("replies-open-at", "time", form.schedule.describe_moment(opens, words)))
            }
            openness => openness.refusal().map(|message| words.say(&message)),
        };
        let (has_problems, reply_form) = (filled.error.is_some(), self.reply_form(filled));
        let own_path = if self.purpose == Purpose::Preview { "" } else { &self.action };
        View {
            site: &self.site,
            page: self,
            form,
            own_path,
            reply_form,
            closed,
            is_filled: has_problems || filled.page > 0,
            has_problems,
        }
    }

    /// Where to go from a date that takes no more replies.
    fn next_date(&self) -> Option<&Form> {
        let now = Moment::now();
        let mut later = self.dates.iter().filter(|offer| offer.date.schedule.starts > self.form.schedule.starts);
        let next = later.find(|offer| takes_replies(&offer.date, &offer.tally, now))?;
        (!takes_replies(&self.form, &self.tally, now)).then_some(&next.date)
    }

    /// A guest can verify before replies open.
    fn offers_verifying(&self) -> bool {
        self.must_verify
            && self.purpose == Purpose::New
            && matches!(self.form.openness(Moment::now()), Openness::Open | Openness::NotYet(_))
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

impl Site {
    pub(super) fn calendar_links(&self, form: &Form) -> Vec<(String, String)> {
        calendar::links(form, &self.url(form.path()), self.words)
    }
}
