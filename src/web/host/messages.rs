//! The Messages tab: what has gone out and what is scheduled, and writing to guests with a preview.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Managed;
use crate::fields::Fields;
use crate::messaging::Composer;
use crate::messaging::planning::{self, Preview};
use crate::moment::Moment;
use crate::outbox::mailings::{self, Mailing, MailingId, MailingKind};
use crate::outbox::{State, records};
use crate::web::body;
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

/// The value is a query string, as a mailing keeps its audience.
const AUDIENCES: [(&str, &str); 11] = [
    ("status=going&to=replies", "Those who are going"),
    ("to=coming", "Everyone who replied, but for those who declined"),
    ("status=maybe&to=replies", "Those who said maybe"),
    ("status=waitlisted&to=replies", "Those on the waitlist"),
    ("attendance=arrived&to=replies", "Those who came"),
    ("attendance=no_show&to=replies", "No-shows: going, but nobody was checked in"),
    ("to=replies", "Everyone who replied"),
    ("to=lacking", "Those whose reply lacks an answer"),
    ("to=uninvited", "On the guest list, not invited yet"),
    ("to=awaited", "Invited, and not answered"),
    ("to=unanswered", "On the guest list, and not answered"),
];

#[derive(Template)]
#[template(path = "host/messages.html")]
struct MessagesPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    mailings: Vec<Mailing>,
    progress: Vec<(Option<MailingId>, String, i64)>,
    to_tell: i64,
}

#[derive(Template)]
#[template(path = "host/compose.html")]
struct ComposePage<'a> {
    site: &'a Site,
    host: &'a Managed,
    kind: MailingKind,
    controls: Controls,
    preview: Option<Preview>,
}

fn audience_title(encoded: &str) -> &'static str {
    AUDIENCES.iter().find(|(known, _)| *known == encoded).map_or("The guests that a filter chose", |(_, title)| title)
}

impl MessagesPage<'_> {
    fn count(&self, mailing: &Mailing, states: &[State]) -> i64 {
        let is_counted = |(id, state, _): &&(_, String, _)| {
            *id == Some(mailing.id) && states.iter().any(|counted| counted.name() == state)
        };
        self.progress.iter().filter(is_counted).map(|(.., count)| count).sum()
    }

    /// How many are settled, of how many, and that in words.
    fn progress(&self, mailing: &Mailing) -> (i64, i64, String) {
        let parts = [
            (State::Sent, "sent"),
            (State::Queued, "waiting"),
            (State::Failed, "failed"),
            (State::ByHand, "to tell by hand"),
            (State::Told, "told by hand"),
        ];
        let counted = parts.map(|(state, words)| (self.count(mailing, &[state]), words));
        let words: Vec<_> =
            counted.iter().filter(|(count, _)| *count > 0).map(|(count, words)| format!("{count} {words}")).collect();
        let total = counted.iter().map(|(count, _)| count).sum::<i64>();
        let idle = if mailing.is_done { "Nobody was left to tell" } else { "Starting" };
        (
            total - self.count(mailing, &[State::Queued, State::ByHand]),
            total,
            if words.is_empty() { idle.into() } else { words.join(" · ") },
        )
    }

    fn is_scheduled(&self, mailing: &Mailing) -> bool {
        mailing.send_at > Moment::now()
    }

    fn is_busy(&self) -> bool {
        self.mailings.iter().any(|mailing| {
            !self.is_scheduled(mailing) && (!mailing.is_done || self.count(mailing, &[State::Queued]) > 0)
        })
    }
}

impl ComposePage<'_> {
    fn audiences(&self) -> Vec<(String, String)> {
        let chosen = self.controls.fields.one("audience");
        let suits = |value: &&str| {
            self.kind != MailingKind::Invitation || !(value.ends_with("replies") || value.ends_with("coming"))
        };
        let suits = |value: &&str| suits(value) && (self.kind == MailingKind::Missing) == (*value == "to=lacking");
        let known = AUDIENCES.iter().map(|(value, _)| *value).filter(suits).filter(|value| *value != chosen);
        [chosen].into_iter().chain(known).map(|value| (value.into(), audience_title(value).into())).collect()
    }
}

pub async fn show(host: Managed) -> Result<HttpResponse> {
    let form = host.form.id;
    let read = host.app.store.read(move |db| {
        Ok((mailings::of_form(db, form)?, records::progress(db, form)?, records::count_to_tell(db, form)?))
    });
    let (mailings, progress, to_tell) = read.await?;
    host.page(&MessagesPage { site: &host.site, host: &host, mailings, progress, to_tell })
}

pub async fn act(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let (fields, form) = (body::fields(&host, payload).await?, host.form.id);
    let done = host.app.store.write(move |tx| match fields.one("call_off").parse() {
        Ok(id) => mailings::call_off(tx, form, MailingId(id)),
        Err(_) if fields.one("do") == "tell" => mailings::tell_guests(tx, form, MailingKind::Changed),
        Err(_) => Err(Error::NotFound),
    });
    done.await.map(|()| host.to_tab("/messages"))
}

/// The query string names the `kind`, and may narrow the audience as the table of replies does.
pub async fn new(host: Managed) -> Result<HttpResponse> {
    let mut audience = host.query();
    let kind = MailingKind::named(audience.one("kind")).unwrap_or_default();
    audience.remove("kind");
    let usual = if kind == MailingKind::Invitation { "to=uninvited" } else { AUDIENCES[0].0 };
    let fields =
        [("kind", kind.name()), ("audience", &if audience.is_empty() { usual.into() } else { audience.encode() })]
            .into_iter()
            .collect();
    compose(&host, fields, None).await
}

pub async fn send(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    if fields.one("do") != "send" {
        return compose(&host, fields, None).await;
    }
    let (form, wanted) = (host.form.clone(), as_mailing(&fields));
    let scheduled = host.app.store.write(move |tx| {
        let now = tx.now;
        planning::read(tx, &form, &wanted, now)?.schedule_once(tx)
    });
    match scheduled.await {
        Ok(()) => Ok(host.to_tab("/messages")),
        Err(error) => compose(&host, fields, Some(error)).await,
    }
}

/// The page's fields, as the API would send them.
fn as_mailing(fields: &Fields) -> Fields {
    let mut mailing = Fields::parse(fields.one("audience").as_bytes());
    ["kind", "subject", "body", "send_at"].into_iter().for_each(|name| mailing.set(name, fields.one(name)));
    if fields.has("tag") {
        mailing.set("tag", fields.one("tag"));
    }
    mailing
}

async fn compose(host: &Managed, fields: Fields, refusal: Option<Error>) -> Result<HttpResponse> {
    let (app, form, wanted) = (host.app.clone(), host.form.clone(), as_mailing(&fields));
    let preview = host.app.store.read(move |db| {
        let (now, mailing) = (Moment::now(), planning::read(db, &form, &wanted, Moment::now())?);
        Composer { db, config: &app.config, signer: &app.signer, now }.preview(&form, &mailing)
    });
    let (preview, error) = preview.await.map_or_else(|error| (None, Some(error)), |preview| (Some(preview), None));
    // A page that has only just opened is not wrong for being blank.
    let error = refusal.or(error).filter(|error| fields.has("do") || matches!(error, Error::Conflict(_)));
    let kind = MailingKind::named(fields.one("kind")).unwrap_or_default();
    let controls =
        Controls { fields, problems: error.as_ref().map(Error::problems).unwrap_or_default(), ..Controls::default() };
    let page = ComposePage { site: &host.site, host, kind, controls, preview };
    error.filter(|_| page.controls.fields.has("do")).map_or_else(|| host.page(&page), |error| error.with_page(&page))
}
