//! An event and what has happened to it, as the files beside this one write them.

use jiff::civil::Weekday;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::helper_links::Preset;
use crate::moment::Moment;
use crate::pictures::Picture;
use crate::{Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// A definition, as the API takes it.
    pub event: Map<String, Value>,
    /// The event itself, or the first few dates of its series.
    pub dates: Vec<Date>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Date {
    /// What the tour calls its page.
    pub show: Option<String>,
    /// The steps are spread over this many days, which end now or when the event starts.
    pub days: u32,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
pub struct Step {
    /// What the tour calls the link that it makes.
    pub show: Option<String>,
    #[serde(flatten)]
    pub deed: Deed,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// The fields of the host's form for an invitation.
    Invite(String),
    /// The fields of the reply form. An invited address replies through its invitation.
    Reply(String),
    Helper(Preset),
    /// The label of a marked moment. Helpers' lists show the changes since.
    Mark(String),
    /// How many of those going have their tickets scanned.
    Arrive(usize),
}

impl Story {
    /// Fills in `{cover}`, and days such as `{sat+10}` and `{thu-2}`: the tenth Saturday from now, the Thursday before last.
    pub fn read(source: &str, now: Moment, cover: &Picture) -> Result<Self> {
        let today = now.in_zone(&TimeZone::UTC).date();
        let mut source = source.replace("\"{cover}\"", &serde_json::to_string(cover)?);
        for (name, weekday) in [("thu", Weekday::Thursday), ("sat", Weekday::Saturday)] {
            for nth in (-12..=12).filter(|nth| *nth != 0) {
                let day = today.nth_weekday(nth, weekday).map_err(Error::internal)?;
                source = source.replace(&format!("{{{name}{nth:+}}}"), &day.to_string());
            }
        }
        toml::from_str(&source).map_err(Error::internal)
    }
}
