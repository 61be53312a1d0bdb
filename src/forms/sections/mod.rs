//! What a host puts on a page below its description.

mod check;
mod kind;

use serde::{Deserialize, Serialize};

use super::arranging::Keyed;
use super::{Settings, Viewer};
use crate::db::Db;
use crate::pictures::{self, Picture};
use crate::{Result, tokens};
pub use check::{MAX_PICTURES, check};
pub use kind::{Part, SectionKind};

/// Which fields it may fill is up to its kind.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Section {
    #[serde(default)]
    pub key: String,
    pub kind: SectionKind,
    /// Without one, most kinds have their own, in the guest's language.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub heading: String,
    /// Markdown.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The link to join online, or to the venue on a map.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub url: String,
    /// The slug of a standalone form.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub form: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Item>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Figure>,
}

/// A time and what happens then, or a question and its answer.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    pub label: String,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    #[schema(value_type = String)]
    pub picture: Picture,
    /// For those who cannot see it.
    #[serde(default)]
    pub description: String,
}

impl Keyed for Section {
    const NOUN: &str = "section";

    fn key(&self) -> &str {
        &self.key
    }
}

impl Section {
    pub fn new(kind: SectionKind) -> Self {
        Self { key: new_key(), kind, ..Self::default() }
    }

    /// What hosts call it.
    pub fn title(&self) -> &str {
        if self.heading.is_empty() { self.kind.title() } else { &self.heading }
    }
}

pub fn new_key() -> String {
    tokens::readable(8)
}

impl Settings {
    pub fn section(&self, kind: SectionKind) -> Option<&Section> {
        self.sections.iter().find(|section| section.kind == kind)
    }

    /// Whether the page has a section of who is coming.
    pub fn shows_guests(&self) -> bool {
        self.section(SectionKind::Guests).is_some()
    }

    pub fn is_online(&self) -> bool {
        self.section(SectionKind::Online).is_some()
    }

    /// The link to join, and how to use it. `None` for a viewer who is not going.
    pub fn online_link(&self) -> Option<(&str, &str)> {
        let section = self.section(SectionKind::Online).filter(|section| !section.url.is_empty())?;
        Some((&section.url, &section.text))
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        let figures = self.sections.iter().flat_map(|section| &section.pictures);
        self.cover.iter().chain(figures.map(|figure| &figure.picture))
    }

    /// A definition from elsewhere names pictures, but does not hold them. Tells whether any was dropped.
    pub fn drop_missing_pictures(&mut self, db: &mut Db) -> Result<bool> {
        let missing = pictures::missing(db, self.pictures())?;
        self.cover.take_if(|cover| missing.contains(cover));
        for section in &mut self.sections {
            section.pictures.retain(|figure| !missing.contains(&figure.picture));
        }
        Ok(!missing.is_empty())
    }

    /// A section that is not for `viewer` stays, emptied, so that the page can say why. The host's heading goes too,
    /// since it may name the place.
    pub(super) fn withhold_sections(&mut self, viewer: Viewer) {
        for section in &mut self.sections {
            let is_withheld = match section.kind {
                SectionKind::Venue => self.hide_venue,
                SectionKind::Online => viewer != Viewer::Going || self.cancelled,
                _ => false,
            };
            if is_withheld {
                *section = Section { key: section.key.clone(), kind: section.kind, ..Section::default() };
            }
        }
    }
}
