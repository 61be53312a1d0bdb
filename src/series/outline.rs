//! A date's settings and questions with its times counted from its day, so that they fit any other day.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::forms::{Form, Schedule};
use crate::publishing::Change;
use crate::{Error, Result};

/// Each key is one thing that a host can change for later dates. `day`, `hours`, `opens` and `closes` stand for the
/// four times. The start and the end are one thing, since one date's start need not come before another's end.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outline(Map<String, Value>);

/// Days after the event's day, and the time of day if there is one.
type Relative = Option<(i32, Option<String>)>;

impl Outline {
    pub fn of(form: &Form) -> Result<Self> {
        let (mut json, day) = (form.settings.to_json()?, form.schedule.first_day().ok_or(Error::NotFound)?);
        let [starts, ends, opens, closes] = ["starts_at", "ends_at", "opens_at", "closes_at"].map(|key| -> Relative {
            let local = json.remove(key)?;
            let mut parts = local.as_str()?.split('T');
            Some(((parts.next()?.parse::<Date>().ok()? - day).get_days(), parts.next().map(String::from)))
        });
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
        let [starts, ends]: [Relative; 2] = serde_json::from_value(take("hours"))?;
        let (opens, closes) = (serde_json::from_value(take("opens"))?, serde_json::from_value(take("closes"))?);
        let questions = serde_json::from_value(take("questions"))?;
        let local = |relative: Relative| {
            let (days, time) = relative?;
            let day = day.saturating_add(jiff::Span::new().try_days(days).ok()?);
            Some(time.map_or_else(|| day.to_string(), |time| format!("{day}T{time}")))
        };
        let zone = self.get("time_zone").as_str().unwrap_or_default();
        for (keys, span) in [(["starts_at", "ends_at"], [starts, ends]), (["opens_at", "closes_at"], [opens, closes])] {
            settings.extend(
                keys.map(String::from).into_iter().zip(Schedule::past_gap(zone, span.map(local)).map(Value::from)),
            );
        }
        Ok(Change { settings, questions, ..Change::default() })
    }
}

/// Merges lists of things that have keys, such as questions and sections, a thing at a time. `None` for other values.
pub fn merge_lists(own: &Value, before: &Value, after: &Value) -> Option<Vec<Value>> {
    let has_keys = |items: &&Vec<Value>| items.iter().all(|item| item["key"].is_string());
    let [own, before, after] = [own, before, after].map(|list| list.as_array().filter(has_keys));
    let (mut merged, before, after) = (own?.clone(), before?, after?);
    let place = |items: &[Value], item: &Value| items.iter().position(|other| other["key"] == item["key"]);
    merged.retain(|item| place(before, item).is_none() || place(after, item).is_some());
    if !after.iter().filter_map(|item| place(before, item)).is_sorted() {
        // The date's own additions keep their places.
        let order: Vec<_> = after.iter().filter_map(|item| place(&merged, item)).collect();
        let (unordered, mut places) = (merged.clone(), order.clone());
        places.sort_unstable();
        places.into_iter().zip(order).for_each(|(to, from)| merged[to] = unordered[from].clone());
    }
    let mut next = 0;
    for item in after {
        match (place(&merged, item), place(before, item).map(|earlier| &before[earlier])) {
            (Some(found), earlier) => {
                if earlier != Some(item) {
                    merged[found] = item.clone();
                }
                next = found + 1;
            }
            (None, None) => {
                merged.insert(next, item.clone());
                next += 1;
            }
            (None, Some(_)) => {}
        }
    }
    Some(merged)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A letter is a key, and its case stands for the thing's content.
    fn list(letters: &str) -> Value {
        letters.chars().map(|letter| json!({"key": letter.to_ascii_lowercase(), "content": letter})).collect()
    }

    #[test]
    fn a_change_to_a_list_leaves_what_one_date_did_to_other_items() {
        for (own, before, after, merged) in [
            ("abc", "abc", "cXa", "cXa"),
            ("abx", "ab", "aB", "aBx"),
            ("Ab", "ab", "abc", "Abc"),
            ("xab", "ab", "b", "xb"),
            ("b", "ab", "Ab", "b"),
            ("axB", "ab", "ba", "Bxa"),
            ("ax", "a", "na", "nax"),
            ("x", "", "n", "nx"),
        ] {
            assert_eq!(merge_lists(&list(own), &list(before), &list(after)).map(Value::Array), Some(list(merged)));
        }
    }
}
