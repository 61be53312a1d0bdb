//! Starting points for a new event or form.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Question;

#[derive(Deserialize)]
pub struct Starter {
    pub key: String,
    pub title: String,
    pub about: String,
    pub for_events: bool,
    pub for_forms: bool,
    #[serde(default)]
    pub max_guests: u32,
    #[serde(default)]
    pub anonymous: bool,
    pub questions: Vec<Question>,
}

pub fn all() -> &'static [Starter] {
    static ALL: LazyLock<Vec<Starter>> =
        LazyLock::new(|| serde_json::from_str(include_str!("starters.json")).expect("the embedded starters parse"));
    &ALL
}
