//! Reads and writes the rows of invitations.

use diesel::prelude::*;

use super::{Invitation, InvitationId};
use crate::db::schema::invitations;
use crate::db::{self, Db, Tx};
use crate::email::EmailAddress;
use crate::forms::FormId;
use crate::guest_list::Invitee;
use crate::{Error, Result, text, tokens};

/// The random end of a short code: about 30 bits, however many invitations there are. Guesses at one are limited.
const CODE_LENGTH: usize = 6;

#[derive(Queryable, Selectable)]
#[diesel(table_name = invitations)]
pub(super) struct Row {
    id: InvitationId,
    form_id: FormId,
    secret: String,
    code: String,
    revoked: bool,
    invited: bool,
    email: Option<String>,
    phone: Option<String>,
    extra_guests: i64,
    members: String,
    tags: String,
}

#[derive(Insertable, AsChangeset)]
#[diesel(table_name = invitations, treat_none_as_default_value = false, treat_none_as_null = true)]
struct Values<'a> {
    identity: String,
    email: Option<&'a str>,
    phone: Option<&'a str>,
    extra_guests: i64,
    members: String,
    tags: String,
    search: String,
}

impl Row {
    pub(super) fn into_invitation(self) -> Result<Invitation> {
        let invitee = Invitee {
            members: db::parse(&self.members)?,
            email: self.email.map(EmailAddress::stored),
            phone: self.phone,
            extra_guests: self.extra_guests as u32,
            tags: db::parse(&self.tags)?,
        };
        Ok(Invitation {
            id: self.id,
            form: self.form_id,
            invitee,
            secret: self.secret,
            code: self.code,
            revoked: self.revoked,
            invited: self.invited,
        })
    }
}

/// 132 bits of a hash, since a large household's names would not fit into an index.
fn identity(invitee: &Invitee) -> String {
    tokens::hash(invitee.identity())[..22].to_string()
}

fn values(invitee: &Invitee) -> Result<Values<'_>> {
    let email = invitee.email.as_ref().map(EmailAddress::as_str);
    Ok(Values {
        identity: identity(invitee),
        email,
        phone: invitee.phone.as_deref(),
        extra_guests: invitee.extra_guests.into(),
        members: db::json(&invitee.members)?,
        tags: db::json(&invitee.tags)?,
        search: text::fold(&format!("{}\n{}", invitee.members.join("\n"), email.unwrap_or_default())),
    })
}

/// Says whether they were added, which they are not if they are on the list already.
pub fn add(tx: &mut Tx, form: FormId, invitee: &Invitee) -> Result<bool> {
    let values = values(invitee)?;
    let keys = (invitations::secret.eq(tokens::random()), invitations::code.eq(tokens::readable(CODE_LENGTH)));
    let state = (
        invitations::form_id.eq(form),
        invitations::revoked.eq(false),
        invitations::invited.eq(false),
        invitations::created_at.eq(tx.now),
    );
    let insert = diesel::insert_into(invitations::table).values((&values, keys, state));
    // With RETURNING, SQLite would walk its savepoint journal for every row of an import.
    Ok(sql!(tx, |c| insert.on_conflict_do_nothing().execute(c))? == 1)
}

fn holder(db: &mut Db, form: FormId, identity: &str) -> Result<Option<InvitationId>> {
    let query = invitations::table.filter(invitations::form_id.eq(form)).filter(invitations::identity.eq(identity));
    Ok(sql!(db, |c| query.select(invitations::id).get_result(c)).optional()?)
}

pub fn update(tx: &mut Tx, invitation: &Invitation, invitee: &Invitee) -> Result<()> {
    let values = values(invitee)?;
    if holder(tx, invitation.form, &values.identity)?.is_some_and(|id| id != invitation.id) {
        return Err(Error::invalid("email", "Another invitation is for the same guest."));
    }
    // A corrected address has not had the invitation yet.
    let invited = invitations::invited.eq(invitation.invited && invitee.email == invitation.invitee.email);
    sql!(tx, |c| diesel::update(invitations::table.find(invitation.id)).set((&values, invited)).execute(c))?;
    Ok(())
}

pub fn mark_invited(tx: &mut Tx, id: InvitationId) -> Result<()> {
    sql!(tx, |c| diesel::update(invitations::table.find(id)).set(invitations::invited.eq(true)).execute(c))?;
    Ok(())
}

pub fn revoke(tx: &mut Tx, id: InvitationId) -> Result<()> {
    sql!(tx, |c| diesel::update(invitations::table.find(id)).set(invitations::revoked.eq(true)).execute(c))?;
    Ok(())
}

/// Gives a revoked invitation a new link and code. The old ones stay dead.
pub fn renew(tx: &mut Tx, id: InvitationId) -> Result<()> {
    let keys = (invitations::secret.eq(tokens::random()), invitations::code.eq(tokens::readable(CODE_LENGTH)));
    let state = (invitations::revoked.eq(false), invitations::invited.eq(false));
    sql!(tx, |c| diesel::update(invitations::table.find(id)).set((keys, state)).execute(c))?;
    Ok(())
}

pub fn delete(tx: &mut Tx, id: InvitationId) -> Result<()> {
    sql!(tx, |c| diesel::delete(invitations::table.find(id)).execute(c))?;
    Ok(())
}

fn find_any(db: &mut Db, id: InvitationId) -> Result<Invitation> {
    sql!(db, |c| invitations::table.find(id).select(Row::as_select()).get_result(c))
        .optional()?
        .ok_or(Error::NotFound)?
        .into_invitation()
}

pub fn find(db: &mut Db, form: FormId, id: InvitationId) -> Result<Invitation> {
    Some(find_any(db, id)?).filter(|invitation| invitation.form == form).ok_or(Error::NotFound)
}

pub fn find_by_link(db: &mut Db, link: &str) -> Result<Invitation> {
    let (id, secret) = tokens::split_link(link).ok_or(Error::NotFound)?;
    Some(find_any(db, InvitationId(id))?)
        .filter(|found| tokens::same(&found.secret, secret) && !found.revoked)
        .ok_or(Error::NotFound)
}

pub fn find_by_code(db: &mut Db, typed: &str) -> Result<Option<Invitation>> {
    let code = typed.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let (id, secret) = code.split_at(code.len().saturating_sub(CODE_LENGTH));
    let Some(id) = tokens::read_number(id) else { return Ok(None) };
    let live = invitations::table.find(id).filter(invitations::revoked.eq(false));
    let row: Option<Row> = sql!(db, |c| live.select(Row::as_select()).get_result(c)).optional()?;
    row.filter(|row| tokens::same(&row.code, secret)).map(Row::into_invitation).transpose()
}

pub fn find_same(db: &mut Db, form: FormId, invitee: &Invitee) -> Result<Option<Invitation>> {
    holder(db, form, &identity(invitee))?.map(|id| find_any(db, id)).transpose()
}

pub fn find_by_email(db: &mut Db, form: FormId, email: &EmailAddress) -> Result<Option<Invitation>> {
    let invitation = find_same(db, form, &Invitee { email: Some(email.clone()), ..Invitee::default() })?;
    Ok(invitation.filter(|invitation| !invitation.revoked))
}
