//! Finds responses by who made them, and by when.

use diesel::prelude::*;

use super::Response;
use super::queries::Row;
use crate::Result;
use crate::db::Db;
use crate::db::schema::responses;
use crate::email::EmailAddress;
use crate::forms::FormId;
use crate::invitations::{Invitation, InvitationId};
use crate::moment::Moment;

/// A stranger can reply many times with one address, so lists by address stop here.
const FEW: i64 = 10;

macro_rules! load {
    ($db:expr, $query:expr) => {
        sql!($db, |c| $query.select(Row::as_select()).load::<Row>(c))?
            .into_iter()
            .map(Row::into_response)
            .collect::<Result<Vec<_>>>()
    };
}

/// The reply of someone known by an invitation or a proved address. An address that was only typed matches nothing.
pub fn find_own(
    db: &mut Db,
    form: FormId,
    invitation: Option<&Invitation>,
    verified: Option<&EmailAddress>,
) -> Result<Option<Response>> {
    if let Some(response) =
        invitation.map(|invitation| of_invitations(db, &[invitation.id])).transpose()?.and_then(|mut found| found.pop())
    {
        return Ok(Some(response));
    }
    let Some(email) = verified.or_else(|| invitation?.invitee.email.as_ref()) else { return Ok(None) };
    let theirs = responses::table.filter(responses::form_id.eq(form)).filter(responses::email.eq(email.as_str()));
    Ok(load!(db, theirs.filter(responses::verified.eq(true)).limit(1))?.pop())
}

pub fn of_invitations(db: &mut Db, invitations: &[InvitationId]) -> Result<Vec<Response>> {
    load!(db, responses::table.filter(responses::invitation_id.eq_any(invitations)))
}

pub fn among(db: &mut Db, ids: &[super::ResponseId]) -> Result<Vec<Response>> {
    load!(db, responses::table.filter(responses::id.eq_any(ids)))
}

pub fn with_email(db: &mut Db, form: FormId, email: &EmailAddress) -> Result<Vec<Response>> {
    load!(
        db,
        responses::table.filter(responses::form_id.eq(form)).filter(responses::email.eq(email.as_str())).limit(FEW)
    )
}

/// Those of `emails` that some reply gives, proved or not.
pub fn addresses_used(db: &mut Db, form: FormId, emails: &[&str]) -> Result<Vec<Option<String>>> {
    let query = responses::table.filter(responses::form_id.eq(form)).filter(responses::email.eq_any(emails));
    Ok(sql!(db, |c| query.select(responses::email).distinct().load(c))?)
}

/// Others with the same email address or `_submission`.
pub fn duplicates_of(db: &mut Db, response: &Response) -> Result<Vec<Response>> {
    let mut others = response
        .reply
        .email
        .as_ref()
        .map(|email| with_email(db, response.form, email))
        .transpose()?
        .unwrap_or_default();
    others.extend(load!(
        db,
        responses::table
            .filter(responses::form_id.eq(response.form))
            .filter(responses::submission.eq(&response.submission))
            .limit(FEW)
    )?);
    others.retain(|other| other.id != response.id);
    others.sort_by_key(|other| other.id);
    others.dedup_by_key(|other| other.id);
    Ok(others)
}

/// How many came or changed since then, and the latest of them.
pub fn changed_since(db: &mut Db, form: FormId, since: Moment, limit: i64) -> Result<(i64, Vec<Response>)> {
    let changed = responses::table.filter(responses::form_id.eq(form)).filter(responses::updated_at.ge(since));
    Ok((
        sql!(db, |c| changed.count().get_result(c))?,
        load!(db, changed.order(responses::updated_at.desc()).limit(limit))?,
    ))
}

/// The next chunk, newest first, of the replies to any of `forms` that hold all of `words`, and `email` if it is given.
pub fn across(
    db: &mut Db,
    forms: &[FormId],
    email: Option<&EmailAddress>,
    words: &str,
    before: super::ResponseId,
) -> Result<Vec<Response>> {
    let rows: Vec<Row> = sql!(db, |c| {
        let mut query = responses::table.filter(responses::form_id.eq_any(forms)).into_boxed();
        if let Some(email) = email {
            query = query.filter(responses::email.eq(email.as_str()));
        }
        for word in words.split_whitespace() {
            query = query.filter(responses::search.like(crate::text::containing(word)).escape('\\'));
        }
        let query = query.filter(responses::id.lt(before)).filter(responses::name.ne(""));
        query.order(responses::id.desc()).limit(super::selection::CHUNK).select(Row::as_select()).load(c)
    })?;
    rows.into_iter().map(Row::into_response).collect()
}
