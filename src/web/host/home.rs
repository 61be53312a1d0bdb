//! A host's home page, and importing a definition.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::Host;
use crate::fields::Fields;
use crate::forms::programme::group_by_series;
use crate::forms::{self, Form, FormKind, Listing, Tally};
use crate::moment::Moment;
use crate::publishing::{self, Change};
use crate::web::body::DEFINITION_CAP;
use crate::web::multipart::Multipart;
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

type Dates = Vec<(Form, Tally)>;

#[derive(Template)]
#[template(path = "host/home.html")]
struct HomePage<'a> {
    site: &'a Site,
    host: &'a Host,
    /// Under each heading: events, forms, and series with their nearest date first.
    groups: Vec<(&'static str, Vec<Dates>)>,
}

#[derive(Template)]
#[template(path = "host/import.html")]
struct ImportPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    let user = host.user.clone();
    let all = host.app.store.read(move |db| forms::list(db, Listing::ShownTo(&user))).await?;
    let (mut events, standalone): (Vec<_>, Vec<_>) = all.into_iter().partition(|(form, _)| form.is_event());
    events.sort_by_key(|(event, _)| event.schedule.starts);
    let now = Some(Moment::now());
    let (upcoming, mut past): (Vec<_>, Vec<_>) =
        events.into_iter().partition(|(event, _)| event.schedule.finished() > now);
    past.reverse();
    let groups = [("Upcoming events", upcoming), ("Forms", standalone), ("Past events", past)];
    let groups = groups.map(|(title, forms)| (title, group_by_series(forms, |(form, _)| form.series)));
    host.page(&HomePage {
        site: &host.site,
        host: &host,
        groups: groups.into_iter().filter(|(_, forms)| !forms.is_empty()).collect(),
    })
}

pub async fn import_page(host: Host) -> Result<HttpResponse> {
    host.page(&ImportPage { site: &host.site, host: &host, controls: Controls::default() })
}

pub async fn import(host: Host, payload: Payload) -> Result<HttpResponse> {
    match import_definition(&host, payload).await {
        Ok((form, false)) => Ok(host.redirect(&format!("{}/questions", form.host_path()))),
        Ok((form, true)) => Ok(host.redirect(&format!("{}/page?pictures=missing", form.host_path()))),
        Err(error) => {
            let mut controls = Controls::refused(Fields::default(), &error);
            // The file has no fields on this page to stand beside, so each message names its key.
            for (key, message) in controls.problems.0.iter_mut().filter(|(key, _)| !key.is_empty()) {
                *message = format!("{}: {message}", std::mem::take(key)).into();
            }
            error.with_page(&ImportPage { site: &host.site, host: &host, controls })
        }
    }
}

/// Always makes a new draft with a link of its own, so that importing overwrites nothing. Tells whether it lacks pictures.
async fn import_definition(host: &Host, payload: Payload) -> Result<(Form, bool)> {
    let file =
        Multipart::open(host, payload, DEFINITION_CAP)?.next_file(&mut Fields::default(), DEFINITION_CAP).await?;
    let content = file.and_then(|file| file.content).ok_or_else(|| Error::invalid("file", "Choose a file."))?;
    let mut change = Change { event: None, ..Change::from_json(&content)? };
    change.settings.retain(|key, _| !["slug", "published", "closed"].contains(&key.as_str()));
    let is_event = change.settings.get("starts_at").is_some_and(|start| !start.is_null());
    let (user, kind) = (host.user.clone(), if is_event { FormKind::Event } else { FormKind::Standalone });
    // Checked first, since that bounds the number of pictures.
    let (mut settings, _) = forms::Settings::default().patched(std::mem::take(&mut change.settings))?.check(kind)?;
    let create = move |tx: &mut crate::db::Tx| {
        let lacks_pictures = settings.drop_missing_pictures(tx)?;
        Ok((publishing::create(tx, &user, kind, Change { settings: settings.to_json()?, ..change })?, lacks_pictures))
    };
    host.app.store.write(create).await
}
