//! Stored jobs: what was sent to whom, what failed, and who is still to be told by hand.

use diesel::dsl::count_star;
use diesel::prelude::*;

use super::mailings::{MailingId, MailingKind};
use super::{Job, JobId, Notice, State};
use crate::Result;
use crate::db::schema::outbox;
use crate::db::{self, Db, Tx};
use crate::email::EmailAddress;
use crate::forms::FormId;
use crate::invitations::InvitationId;
use crate::moment::Moment;

#[derive(Debug, Clone)]
pub struct Record {
    pub id: JobId,
    pub job: Job,
    pub state: State,
    pub attempts: i64,
    pub last_error: String,
    pub created_at: Moment,
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = outbox)]
pub(super) struct Row {
    id: JobId,
    form_id: Option<FormId>,
    response_id: Option<i64>,
    invitation_id: Option<InvitationId>,
    mailing_id: Option<MailingId>,
    recipient: Option<String>,
    language: Option<String>,
    notice: String,
    state: String,
    attempts: i64,
    last_error: String,
    created_at: Moment,
}

impl Row {
    pub(super) fn into_record(self) -> Result<Record> {
        let job = Job {
            notice: db::parse(&self.notice)?,
            language: self.language.as_deref().and_then(crate::words::Language::named),
            recipient: self.recipient.map(EmailAddress::stored),
            form: self.form_id,
            response: self.response_id,
            invitation: self.invitation_id,
            mailing: self.mailing_id,
        };
        Ok(Record {
            id: self.id,
            job,
            state: db::known(State::named(&self.state))?,
            attempts: self.attempts,
            last_error: self.last_error,
            created_at: self.created_at,
        })
    }
}

impl Record {
    /// `Reminder sent`, `Invitation failed: 550 No such user`.
    pub fn describe(&self) -> String {
        let outcome = match self.state {
            State::Queued if self.last_error.is_empty() => "queued".into(),
            State::Queued => format!("delayed: {}", self.last_error),
            State::Sent => "sent".into(),
            State::Failed => format!("failed: {}", self.last_error),
            State::ByHand => "to tell by hand".into(),
            State::Told => "told by hand".into(),
            State::Dropped => "not needed".into(),
        };
        format!("{} {outcome}", self.job.notice.title())
    }

    pub fn is_trouble(&self) -> bool {
        !self.last_error.is_empty()
    }
}

/// What was meant for these guests, oldest first.
pub fn of_guests(db: &mut Db, responses: &[i64], invitations: &[InvitationId]) -> Result<Vec<Record>> {
    let theirs = outbox::response_id.eq_any(responses).or(outbox::invitation_id.eq_any(invitations));
    let rows: Vec<Row> = sql!(db, |c| outbox::table.filter(theirs).select(Row::as_select()).load(c))?;
    let mut records = rows.into_iter().map(Row::into_record).collect::<Result<Vec<_>>>()?;
    records.retain(|record| !record.job.notice.is_for_host() && record.state != State::Dropped);
    records.sort_by_key(|record| record.id);
    Ok(records)
}

/// Notices of where a reply stands all say how it stands now, so of several that wait, only the last goes.
/// Likewise for an invitation that is on the list of people to tell twice.
pub fn is_superseded(db: &mut Db, record: &Record) -> Result<bool> {
    let job = &record.job;
    let is_like = |other: &Job| match job.notice {
        Notice::Mailing(MailingKind::Invitation) => other.notice == job.notice && record.state == State::ByHand,
        _ => job.notice.tells_standing() && other.notice.tells_standing(),
    };
    let theirs = of_guests(db, job.response.as_slice(), job.invitation.as_slice())?;
    Ok(theirs.iter().any(|other| other.id > record.id && other.state == record.state && is_like(&other.job)))
}

pub fn to_tell(db: &mut Db, form: FormId, limit: i64) -> Result<Vec<Record>> {
    let query = outbox::table.filter(outbox::form_id.eq(form)).filter(outbox::state.eq(State::ByHand.name()));
    let rows: Vec<Row> = sql!(db, |c| query.order(outbox::id).limit(limit).select(Row::as_select()).load(c))?;
    rows.into_iter().map(Row::into_record).collect()
}

pub fn count_to_tell(db: &mut Db, form: FormId) -> Result<i64> {
    let query = outbox::table.filter(outbox::form_id.eq(form)).filter(outbox::state.eq(State::ByHand.name()));
    Ok(sql!(db, |c| query.count().get_result(c))?)
}

/// Takes jobs off the list of people to tell.
pub fn settle(tx: &mut Tx, form: FormId, ids: &[JobId], state: State) -> Result<()> {
    let jobs = outbox::table
        .filter(outbox::id.eq_any(ids))
        .filter(outbox::form_id.eq(form))
        .filter(outbox::state.eq(State::ByHand.name()));
    sql!(tx, |c| diesel::update(jobs).set(outbox::state.eq(state.name())).execute(c))?;
    Ok(())
}

/// How many jobs of each of a form's mailings are in each state.
pub fn progress(db: &mut Db, form: FormId) -> Result<Vec<(Option<MailingId>, String, i64)>> {
    let query = outbox::table
        .filter(outbox::form_id.eq(form))
        .filter(outbox::mailing_id.is_not_null())
        .group_by((outbox::mailing_id, outbox::state));
    Ok(sql!(db, |c| query.select((outbox::mailing_id, outbox::state, count_star())).load(c))?)
}

/// How many mails wait, and the newest reason why one does.
pub fn backlog(db: &mut Db) -> Result<(i64, Option<String>)> {
    let waiting = || outbox::table.filter(outbox::next_try_at.is_not_null());
    let delayed =
        waiting().filter(outbox::last_error.ne("")).order(outbox::next_try_at.desc()).select(outbox::last_error);
    Ok((sql!(db, |c| waiting().count().get_result(c))?, sql!(db, |c| delayed.first(c)).optional()?))
}
