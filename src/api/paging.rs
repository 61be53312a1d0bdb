//! Every list is read a page at a time, from a cursor.

use serde::Serialize;
use serde_json::json;

use super::Caller;
use super::operation::Operation;
use crate::{Error, Result};

const USUAL_LIMIT: i64 = 100;
const MOST: i64 = 1000;

#[derive(Clone, Copy)]
pub struct Paging {
    /// The id of the last item of the page before.
    pub after: Option<i64>,
    limit: i64,
}

#[derive(Serialize)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<String>,
}

impl Paging {
    pub fn of(caller: &Caller) -> Result<Self> {
        let query = caller.visit.query();
        let number = |name: &str, fits: fn(&i64) -> bool, advice: String| match query.all(name) {
            [] => Ok(None),
            values => {
                let number = values[0].parse().ok().filter(|number| values.len() == 1 && fits(number));
                number.map(Some).ok_or_else(|| Error::invalid(name, advice))
            }
        };
        let limit = number("limit", |it| (1..=MOST).contains(it), format!("Set limit to a number from 1 to {MOST}."))?;
        // A client's first request may well have an empty cursor.
        let after = match query.all("after") {
            [only] if only.is_empty() => None,
            _ => number("after", |it| *it >= 0, "Set after to the “next” of the page before.".into())?,
        };
        Ok(Self { after, limit: limit.unwrap_or(USUAL_LIMIT) })
    }

    /// How many to read: one more than a page tells whether there is another.
    pub fn wanted(self) -> i64 {
        self.limit + 1
    }

    pub fn page<T>(self, mut items: Vec<T>, id: impl Fn(&T) -> i64) -> Page<T> {
        let has_more = items.len() as i64 > self.limit;
        items.truncate(self.limit as usize);
        Page { next: items.last().filter(|_| has_more).map(|last| id(last).to_string()), items }
    }
}

impl Operation {
    /// What it gives is one item of its list.
    pub fn paged(mut self) -> Self {
        self.is_paged = true;
        let limit = json!({"type": "integer", "minimum": 1, "maximum": MOST, "default": USUAL_LIMIT});
        self.query("limit", "The most items on a page.", limit).query(
            "after",
            "The `next` of the page before.",
            json!({"type": "string"}),
        )
    }
}
