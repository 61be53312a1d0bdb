//! A host's mail to the followers.

use diesel::dsl::count_star;
use diesel::prelude::*;

use crate::db::schema::{announcements, outbox};
use crate::db::{self, Db, Tx};
use crate::email::EmailAddress;
use crate::error::Problems;
use crate::fields::Fields;
use crate::forms::{self, Form, FormId, Viewer};
use crate::moment::{MINUTE, Moment};
use crate::outbox::{Job, Notice, State};
use crate::responses::selection::CHUNK;
use crate::{Error, Result, text};

#[derive(Debug, Default, Clone, Queryable)]
pub struct Announcement {
    pub id: i64,
    /// The listed event that it is about.
    pub event: Option<FormId>,
    pub subject: String,
    pub body: String,
    pub created_at: Moment,
    /// How many jobs are written.
    pub recipients: i64,
    /// The id of the last follower whose job is written, until all are.
    cursor: Option<i64>,
}

/// An announcement on its way, or gone.
pub struct Progress {
    pub announcement: Announcement,
    pub waiting: i64,
    pub failed: i64,
}

impl Announcement {
    /// Reads `subject`, `body` and `event`.
    pub fn read(db: &mut Db, fields: &Fields) -> Result<Self> {
        let mut problems = Problems::default();
        let mut filled = |field: &str, text: Result<String, _>| {
            let missing = || format!("A message needs a {field}.").into();
            problems.check(field, text.and_then(|text| Some(text).filter(|text| !text.is_empty()).ok_or_else(missing)))
        };
        let announcement = Self {
            subject: filled("subject", text::line_within(fields.one("subject"), 200)).unwrap_or_default(),
            body: filled("body", text::paragraphs_within(fields.one("body"), 10_000)).unwrap_or_default(),
            event: fields.one("event").parse().ok().map(FormId),
            ..Self::default()
        };
        if fields.has("event") && announcement.listed_event(db)?.is_none() {
            problems.add("event", "That event is no longer on the home page. Choose another, or none.");
        }
        problems.or(announcement)
    }

    /// Its event as a stranger sees it, while that is listed.
    pub fn listed_event(&self, db: &mut Db) -> Result<Option<Form>> {
        match self.event.map(|id| forms::find(db, id)).transpose() {
            Err(Error::NotFound) => Ok(None),
            event => Ok(event?.filter(Form::is_listed).map(|event| event.seen_by(Viewer::Stranger))),
        }
    }

    /// The same words within a minute are a second press of the button.
    pub fn send(&self, tx: &mut Tx) -> Result<()> {
        if tx.config.mail.is_none() {
            return Err(Error::conflict("Writing to followers needs mail. Set smtp_url and mail_from first."));
        }
        let words = (announcements::subject.eq(&self.subject), announcements::body.eq(&self.body));
        let recent = announcements::table.filter(announcements::created_at.gt(tx.now - MINUTE));
        if sql!(tx, |c| recent.filter(words.0.and(words.1)).count().get_result::<i64>(c))? == 0 {
            let start = (announcements::recipients.eq(0), announcements::last_follower.eq(i64::MAX));
            let row = (words, start, announcements::form_id.eq(self.event), announcements::created_at.eq(tx.now));
            sql!(tx, |c| diesel::insert_into(announcements::table).values(row).execute(c))?;
        }
        Ok(())
    }
}

impl Progress {
    pub fn is_under_way(&self) -> bool {
        self.announcement.cursor.is_some() || self.waiting > 0
    }
}

pub fn find(db: &mut Db, id: i64) -> Result<Announcement> {
    sql!(db, |c| announcements::table.find(id).get_result(c)).optional()?.ok_or(Error::NotFound)
}

pub fn next_due(db: &mut Db) -> Result<Option<Announcement>> {
    let due = announcements::table.filter(announcements::last_follower.is_not_null());
    Ok(sql!(db, |c| due.order(announcements::id).first(c)).optional()?)
}

/// Writes the jobs of one chunk, and says whether there was one. The cursor commits with them, so nobody gets two.
pub fn dispatch(tx: &mut Tx) -> Result<bool> {
    let Some(Announcement { id, cursor: Some(cursor), recipients, .. }) = next_due(tx)? else { return Ok(false) };
    let chunk = super::before(tx, cursor, CHUNK)?;
    for follower in &chunk {
        let job = Job::new(Notice::Announcement { id }, None, Some(EmailAddress::stored(follower.email.clone())));
        Job { language: Some(follower.language()), ..job }.enqueue(tx)?;
    }
    let changes = (
        announcements::last_follower.eq(chunk.last().map(|last| last.id)),
        announcements::recipients.eq(recipients + chunk.len() as i64),
    );
    sql!(tx, |c| diesel::update(announcements::table.find(id)).set(changes).execute(c))?;
    Ok(true)
}

/// Latest first. Failures are counted for as long as the outbox keeps them.
pub fn latest(db: &mut Db, limit: i64) -> Result<Vec<Progress>> {
    let latest: Vec<Announcement> =
        sql!(db, |c| announcements::table.order(announcements::id.desc()).limit(limit).load(c))?;
    let unsent = outbox::state.eq_any([State::Queued.name(), State::Failed.name()]);
    let jobs = outbox::table.filter(outbox::form_id.is_null()).filter(unsent).group_by((outbox::notice, outbox::state));
    let jobs: Vec<(String, String, i64)> =
        sql!(db, |c| jobs.select((outbox::notice, outbox::state, count_star())).load(c))?;
    let progress = |announcement: Announcement| {
        let notice = db::json(&Notice::Announcement { id: announcement.id })?;
        let count = |state: State| {
            jobs.iter().find(|job| job.0 == notice && job.1 == state.name()).map_or(0, |(_, _, count)| *count)
        };
        Ok(Progress { waiting: count(State::Queued), failed: count(State::Failed), announcement })
    };
    latest.into_iter().map(progress).collect()
}
