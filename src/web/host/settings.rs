//! The page that creates an event or form, and the tab that changes its settings.

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;

use super::series_fields::{read_plan, rhythm_choices};
use super::settings_choices::{access_choices, language_choices, notify_choices, time_zones};
use super::settings_fields::{fingerprint, from_fields, to_fields};
use super::{Host, Managed};
use crate::fields::Fields;
use crate::forms::{self, Form, FormKind, Settings};
use crate::publishing::{self, Change};
use crate::questions::starters::{self, Starter};
use crate::series::{self, Scope};
use crate::web::body;
use crate::web::views::{Controls, Site};
use crate::{Error, Result};

#[derive(Template)]
#[template(path = "host/new.html")]
struct NewPage<'a> {
    site: &'a Site,
    host: &'a Host,
    is_event: bool,
    controls: Controls,
}

#[derive(Template)]
#[template(path = "host/settings.html")]
struct SettingsPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    is_event: bool,
    controls: Controls,
}

#[derive(Template)]
#[template(path = "host/cancel.html")]
struct CancelPage<'a> {
    site: &'a Site,
    host: &'a Managed,
    controls: Controls,
}

impl NewPage<'_> {
    fn starters(&self) -> Vec<&Starter> {
        starters::all()
            .iter()
            .filter(|starter| if self.is_event { starter.for_events } else { starter.for_forms })
            .collect()
    }
}

fn kind(host: &Host) -> Result<FormKind> {
    FormKind::named(host.parameter("kind")).ok_or(Error::NotFound)
}

pub async fn new(host: Host) -> Result<HttpResponse> {
    let mut fields = to_fields(&Settings::default())?;
    fields.set("starter", "blank");
    fields.set("event", host.query().one("event"));
    fields.set("ask_name", "yes");
    fields.remove("max_guests");
    host.page(&NewPage {
        site: &host.site,
        host: &host,
        is_event: kind(&host)? == FormKind::Event,
        controls: Controls::of(fields),
    })
}

pub async fn create(host: Host, payload: Payload) -> Result<HttpResponse> {
    let (kind, fields) = (kind(&host)?, body::fields(&host, payload).await?);
    match create_from(&host, kind, &fields).await {
        Ok(form) => Ok(host.redirect(&format!("{}/questions", form.host_path()))),
        Err(error) => error.with_page(&NewPage {
            site: &host.site,
            host: &host,
            is_event: kind == FormKind::Event,
            controls: Controls::refused(fields, &error),
        }),
    }
}

async fn create_from(host: &Host, kind: FormKind, fields: &Fields) -> Result<Form> {
    let mut change = Change { settings: from_fields(fields, kind)?, ..Change::default() };
    change.event = fields.has("event").then(|| Some(fields.one("event").to_string()));
    if let Some(starter) = starters::all().iter().find(|starter| starter.key == fields.one("starter")) {
        change.questions = Some(starter.questions.clone());
        if kind == FormKind::Event && !fields.has("max_guests") {
            change.settings.insert("max_guests".into(), starter.max_guests.into());
        }
        if starter.anonymous {
            change.settings.insert("ask_name".into(), false.into());
        }
    }
    let is_repeated = ["rhythm", "count", "until"].iter().any(|name| fields.has(name));
    let (user, plan) = (host.user.clone(), is_repeated.then(|| read_plan(fields)).transpose()?);
    if plan.as_ref().is_some_and(|plan| plan.rhythm.is_none()) {
        return Err(Error::invalid("rhythm", "Choose how it repeats, or empty the number of dates and the last day."));
    }
    host.app.store.write(move |tx| series::create(tx, &user, kind, change, plan.as_ref())).await
}

pub async fn edit(host: Managed) -> Result<HttpResponse> {
    let mut fields = to_fields(&host.form.settings)?;
    fields.set("seen", fingerprint(&host.form)?);
    fields.set("tell_guests", "yes");
    // A host who is still preparing a series' first date is preparing them all.
    if !host.form.settings.published && host.place.as_ref().is_some_and(|place| place.previous().is_none()) {
        fields.set("apply_to", "following");
    }
    host.page(&SettingsPage {
        site: &host.site,
        host: &host,
        is_event: host.form.is_event(),
        controls: Controls::of(fields),
    })
}

pub async fn update(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let mut fields = body::fields(&host, payload).await?;
    let (user, id, kind, sent) = (host.user.clone(), host.form.id, host.form.kind, fields.clone());
    let scope = if fields.has("apply_to") { Scope::Changes } else { Scope::Alone };
    let saved = host.app.store.write(move |tx| {
        if fingerprint(&forms::find(tx, id)?)? != sent.one("seen") {
            return Err(Error::conflict(
                "Someone else changed these settings while you had them open, so yours are not saved. \
                 Save again to replace theirs, or open the Settings tab afresh to see them.",
            ));
        }
        let tell_guests = scope != Scope::Alone && sent.has("tell_guests");
        let change = Change { settings: from_fields(&sent, kind)?, tell_guests, ..Change::default() };
        series::update(tx, &user, id, change, scope)
    });
    let error = match saved.await {
        Ok((_, carried)) if scope != Scope::Alone => return Ok(host.to_series(carried)),
        Ok((form, _)) if form.settings.published && publishing::has_moved(&host.form, &form) => {
            return Ok(host.to_tab("?saved=moved"));
        }
        Ok(_) => return Ok(host.to_tab("?saved=yes")),
        Err(error) => error,
    };
    if matches!(error, Error::Conflict(_)) {
        fields.set("seen", fingerprint(&host.form)?);
    }
    error.with_page(&SettingsPage {
        site: &host.site,
        host: &host,
        is_event: host.form.is_event(),
        controls: Controls::refused(fields, &error),
    })
}

pub async fn cancel_page(host: Managed) -> Result<HttpResponse> {
    host.page(&CancelPage { site: &host.site, host: &host, controls: Controls::default() })
}

pub async fn cancel(host: Managed, payload: Payload) -> Result<HttpResponse> {
    let (fields, user, id) = (body::fields(&host, payload).await?, host.user.clone(), host.form.id);
    let mut change = Change::setting("cancelled", true);
    change.settings.insert("cancel_message".into(), fields.one("cancel_message").into());
    let scope = if fields.has("apply_to") { Scope::Keys } else { Scope::Alone };
    match host.app.store.write(move |tx| series::update(tx, &user, id, change, scope)).await {
        Ok(_) => Ok(host.to_tab("/messages")),
        Err(error) => {
            error.with_page(&CancelPage { site: &host.site, host: &host, controls: Controls::refused(fields, &error) })
        }
    }
}
