//! Making, changing and revoking a helper's link.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::number;
use crate::changes::{Mark, marks};
use crate::db::Db;
use crate::fields::Fields;
use crate::forms::{Form, Status};
use crate::helper_links::{self, HelperLink, HelperLinkId, LinkKind, Preset};
use crate::moment::Moment;
use crate::questions::Question;
use crate::results::Results;
use crate::web::body;
use crate::web::host::Managed;
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/day/link.html")]
struct LinkPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    results: Results,
    link: HelperLink,
    preset: Preset,
    marks: Vec<Mark>,
    controls: Controls,
}

impl LinkPage<'_> {
    /// The filters that are chosen, and a blank one to add another with.
    fn filters(&self) -> Vec<&str> {
        let chosen = self.controls.fields.all("answer").iter().map(String::as_str);
        chosen.filter(|answer| !answer.is_empty()).chain([""]).collect()
    }

    /// The value and the words of each filter on a question.
    fn tests(&self, question: &Question) -> Vec<(String, String)> {
        let (key, title) = (&question.key, question.title());
        let by_option = [("is", "is"), ("is_not", "is not")].into_iter().flat_map(|(name, words)| {
            question
                .options
                .iter()
                .map(move |option| (format!("{name}:{}", option.key), format!("{words} {}", option.label)))
        });
        let by_presence = [("answered", "is answered"), ("unanswered", "is not answered")];
        let tests = by_option.chain(by_presence.map(|(name, words)| (name.into(), words.into())));
        tests.map(|(test, words)| (format!("{key}:{test}"), format!("{title} {words}"))).collect()
    }

    /// A filter that no longer fits stays chosen, so that saving cannot drop it unseen.
    fn is_stale(&self, filter: &str) -> bool {
        let mut offered = self.results.offered_questions().flat_map(|question| self.tests(question));
        !filter.is_empty() && !offered.any(|(value, _)| value == filter)
    }

    fn mark_options(&self) -> Vec<(String, String)> {
        let option = |mark: &Mark| {
            (mark.id.to_string(), format!("Since “{}”, {}", mark.label, self.host.form.schedule.stamp(mark.created_at)))
        };
        [(String::new(), "No".into())].into_iter().chain(self.marks.iter().map(option)).collect()
    }

    fn is_host_only(&self, key: &str) -> bool {
        self.results.column(key).is_some_and(|column| column.question.host_only)
    }
}

/// The link that the path names, or a new one.
#[derive(Clone, Copy)]
struct Subject {
    id: Option<HelperLinkId>,
    preset: Preset,
}

impl Subject {
    fn of(host: &Managed, fields: &Fields) -> Result<Self> {
        let id = (!host.parameter("helper").is_empty()).then(|| number(host, "helper")).transpose()?;
        let preset = Preset::named(fields.one("preset")).unwrap_or_default();
        if preset == Preset::Door && !host.form.is_event() {
            return Err(Error::NotFound);
        }
        Ok(Self { id: id.map(HelperLinkId), preset })
    }

    fn load(self, db: &mut Db, form: Form) -> Result<(HelperLink, Results)> {
        let stored = self.id.map(|id| helper_links::find(db, form.id, id)).transpose()?;
        let results = Results::of(db, form)?;
        Ok((stored.unwrap_or_else(|| self.preset.link(&results, Moment::now())), results))
    }
}

pub async fn edit(host: Managed) -> Result<HttpResponse> {
    render(&host, Subject::of(&host, &host.query())?, None).await
}

pub async fn save(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let fields = body::fields(&host, payload).await?;
    let (subject, form, sent) = (Subject::of(&host, &fields)?, host.form.clone(), fields.clone());
    let saved = host.app.store.write(move |tx| {
        let (link, results) = subject.load(tx, form)?;
        helper_links::save(tx, &results, link, &sent)
    });
    match saved.await {
        Ok(link) => Ok(host.to_tab(&format!("/day#link-{}", link.id))),
        Err(error) => render(&host, subject, Some((fields, error))).await,
    }
}

pub async fn revoke(host: Managed) -> Result<HttpResponse> {
    let (form, id) = (host.form.id, HelperLinkId(number(&host, "helper")?));
    host.app.store.write(move |tx| helper_links::revoke(tx, form, id)).await?;
    Ok(host.to_tab("/day"))
}

async fn render(host: &Managed, subject: Subject, refused: Option<(Fields, Error)>) -> Result<HttpResponse> {
    let form = host.form.clone();
    let read = host.app.store.read(move |db| Ok((marks::of_form(db, form.id)?, subject.load(db, form)?)));
    let (marks, (link, results)) = read.await?;
    let (controls, error) = match refused {
        Some((fields, error)) => (Controls::refused(fields, &error), Some(error)),
        None => (Controls::of(link.to_fields(&results)), None),
    };
    let page = LinkPage { site: &host.site, host, results, link, preset: subject.preset, marks, controls };
    error.map_or_else(|| host.page(&page), |error| error.with_page(&page))
}
