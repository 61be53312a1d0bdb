//! A form as guests meet it.

use std::sync::Arc;

use super::{Schedule, Settings, Tally};
use crate::accounts::UserId;
use crate::db::Topic;
use crate::moment::Moment;
use crate::questions::{Definition, Rules, VersionId};
use crate::words::Message;
use crate::{Error, Result};

integer!(FormId);
integer!(SeriesId);

named!(FormKind { Event = "event", Standalone = "form" });

#[derive(Debug, Clone)]
pub struct Form {
    pub id: FormId,
    pub kind: FormKind,
    /// Names the event in calendars, whatever becomes of its link.
    pub uid: String,
    pub owner: UserId,
    /// The event of which this is a further form.
    pub parent: Option<FormId>,
    /// The series of which this is one date.
    pub series: Option<SeriesId>,
    /// Rises with every change to the settings or questions.
    pub revision: i64,
    /// Rises when calendars must replace their entry.
    pub sequence: i64,
    pub updated_at: Moment,
    pub settings: Settings,
    pub schedule: Schedule,
    pub version: VersionId,
    pub definition: Arc<Definition>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Openness {
    Draft,
    NotYet(Moment),
    Open,
    Closed,
    Cancelled,
    /// It has reached its cap on responses.
    Complete,
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum Viewer {
    #[default]
    Stranger,
    /// Approved by a host, but without a seat.
    Approved,
    Going,
}

impl FormId {
    /// Changes with the form's seats and places.
    pub fn topic(self) -> Topic {
        Topic::numbered(self.0)
    }
}

impl FormKind {
    pub fn prefix(self) -> &'static str {
        if self == Self::Event { "/e" } else { "/f" }
    }
}

impl Form {
    pub fn is_event(&self) -> bool {
        self.kind == FormKind::Event
    }

    pub fn asks_name(&self) -> bool {
        self.is_event() || self.settings.ask_name || self.settings.access != super::Access::Open
    }

    pub fn is_listed(&self) -> bool {
        let settings = &self.settings;
        self.is_event() && settings.listed && settings.published && settings.access != super::Access::Invited
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.kind.prefix(), self.settings.slug)
    }

    pub fn host_path(&self) -> String {
        format!("/host/forms/{}", self.id)
    }

    pub fn rules(&self) -> Rules {
        Rules {
            is_rsvp: self.is_event(),
            asks_name: self.asks_name(),
            max_guests: self.settings.max_guests as usize,
            shows_guests: self.settings.shows_guests(),
            ..Rules::default()
        }
    }

    /// The one view from which pages, calendar files and mail are made, so that no secret has a side door.
    pub fn seen_by(&self, viewer: Viewer) -> Self {
        let mut form = self.clone();
        form.settings.hide_venue &= viewer == Viewer::Stranger;
        if form.settings.hide_venue {
            form.settings.venue.clear();
        }
        form.settings.withhold_sections(viewer);
        form
    }

    /// Whether it takes changes to replies.
    pub fn openness(&self, now: Moment) -> Openness {
        match self.schedule.opens {
            _ if !self.settings.published => Openness::Draft,
            _ if self.settings.cancelled => Openness::Cancelled,
            _ if self.settings.closed || self.schedule.deadline().is_some_and(|deadline| deadline <= now) => {
                Openness::Closed
            }
            Some(opens) if now < opens => Openness::NotYet(opens),
            _ => Openness::Open,
        }
    }

    /// Whether it takes new replies.
    pub fn openness_with(&self, tally: &Tally, now: Moment) -> Openness {
        // A no to an event is a reply, but a withdrawn reply to a form is none.
        let replies = if self.is_event() { tally.responses } else { tally.going };
        match self.openness(now) {
            Openness::Open if self.settings.max_responses.is_some_and(|max| replies >= i64::from(max)) => {
                Openness::Complete
            }
            openness => openness,
        }
    }

    /// `None` if there is no capacity. Never below zero, though a host may have overfilled the event.
    pub fn free_seats(&self, tally: &Tally) -> Option<i64> {
        self.settings.capacity.map(|capacity| (i64::from(capacity) - tally.going).max(0))
    }
}

impl Openness {
    pub fn refusal(self) -> Option<Message> {
        match self {
            Self::Open => None,
            Self::NotYet(_) => Some(say!("replies-not-open")),
            Self::Draft | Self::Closed => Some(say!("replies-closed")),
            Self::Cancelled => Some(say!("event-cancelled")),
            Self::Complete => Some(say!("replies-complete")),
        }
    }

    pub fn check(self) -> Result<()> {
        self.refusal().map_or(Ok(()), |message| Err(Error::conflict(message)))
    }
}
