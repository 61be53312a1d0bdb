//! An event or form as JSON: its settings and questions, and what can be read of it but not set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::shapes::{self, Components};
use crate::Result;
use crate::config::BaseUrl;
use crate::db::Db;
use crate::forms::{Form, Settings, Status, Tally};
use crate::moment::Moment;
use crate::publishing;
use crate::questions::Question;
use crate::series::{Dates, Place, Plan, Rhythm};

#[derive(Serialize)]
pub struct Described {
    #[serde(flatten)]
    definition: Map<String, Value>,
    #[serde(flatten)]
    facts: Facts,
}

#[derive(Serialize, ToSchema)]
struct Facts {
    id: i64,
    /// The guests' page.
    url: String,
    /// People by status: `going`, `maybe`, `declined`, `waitlisted` and `pending`.
    counts: BTreeMap<String, i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series_id: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
}

/// Its rule, and the dates that are not over.
#[derive(Serialize, ToSchema)]
struct Series {
    rhythm: Rhythm,
    every: u32,
    description: String,
    dates: Vec<SeriesDate>,
    skipped: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct SeriesDate {
    id: i64,
    slug: String,
    starts_at: Option<String>,
    url: String,
}

/// Which dates of a series a change is for.
#[derive(Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum ApplyTo {
    #[default]
    This,
    Following,
}

impl Described {
    /// For a list: without its questions and its series.
    pub fn brief(form: &Form, tally: &Tally, base_url: &BaseUrl) -> Result<Self> {
        let facts = Facts {
            id: form.id.0,
            url: base_url.join(&form.path()),
            counts: Status::ALL.iter().map(|status| (status.to_string(), tally.people(*status))).collect(),
            series_id: form.series.map(|series| series.0),
            series: None,
        };
        Ok(Self { definition: form.settings.to_json()?, facts })
    }

    pub fn whole(db: &mut Db, form: &Form, base_url: &BaseUrl, with_series: bool) -> Result<Self> {
        let mut facts = Self::brief(form, &Tally::of(db, form.id)?, base_url)?.facts;
        facts.series = (with_series && form.series.is_some()).then(|| Series::of(db, form, base_url)).transpose()?;
        Ok(Self { definition: publishing::to_json(db, form, &form.definition)?, facts })
    }
}

impl Series {
    fn of(db: &mut Db, form: &Form, base_url: &BaseUrl) -> Result<Self> {
        let place = Place::of(db, form, Moment::now())?;
        let (rule, Dates { events, skipped, .. }) = (place.series.rule, place.dates(db, form)?);
        let date = |(date, ..): (Form, Tally, bool)| SeriesDate {
            id: date.id.0,
            url: base_url.join(&date.path()),
            slug: date.settings.slug,
            starts_at: date.settings.starts_at,
        };
        Ok(Self {
            rhythm: rule.rhythm,
            every: rule.every,
            description: rule.describe(),
            dates: events.into_iter().map(date).collect(),
            skipped: skipped.into_iter().map(|(_, day)| day.to_string()).collect(),
        })
    }
}

pub fn described(components: &mut Components) -> Value {
    let mut properties = components.properties::<Settings>();
    let required: Vec<_> =
        properties.keys().map(String::as_str).chain(["id", "url", "counts"]).map(String::from).collect();
    properties.extend(components.properties::<Facts>().into_iter().chain(beside_settings(components)));
    components.name("Definition", json!({"type": "object", "required": required, "properties": properties}))
}

pub fn new(components: &mut Components) -> Value {
    let mut schema = settable(components);
    schema["required"] = json!(["title"]);
    schema["description"] = "An event also needs `starts_at` and `time_zone`.".into();
    components.name("NewDefinition", schema)
}

pub fn change(components: &mut Components) -> Value {
    let mut schema = settable(components);
    schema["properties"]["apply_to"] = shapes::of::<ApplyTo>(components);
    schema["description"] = "Only the keys given change. `null` restores a setting's default.".into();
    components.name("DefinitionChange", schema)
}

fn settable(components: &mut Components) -> Value {
    let nullable = |schema: Value| json!({"anyOf": [schema, {"type": "null"}]});
    let settings = components.properties::<Settings>().into_iter().map(|(key, schema)| (key, nullable(schema)));
    let ignored = json!({"description": "Ignored, so that a definition can be sent back as it was read."});
    let facts = components.properties::<Facts>().into_iter().map(|(key, _)| (key, ignored.clone()));
    let mut properties: Map<_, _> = settings.chain(facts).chain(beside_settings(components)).collect();
    properties.insert("repeat".into(), nullable(shapes::of::<Plan>(components)));
    let tell_guests = json!({"type": "boolean", "description": "Announces a new time, venue or online link."});
    properties.insert("tell_guests".into(), tell_guests);
    json!({"type": "object", "additionalProperties": false, "properties": properties})
}

fn beside_settings(components: &mut Components) -> [(String, Value); 2] {
    let questions =
        json!({"type": "array", "items": shapes::of::<Question>(components), "description": "Not in lists."});
    let event = json!({"type": ["string", "null"], "description": "The slug of the event that a form belongs to."});
    [("questions".into(), questions), ("event".into(), event)]
}
