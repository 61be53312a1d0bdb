//! What a host sets about an event or form. Pages and the API both change it through `patched` and `check`.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::sections::{self, Section};
use super::{FormKind, Schedule};
use crate::error::Problems;
use crate::pictures::Picture;
use crate::questions::MAX_GUESTS;
use crate::questions::kinds::url;
use crate::themes::{self, Theme};
use crate::words::Language;
use crate::{Error, Result, text, tokens};

named!(Access {
    Open = "open",
    /// Others see no details.
    Invited = "invited",
    /// For those who are invited or prove an email address.
    Verified = "verified",
});

named! {
    /// The mail that a form's owner gets about replies.
    Notify { Digest = "digest", Each = "each", Nothing = "none" }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub slug: String,
    pub title: String,
    /// Markdown.
    pub description: String,
    pub published: bool,
    pub closed: bool,
    pub access: Access,
    /// The IANA zone of the four local times below.
    pub time_zone: String,
    /// A date alone makes an all-day event.
    pub starts_at: Option<String>,
    pub ends_at: Option<String>,
    pub opens_at: Option<String>,
    pub closes_at: Option<String>,
    pub venue: String,
    /// In people.
    pub capacity: Option<u32>,
    pub waitlist: bool,
    pub max_guests: u32,
    /// A standalone form is anonymous without it.
    pub ask_name: bool,
    pub max_responses: Option<u32>,
    /// Shown after a reply. Markdown.
    pub closing_message: String,
    /// Where a browser goes after a reply, in place of the private page.
    pub redirect_url: String,
    pub upload_limit_mib: u32,
    /// A yes waits for a host's approval.
    pub approval: bool,
    /// Only those who are going or approved learn the venue.
    pub hide_venue: bool,
    pub cancelled: bool,
    pub cancel_message: String,
    pub notify: Notify,
    /// Every guest's browser solves the challenge, and not only one that is over its limit.
    pub challenge: bool,
    /// On the organization's home page, in its feed, and open to search engines.
    pub listed: bool,
    /// Without one, each browser's own.
    pub language: Option<Language>,
    /// Without one, the organization's.
    pub theme: Option<Theme>,
    /// `#rrggbb`, or nothing for the theme's own.
    pub accent: String,
    /// The name of a stored picture.
    #[schema(value_type = Option<String>)]
    pub cover: Option<Picture>,
    pub sections: Vec<Section>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            slug: String::new(),
            title: String::new(),
            description: String::new(),
            published: false,
            closed: false,
            access: Access::Open,
            time_zone: String::new(),
            starts_at: None,
            ends_at: None,
            opens_at: None,
            closes_at: None,
            venue: String::new(),
            capacity: None,
            waitlist: true,
            max_guests: 0,
            ask_name: false,
            max_responses: None,
            closing_message: String::new(),
            redirect_url: String::new(),
            upload_limit_mib: 500,
            approval: false,
            hide_venue: false,
            cancelled: false,
            cancel_message: String::new(),
            notify: Notify::Digest,
            challenge: false,
            listed: false,
            language: None,
            theme: None,
            accent: String::new(),
            cover: None,
            sections: Vec::new(),
        }
    }
}

impl Settings {
    /// Changes the keys given. `null` puts one back to its default.
    pub fn patched(&self, patch: Map<String, Value>) -> Result<Self> {
        let mut merged = self.to_json()?;
        merged.extend(patch);
        merged.retain(|_, value| !value.is_null());
        serde_path_to_error::deserialize(Value::Object(merged))
            .map_err(|cause| Error::invalid(cause.path().to_string(), cause.to_string()))
    }

    pub fn to_json(&self) -> Result<Map<String, Value>> {
        Ok(serde_json::from_value(serde_json::to_value(self)?)?)
    }

    /// Sanitizes the settings, and works out the instants that they name.
    pub fn check(mut self, kind: FormKind) -> Result<(Self, Schedule)> {
        let mut problems = Problems::default();
        match text::line_within(&self.title, 200) {
            Ok(title) if title.is_empty() => problems.add("title", "Enter a title."),
            title => self.title = problems.check("title", title).unwrap_or_default(),
        }
        let schedule = Schedule::check(&mut self, kind, &mut problems);
        for (field, value, max) in [
            ("venue", &mut self.venue, 500),
            ("description", &mut self.description, 20_000),
            ("closing_message", &mut self.closing_message, 5000),
            ("cancel_message", &mut self.cancel_message, 5000),
        ] {
            *value = problems.check(field, text::paragraphs_within(value, max)).unwrap_or_default();
        }
        let accent = problems.check("accent", themes::read_accent(&self.accent)).flatten();
        self.accent = accent.map(String::from).unwrap_or_default();
        sections::check(&mut self.sections, kind, &mut problems);
        self.check_links(&mut problems);
        self.check_numbers(kind, &mut problems);
        problems.or((self, schedule))
    }

    fn check_links(&mut self, problems: &mut Problems) {
        self.slug = text::line(&self.slug).to_lowercase();
        if self.slug.is_empty() {
            // The random part keeps a stranger from finding an event by guessing its title.
            self.slug =
                format!("{}-{}", text::slug(&self.title, 40), tokens::readable(6)).trim_start_matches('-').to_string();
        } else if self.slug.len() > 80 || !self.slug.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
        {
            problems.add("slug", "Use at most 80 letters from a to z, digits and hyphens in the link.");
        }
        self.redirect_url = text::line(&self.redirect_url);
        if !self.redirect_url.is_empty() {
            self.redirect_url = problems.check("redirect_url", url::parse(&self.redirect_url)).unwrap_or_default();
        }
    }

    fn check_numbers(&self, kind: FormKind, problems: &mut Problems) {
        for (field, number) in [("capacity", self.capacity), ("max_responses", self.max_responses)] {
            if number == Some(0) {
                problems.add(field, "Enter 1 or more, or leave it empty for no limit.");
            }
        }
        if self.max_guests > MAX_GUESTS {
            problems.add("max_guests", format!("Allow at most {MAX_GUESTS} plus-ones."));
        }
        let for_events = [
            ("starts_at", self.starts_at.is_some()),
            ("ends_at", self.ends_at.is_some()),
            ("capacity", self.capacity.is_some()),
            ("approval", self.approval),
            ("cancelled", self.cancelled),
            ("max_guests", self.max_guests > 0),
        ];
        for (field, _) in for_events.into_iter().filter(|(_, is_set)| *is_set && kind != FormKind::Event) {
            problems.add(field, format!("Only an event has {field}. To cap a form, set max_responses."));
        }
    }
}
