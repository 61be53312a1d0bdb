//! Reads and writes the rows of responses.

use std::collections::HashSet;

use diesel::dsl::count_star;
use diesel::prelude::*;

use super::{Approval, Response, ResponseId, feed};
use crate::db::schema::{deleted_responses, responses};
use crate::db::{self, Db, Tx};
use crate::email::EmailAddress;
use crate::forms::{Form, FormId, Status};
use crate::invitations::InvitationId;
use crate::moment::Moment;
use crate::questions::{Reply, VersionId};
use crate::words::Language;
use crate::{Error, Result, tokens};

#[derive(Queryable, Selectable)]
#[diesel(table_name = responses)]
pub(super) struct Row {
    id: ResponseId,
    form_id: FormId,
    version_id: VersionId,
    revision: i64,
    secret: String,
    status: String,
    turn: Option<i64>,
    name: String,
    email: Option<String>,
    verified: bool,
    invitation_id: Option<InvitationId>,
    approval: String,
    language: String,
    shown: bool,
    submission: Option<String>,
    digest: i64,
    last_edit: i64,
    created_at: Moment,
    updated_at: Moment,
    people: String,
    answers: String,
    notes: String,
    arrivals: String,
}

/// With no default values, the statement is the same every time and is prepared once.
#[derive(Insertable, AsChangeset)]
#[diesel(table_name = responses, treat_none_as_default_value = false, treat_none_as_null = true)]
struct Values<'a> {
    form_id: FormId,
    version_id: VersionId,
    revision: i64,
    secret: &'a str,
    status: &'a str,
    party: i64,
    turn: Option<i64>,
    name: &'a str,
    email: Option<&'a str>,
    verified: bool,
    invitation_id: Option<InvitationId>,
    approval: &'a str,
    language: &'a str,
    shown: bool,
    submission: Option<&'a str>,
    digest: i64,
    last_edit: i64,
    created_at: Moment,
    updated_at: Moment,
    search: String,
    people: String,
    answers: String,
    notes: String,
    arrived: i64,
    arrivals: String,
}

impl Row {
    pub(super) fn into_response(self) -> Result<Response> {
        Ok(Response {
            id: self.id,
            form: self.form_id,
            version: self.version_id,
            revision: self.revision,
            secret: self.secret,
            status: db::known(Status::named(&self.status))?,
            turn: self.turn,
            reply: Reply {
                name: self.name,
                email: self.email.map(EmailAddress::stored),
                people: db::parse(&self.people)?,
                answers: db::parse(&self.answers)?,
                notes: db::parse(&self.notes)?,
            },
            verified: self.verified,
            invitation: self.invitation_id,
            approval: db::known(Approval::named(&self.approval))?,
            language: Language::named(&self.language).unwrap_or_default(),
            shown: self.shown,
            arrivals: db::parse(&self.arrivals)?,
            submission: self.submission,
            digest: self.digest,
            last_edit: self.last_edit,
            created_at: self.created_at,
            updated_at: self.updated_at,
        })
    }
}

fn values<'a>(form: &Form, response: &'a Response) -> Result<Values<'a>> {
    let reply = &response.reply;
    Ok(Values {
        form_id: response.form,
        version_id: response.version,
        revision: response.revision,
        secret: &response.secret,
        status: response.status.name(),
        party: reply.party(),
        turn: response.turn,
        name: &reply.name,
        email: reply.email.as_ref().map(EmailAddress::as_str),
        verified: response.verified,
        invitation_id: response.invitation,
        approval: response.approval.name(),
        language: response.language.name(),
        shown: response.shown,
        submission: response.submission.as_deref(),
        digest: response.digest,
        last_edit: response.last_edit,
        created_at: response.created_at,
        updated_at: response.updated_at,
        search: response.search_text(&form.definition),
        people: db::json(&reply.people)?,
        answers: db::json(&reply.answers)?,
        notes: db::json(&reply.notes)?,
        arrived: response.arrived(),
        arrivals: db::json(&response.arrivals)?,
    })
}

pub(super) fn insert(tx: &mut Tx, form: &Form, response: &Response) -> Result<ResponseId> {
    let values = values(form, response)?;
    Ok(sql!(tx, |c| diesel::insert_into(responses::table).values(&values).returning(responses::id).get_result(c))?)
}

pub(super) fn update(tx: &mut Tx, form: &Form, response: &Response) -> Result<()> {
    super::marked::keep(tx, response.form, response.id)?;
    let values = values(form, response)?;
    sql!(tx, |c| diesel::update(responses::table.find(response.id)).set(&values).execute(c))?;
    feed::note_change(tx, response)
}

pub(super) fn delete(tx: &mut Tx, response: &Response) -> Result<()> {
    use deleted_responses as marks;
    super::marked::erase(tx, response.form, response.id)?;
    let mark = (
        marks::id.eq(response.id),
        marks::form_id.eq(response.form),
        marks::status.eq(response.status.name()),
        marks::party.eq(response.reply.party()),
        marks::deleted_at.eq(tx.now),
    );
    sql!(tx, |c| diesel::insert_into(marks::table).values(mark).execute(c))?;
    sql!(tx, |c| diesel::delete(responses::table.find(response.id)).execute(c))?;
    feed::note_change(tx, response)
}

fn find_any(db: &mut Db, id: ResponseId) -> Result<Response> {
    sql!(db, |c| responses::table.find(id).select(Row::as_select()).get_result(c))
        .optional()?
        .ok_or(Error::NotFound)?
        .into_response()
}

pub fn find(db: &mut Db, form: FormId, id: ResponseId) -> Result<Response> {
    Some(find_any(db, id)?).filter(|response| response.form == form).ok_or(Error::NotFound)
}

pub fn find_by_link(db: &mut Db, link: &str) -> Result<Response> {
    let (id, secret) = tokens::split_link(link).ok_or(Error::NotFound)?;
    Some(find_any(db, ResponseId(id))?).filter(|response| tokens::same(&response.secret, secret)).ok_or(Error::NotFound)
}

pub(super) fn find_submitted(db: &mut Db, form: FormId, submission: &str, digest: i64) -> Result<Option<ResponseId>> {
    let query = responses::table
        .filter(responses::form_id.eq(form))
        .filter(responses::submission.eq(submission))
        .filter(responses::digest.eq(digest));
    Ok(sql!(db, |c| query.select(responses::id).get_result(c)).optional()?)
}

/// The first waiting party that the event could ever hold, and its size. A larger one never jams the queue.
pub(super) fn next_waiting(db: &mut Db, form: FormId, capacity: i64) -> Result<Option<(ResponseId, i64)>> {
    let waiting = responses::table.filter(responses::form_id.eq(form)).filter(responses::turn.is_not_null());
    let query =
        waiting.filter(responses::party.le(capacity)).order(responses::turn).select((responses::id, responses::party));
    Ok(sql!(db, |c| query.first(c)).optional()?)
}

/// In parties, from 1. A party that is larger than the capacity has no position, and is ahead of nobody.
pub fn waitlist_position(db: &mut Db, form: &Form, response: &Response) -> Result<Option<i64>> {
    let capacity = form.settings.capacity.map_or(i64::MAX, i64::from);
    let Some(turn) = response.turn.filter(|_| response.reply.party() <= capacity) else { return Ok(None) };
    let up_to = responses::table.filter(responses::form_id.eq(form.id)).filter(responses::turn.le(turn));
    Ok(Some(sql!(db, |c| up_to.filter(responses::party.le(capacity)).count().get_result(c))?))
}

/// Those of `among` that share an email address or a `_submission` with another response to the form.
pub fn possible_duplicates(db: &mut Db, form: FormId, among: &[Response]) -> Result<HashSet<ResponseId>> {
    macro_rules! repeated {
        ($column:expr, $value:expr) => {{
            let values: Vec<&str> = among.iter().filter_map($value).collect();
            let query = responses::table.filter(responses::form_id.eq(form)).filter($column.eq_any(values));
            let query = query.group_by($column).select((($column), count_star()));
            let counts: Vec<(Option<String>, i64)> = sql!(db, |c| query.load(c))?;
            let repeated: HashSet<_> =
                counts.into_iter().filter(|(_, count)| *count > 1).filter_map(|(value, _)| value).collect();
            among.iter().filter(move |response| $value(*response).is_some_and(|value| repeated.contains(value)))
        }};
    }
    fn email(response: &Response) -> Option<&str> {
        response.reply.email.as_ref().map(EmailAddress::as_str)
    }
    fn submission(response: &Response) -> Option<&str> {
        response.submission.as_deref()
    }
    Ok(repeated!(responses::email, email)
        .chain(repeated!(responses::submission, submission))
        .map(|response| response.id)
        .collect())
}
