//! Settings as the fields of their page, and back.

use serde_json::{Map, Value};

use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::{Form, FormKind, Settings};
use crate::{Result, tokens};

const TEXTS: [&str; 7] = ["title", "slug", "description", "venue", "time_zone", "closing_message", "redirect_url"];
const CHOICES: [&str; 2] = ["access", "notify"];
const NUMBERS: [&str; 4] = ["capacity", "max_guests", "max_responses", "upload_limit_mib"];
const EVENT_SWITCHES: &[&str] = &["waitlist", "approval", "hide_venue", "listed", "challenge"];
const FORM_SWITCHES: &[&str] = &["ask_name", "challenge"];
/// Each has a field for its day, and one for its time of day that is named `…_time`.
const TIMES: [&str; 4] = ["starts_at", "ends_at", "opens_at", "closes_at"];

pub fn to_fields(settings: &Settings) -> Result<Fields> {
    let mut fields = Fields::default();
    for (key, value) in settings.to_json()? {
        match value {
            Value::String(local) if TIMES.contains(&key.as_str()) => {
                let (day, time) = local.split_once('T').unwrap_or((&local, ""));
                fields.set(format!("{key}_time"), time);
                fields.set(key, day);
            }
            Value::String(text) => fields.set(key, text),
            Value::Number(number) => fields.set(key, number.to_string()),
            Value::Bool(true) => fields.set(key, "yes"),
            _ => {}
        }
    }
    Ok(fields)
}

/// Names only the settings that have a control, so that saving keeps the others.
pub fn from_fields(fields: &Fields, kind: FormKind) -> Result<Map<String, Value>> {
    let (mut patch, mut problems) = (Map::new(), Problems::default());
    patch.extend(TEXTS.map(|key| (key.to_string(), fields.one(key).into())));
    patch
        .extend(CHOICES.into_iter().filter(|key| fields.has(key)).map(|key| (key.to_string(), fields.one(key).into())));
    patch.insert("language".into(), fields.has("language").then(|| fields.one("language")).into());
    let switches = if kind == FormKind::Event { EVENT_SWITCHES } else { FORM_SWITCHES };
    patch.extend(switches.iter().map(|key| (key.to_string(), fields.has(key).into())));
    for key in NUMBERS {
        let number = Some(fields.one(key).trim()).filter(|typed| !typed.is_empty()).map(str::parse::<u32>).transpose();
        patch.insert(
            key.into(),
            problems.check(key, number.map_err(|_| "Enter a whole number, in digits.")).flatten().into(),
        );
    }
    for key in TIMES {
        let time = fields.one(&format!("{key}_time"));
        // An end time alone is on the day of the start.
        let day = if key == "ends_at" && !fields.has(key) && !time.is_empty() {
            fields.one("starts_at")
        } else {
            fields.one(key)
        };
        patch.insert(key.into(), if time.is_empty() { day.into() } else { format!("{day}T{time}").into() });
    }
    problems.or(patch)
}

/// Tells whether the settings on the page changed while a host had it open.
pub fn fingerprint(form: &Form) -> Result<String> {
    Ok(tokens::hash(serde_json::to_vec(&from_fields(&to_fields(&form.settings)?, form.kind)?)?))
}
