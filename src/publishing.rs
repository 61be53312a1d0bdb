//! Creates and changes events and forms, with all that follows for their replies. Pages and the API share it.

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::accounts::User;
use crate::db::{Db, Tx};
use crate::forms::{self, Access, Form, FormId, FormKind, Settings, Tally, draft};
use crate::outbox::mailings::{self, MailingKind};
use crate::questions::{Column, Definition, Question, keys};
use crate::responses::{Ledger, places};
use crate::webhooks::{self, Trigger};
use crate::{Error, Result, helper_links};

#[derive(Debug, Default)]
pub struct Change {
    pub settings: Map<String, Value>,
    /// Goes live at once, and replaces any draft.
    pub questions: Option<Vec<Question>>,
    /// The slug of the event that a form belongs to, or `Some(None)` for none.
    pub event: Option<Option<String>>,
    /// Tells guests if the time or the venue changes. A cancellation is always told.
    pub tell_guests: bool,
}

impl Change {
    /// Reads a definition as the API and the JSON export give it.
    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let mut settings: Map<String, Value> = serde_json::from_str(&text)
            .map_err(|cause| Error::Malformed(format!("That is not a definition in JSON: {cause}.").into()))?;
        settings.retain(|key, _| !["id", "url", "counts", "series_id", "series"].contains(&key.as_str()));
        Ok(Self {
            questions: take(&mut settings, "questions")?,
            event: take(&mut settings, "event")?,
            tell_guests: take(&mut settings, "tell_guests")?.unwrap_or_default(),
            settings,
        })
    }

    pub fn setting(key: &str, value: impl Into<Value>) -> Self {
        Self { settings: Map::from_iter([(key.to_string(), value.into())]), ..Self::default() }
    }
}

/// Removes a key, and reads its value.
pub fn take<T: serde::de::DeserializeOwned>(json: &mut Map<String, Value>, key: &str) -> Result<Option<T>> {
    let value = json.remove(key).map(serde_path_to_error::deserialize).transpose();
    value.map_err(|cause| {
        Error::invalid(key, format!("{key}{}: {}", cause.path().to_string().trim_end_matches('.'), cause.inner()))
    })
}

/// The definition that `Change::from_json` reads.
pub fn to_json(db: &mut Db, form: &Form, questions: &Definition) -> Result<Map<String, Value>> {
    let mut json = form.settings.to_json()?;
    json.insert("questions".into(), serde_json::to_value(questions.questions())?);
    if let Some(event) = form.parent {
        json.insert("event".into(), forms::find(db, event)?.settings.slug.into());
    }
    Ok(json)
}

pub fn create(tx: &mut Tx, user: &User, kind: FormKind, change: Change) -> Result<Form> {
    let form = forms::insert(tx, kind, user.id)?;
    apply(tx, user, form, Change { questions: change.questions.or(Some(Vec::new())), ..change })
}

pub fn update(tx: &mut Tx, user: &User, id: FormId, change: Change) -> Result<Form> {
    let form = forms::find(tx, id)?.managed_by(user)?;
    apply(tx, user, form, change)
}

/// Publishes the form with the builder's draft. `seen` is the fingerprint of the draft that the host looked at.
pub fn publish(tx: &mut Tx, user: &User, id: FormId, seen: &str) -> Result<Form> {
    let form = forms::find(tx, id)?.managed_by(user)?;
    let mut questions = draft::of(tx, &form)?.questions().to_vec();
    if draft::fingerprint(&questions) != seen {
        return Err(Error::conflict(
            "Someone else has changed the questions since you opened this page. Look them over, then publish.",
        ));
    }
    let renewed = keys::renew_changed(&mut questions, &answered_columns(tx, &form)?, false);
    let form = apply(tx, user, form, Change { questions: Some(questions), ..Change::setting("published", true) })?;
    helper_links::follow(tx, id, &renewed)?;
    Ok(form)
}

/// An unpublished twin with no replies.
pub fn copy(tx: &mut Tx, user: &User, id: FormId) -> Result<Form> {
    let original = forms::find(tx, id)?.managed_by(user)?;
    let marked = Some(format!("{} (copy)", original.settings.title)).filter(|title| title.chars().count() <= 200);
    let title = marked.unwrap_or_else(|| original.settings.title.clone());
    let settings = Settings {
        title,
        slug: String::new(),
        published: false,
        closed: false,
        cancelled: false,
        ..original.settings.clone()
    };
    let questions = Some(draft::of(tx, &original)?.questions().to_vec());
    create(tx, user, original.kind, Change { settings: settings.to_json()?, questions, ..Change::default() })
}

pub fn delete(tx: &mut Tx, id: FormId) -> Result<()> {
    let form = forms::find(tx, id)?;
    webhooks::announce_form(tx, &form, Trigger::EventDeleted)?;
    forms::delete(tx, id)
}

fn apply(tx: &mut Tx, user: &User, before: Form, change: Change) -> Result<Form> {
    let (settings, schedule) = before.settings.patched(change.settings)?.check(before.kind)?;
    let mut form = Form { settings, schedule, ..before.clone() };
    let is_new = before.revision == 0;
    if let Some(event) = change.event {
        let event = event.map(|slug| parent(tx, user, &form, &slug)).transpose()?;
        if event.as_ref().map(|event| event.id) != form.parent {
            // Its event decides who has it.
            form = Form { parent: None, ..form.owned_by(user)? };
            event.map_or(Ok(()), |event| forms::sharing::attach(tx, &mut form, &event))?;
        }
    }
    if let Some(mut questions) = change.questions {
        let answered = answered_columns(tx, &before)?;
        if !answered.is_empty() {
            keys::inherit(&mut questions, &answered);
            keys::renew_changed(&mut questions, &answered, true);
        }
        let definition = Definition::check(questions, form.is_event())?;
        if is_new || definition != *form.definition {
            forms::publish_version(tx, &mut form, definition)?;
            places::recount(tx, &form, &before.definition)?;
            helper_links::follow(tx, form.id, &keys::replaced(&before.definition, &form.definition))?;
        }
        draft::clear(tx, &form)?;
    }
    if !is_new && calendar_entry(&form) != calendar_entry(&before) {
        form.sequence += 1;
    }
    if form.settings.access == Access::Verified
        && before.settings.access != Access::Verified
        && tx.config.mail.is_none()
    {
        return Err(Error::invalid("access", "Verifying addresses needs mail. Set smtp_url and mail_from first."));
    }
    forms::save(tx, &mut form)?;
    if !is_new {
        follow_with_mail(tx, &before, &form, change.tell_guests)?;
    }
    if (&form.settings, form.version, form.parent) != (&before.settings, before.version, before.parent) {
        webhooks::announce_form(tx, &form, if is_new { Trigger::EventCreated } else { Trigger::EventUpdated })?;
    }
    let mut ledger = Ledger::open(tx, Arc::new(form.clone()))?;
    ledger.promote(tx)?;
    ledger.close(tx)?;
    Ok(form)
}

/// Every question that a reply may have answered.
pub fn answered_columns(db: &mut Db, form: &Form) -> Result<Vec<Column>> {
    Ok(if Tally::of(db, form.id)?.responses == 0 { Vec::new() } else { forms::history(db, form.id)?.columns() })
}

fn follow_with_mail(tx: &mut Tx, before: &Form, form: &Form, tell_guests: bool) -> Result<()> {
    if let Some((earlier, later)) =
        before.schedule.starts.zip(form.schedule.starts).filter(|(earlier, later)| earlier != later)
    {
        mailings::shift_reminders(tx, form.id, later.0 - earlier.0)?;
    }
    match (before.settings.cancelled, form.settings.cancelled) {
        (false, true) => mailings::tell_guests(tx, form.id, MailingKind::Cancelled),
        _ if tell_guests && has_moved(before, form) => mailings::tell_guests(tx, form.id, MailingKind::Changed),
        _ => Ok(()),
    }
}

/// Whether guests who knew `before` would now come at the wrong time, to the wrong place, or not at all.
pub fn has_moved(before: &Form, form: &Form) -> bool {
    let whereabouts =
        |form: &Form| (form.schedule.starts, form.schedule.ends, form.settings.venue.clone(), form.settings.cancelled);
    whereabouts(before) != whereabouts(form) || before.settings.online_link() != form.settings.online_link()
}

fn parent(db: &mut Db, user: &User, form: &Form, slug: &str) -> Result<Form> {
    match forms::find_by_slug(db, FormKind::Event, slug).and_then(|id| forms::find(db, id)?.managed_by(user)) {
        _ if form.is_event() => Err(Error::invalid("event", "Only a form can belong to an event.")),
        Err(Error::NotFound) => Err(Error::invalid("event", "You have no event with that link.")),
        event => event,
    }
}

fn calendar_entry(form: &Form) -> impl PartialEq {
    let Settings { title, venue, description, cancelled, .. } = &form.settings;
    (form.schedule.starts, form.schedule.ends, title, venue, description, cancelled, form.settings.online_link())
}
