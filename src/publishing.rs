//! Creates and changes events and forms, with all that follows for their replies. Pages and the API share it.

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::accounts::User;
use crate::db::{Db, Tx};
use crate::forms::{self, Form, FormId, FormKind, Settings, draft};
use crate::questions::{Definition, Question};
use crate::responses::{Ledger, places};
use crate::{Error, Result};

#[derive(Debug, Default)]
pub struct Change {
    pub settings: Map<String, Value>,
    /// Goes live at once, and replaces any draft.
    pub questions: Option<Vec<Question>>,
    /// The slug of the event that a form belongs to, or `Some(None)` for none.
    pub event: Option<Option<String>>,
}

impl Change {
    /// Reads a definition as the API and the JSON export give it.
    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let mut settings: Map<String, Value> = serde_json::from_str(&text)
            .map_err(|cause| Error::Malformed(format!("That is not a definition in JSON: {cause}.").into()))?;
        settings.retain(|key, _| !["id", "url", "counts"].contains(&key.as_str()));
        Ok(Self { questions: take(&mut settings, "questions")?, event: take(&mut settings, "event")?, settings })
    }

    pub fn setting(key: &str, value: impl Into<Value>) -> Self {
        Self { settings: Map::from_iter([(key.to_string(), value.into())]), ..Self::default() }
    }
}

fn take<T: serde::de::DeserializeOwned>(json: &mut Map<String, Value>, key: &str) -> Result<Option<T>> {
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
    let questions = draft::of(tx, &form)?.questions().to_vec();
    if draft::fingerprint(&questions) != seen {
        return Err(Error::conflict(
            "Someone else has changed the questions since you opened this page. Look them over, then publish.",
        ));
    }
    apply(tx, user, form, Change { questions: Some(questions), ..Change::setting("published", true) })
}

/// An unpublished twin with no replies.
pub fn copy(tx: &mut Tx, user: &User, id: FormId) -> Result<Form> {
    let original = forms::find(tx, id)?.managed_by(user)?;
    let marked = Some(format!("{} (copy)", original.settings.title)).filter(|title| title.chars().count() <= 200);
    let title = marked.unwrap_or_else(|| original.settings.title.clone());
    let settings =
        Settings { title, slug: String::new(), published: false, closed: false, ..original.settings.clone() };
    let questions = Some(draft::of(tx, &original)?.questions().to_vec());
    create(tx, user, original.kind, Change { settings: settings.to_json()?, questions, event: None })
}

fn apply(tx: &mut Tx, user: &User, before: Form, change: Change) -> Result<Form> {
    let (settings, schedule) = before.settings.patched(change.settings)?.check(before.kind)?;
    let mut form = Form { settings, schedule, ..before.clone() };
    let is_new = before.revision == 0;
    if let Some(event) = change.event {
        form.parent = event.map(|slug| parent(tx, user, &form, &slug)).transpose()?;
    }
    if let Some(questions) = change.questions {
        let definition = Definition::check(questions, form.is_event())?;
        if is_new || definition != *form.definition {
            forms::publish_version(tx, &mut form, definition)?;
            places::recount(tx, &form, &before.definition)?;
        }
        draft::clear(tx, &form)?;
    }
    if !is_new && calendar_entry(&form) != calendar_entry(&before) {
        form.sequence += 1;
    }
    forms::save(tx, &mut form)?;
    let mut ledger = Ledger::open(tx, Arc::new(form.clone()))?;
    ledger.promote(tx)?;
    ledger.close(tx)?;
    Ok(form)
}

fn parent(db: &mut Db, user: &User, form: &Form, slug: &str) -> Result<FormId> {
    match forms::find_by_slug(db, FormKind::Event, slug).and_then(|id| forms::find(db, id)?.managed_by(user)) {
        _ if form.is_event() => Err(Error::invalid("event", "Only a form can belong to an event.")),
        Err(Error::NotFound) => Err(Error::invalid("event", "You have no event with that link.")),
        event => Ok(event?.id),
    }
}

fn calendar_entry(form: &Form) -> impl PartialEq {
    let Settings { title, venue, description, .. } = &form.settings;
    (form.schedule.starts, form.schedule.ends, title, venue, description)
}
