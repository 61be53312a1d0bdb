//! A date's settings and questions with its times counted from its day, so that they fit any other day.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::lists::merge_lists;
use super::times::{self, Relative};
use crate::forms::Form;
use crate::publishing::Change;
use crate::{Error, Result};

const TIMES: [&str; 4] = ["starts_at", "ends_at", "opens_at", "closes_at"];

/// Each key is one thing that a host can change for later dates. `day`, `hours`, `opens` and `closes` stand for the
/// four times. The start and the end are one thing, since one date's start need not come before another's end.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outline(Map<String, Value>);

impl Outline {
    pub fn of(form: &Form) -> Result<Self> {
        let (mut json, day) = (form.settings.to_json()?, form.schedule.first_day().ok_or(Error::NotFound)?);
        let [starts, ends, opens, closes] = TIMES.map(|key| Relative::of(json.remove(key)?.as_str()?, day));
        json.remove("slug");
        let rest = [
            ("day", json!(day)),
            ("hours", json!([starts, ends])),
            ("opens", json!(opens)),
            ("closes", json!(closes)),
            ("questions", serde_json::to_value(form.definition.questions())?),
        ];
        json.extend(rest.map(|(key, value)| (key.to_string(), value)));
        Ok(Self(json))
    }

    /// The key that holds a setting.
    pub fn key_of(setting: &str) -> &str {
        match setting {
            "starts_at" | "ends_at" => "hours",
            "opens_at" | "closes_at" => setting.trim_end_matches("_at"),
            setting => setting,
        }
    }

    pub fn get(&self, key: &str) -> &Value {
        self.0.get(key).unwrap_or(&Value::Null)
    }

    pub fn set(&mut self, key: &str, value: Value) {
        self.0.insert(key.into(), value);
    }

    pub fn differences(&self, other: &Self) -> Vec<String> {
        let keys = self.0.keys().chain(other.0.keys().filter(|key| !self.0.contains_key(*key)));
        keys.filter(|key| self.get(key) != other.get(key)).cloned().collect()
    }

    /// With what changed from `before` to `after`, and all of `after` for the `whole` keys. The rest stays.
    pub fn merged(&self, before: &Self, after: &Self, whole: &[String]) -> Self {
        let mut merged = self.clone();
        for key in before.differences(after) {
            let items = merge_lists(self.get(&key), before.get(&key), after.get(&key));
            merged.set(&key, items.map_or_else(|| after.get(&key).clone(), Value::Array));
        }
        whole.iter().for_each(|key| merged.set(key, after.get(key).clone()));
        merged
    }

    /// What gives an event this outline.
    pub fn to_change(&self) -> Result<Change> {
        let mut settings = self.0.clone();
        let mut take = |key| settings.remove(key).unwrap_or_default();
        let day: Date = serde_json::from_value(take("day"))?;
        let hours = serde_json::from_value(take("hours"))?;
        let replies = [serde_json::from_value(take("opens"))?, serde_json::from_value(take("closes"))?];
        let questions = serde_json::from_value(take("questions"))?;
        let zone = TimeZone::get(self.get("time_zone").as_str().unwrap_or_default()).unwrap_or(TimeZone::UTC);
        let times = [hours, replies].into_iter().flat_map(|span| times::on_day(span, day, &zone));
        settings.extend(TIMES.map(String::from).into_iter().zip(times.map(Value::from)));
        Ok(Change { settings, questions, ..Change::default() })
    }
}
