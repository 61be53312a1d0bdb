//! Mail to those who follow the organization, or have asked to.

use super::guest_letters::facts;
use super::{Addressed, Composer};
use crate::accounts::organization;
use crate::followers::announcements::{self, Announcement};
use crate::followers::{self, links::Reader};
use crate::mail::Letter;
use crate::outbox::Notice;
use crate::outbox::records::Record;
use crate::words::Words;
use crate::{Error, Result};

impl Composer<'_> {
    pub(super) fn for_follower(&mut self, record: &Record) -> Result<Option<Addressed>> {
        let (job, language) = (&record.job, record.job.language.unwrap_or_default());
        let reader = Reader { email: job.recipient.clone().ok_or(Error::NotFound)?, language };
        let words = Words::of(language);
        let letter = match job.notice {
            Notice::Announcement { .. } if !followers::is_following(self.db, &reader.email)? => return Ok(None),
            Notice::Announcement { id } => {
                let announcement = announcements::find(self.db, id)?;
                let unsubscribe = Some((words.get("unsubscribe"), self.url(&reader.unfollow_path(self.signer))));
                Letter { unsubscribe, ..self.announcement(&announcement, words)? }
            }
            _ => Letter {
                subject: words.with("mail-follow-subject", "name", organization::find(self.db)?.name),
                heading: words.get("follow-title"),
                paragraphs: vec![words.get("mail-follow")],
                buttons: vec![(words.get("confirm-address"), self.url(&reader.follow_path(self.signer, self.now)))],
                ..Letter::default()
            },
        };
        Ok(Some(Addressed { letter: Letter { language, ..letter }, email: Some(reader.email), ..Addressed::default() }))
    }

    pub fn announcement(&mut self, announcement: &Announcement, words: &Words) -> Result<Letter> {
        let event = announcement.listed_event(self.db)?;
        let to_event = event.iter().map(|event| (words.get("mail-see-event"), self.url(&event.path())));
        Ok(Letter {
            subject: announcement.subject.clone(),
            heading: announcement.subject.clone(),
            paragraphs: announcement.body.split("\n\n").filter(|text| !text.is_empty()).map(str::to_string).collect(),
            facts: event.as_ref().map(|event| facts(event, words)).unwrap_or_default(),
            buttons: to_event.chain([(words.get("home-link"), self.url("/"))]).collect(),
            ..Letter::default()
        })
    }
}
