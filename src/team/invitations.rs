//! Invitations to join the team. Each works once, for a week, and only while whoever made it is an admin.

use std::time::Duration;

use diesel::prelude::*;

use super::role_phrase;
use crate::accounts::passwords::PasswordHash;
use crate::accounts::{self, User, UserId};
use crate::audit::{self, Actor, Kind};
use crate::db::schema::team_invitations as invitations;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::moment::Moment;
use crate::outbox::{Job, Notice};
use crate::{Error, Result, tokens};

const LIFETIME: Duration = Duration::from_secs(7 * 86_400);

#[derive(Queryable)]
pub struct Invitation {
    pub id: i64,
    secret: String,
    /// Without one, whoever has the link chooses it.
    pub email: Option<String>,
    pub admin: bool,
    pub inviter: UserId,
    pub expires_at: Moment,
}

impl Invitation {
    pub fn path(&self) -> String {
        format!("/join/{}", tokens::link(self.id, &self.secret))
    }

    pub fn invitee(&self) -> &str {
        self.email.as_deref().unwrap_or("whoever has the link")
    }

    pub fn role_phrase(&self) -> &'static str {
        role_phrase(self.admin)
    }
}

/// With an address, it replaces any earlier one to that address, and is mailed if there is a mail server.
pub fn invite(tx: &mut Tx, inviter: &User, email: Option<EmailAddress>, admin: bool) -> Result<()> {
    // They may have been demoted since their request began.
    if !accounts::find(tx, inviter.id)?.admin {
        return Err(Error::Forbidden("Only an admin can invite.".into()));
    }
    if let Some(email) = &email {
        if accounts::find_by_email(tx, email)?.is_some() {
            return Err(Error::invalid("email", format!("{email} is on the team already.")));
        }
        sql!(tx, |c| diesel::delete(invitations::table.filter(invitations::email.eq(email.as_str()))).execute(c))?;
    }
    let row = (
        (invitations::secret.eq(tokens::random()), invitations::email.eq(email.as_ref().map(EmailAddress::as_str))),
        (invitations::admin.eq(admin), invitations::inviter_id.eq(inviter.id)),
        invitations::expires_at.eq(tx.now + LIFETIME),
    );
    let made: Invitation = sql!(tx, |c| diesel::insert_into(invitations::table).values(row).get_result(c))?;
    Job::new(Notice::TeamInvitation { id: made.id }, None, email).enqueue(tx)?;
    let words = format!("Invited {} to be {}", made.invitee(), made.role_phrase());
    audit::record(tx, &Actor::on_page(inviter).did(Kind::Changed, words))
}

/// `email` is the invitation's own, if it names one.
pub fn accept(tx: &mut Tx, link: &str, email: &EmailAddress, password: &PasswordHash) -> Result<User> {
    let now = tx.now;
    let invitation = open(tx, link, now)?;
    let user = accounts::add(tx, email, password, invitation.admin)?;
    // Another one to this address must not outlast their removal.
    let spent = invitations::table.filter(invitations::id.eq(invitation.id).or(invitations::email.eq(email.as_str())));
    sql!(tx, |c| diesel::delete(spent).execute(c))?;
    let inviter = accounts::email_of(tx, invitation.inviter)?;
    let words = format!("Joined as {}, invited by {inviter}", invitation.role_phrase());
    audit::record(tx, &Actor::on_page(&user).did(Kind::Changed, words)).map(|()| user)
}

pub fn open(db: &mut Db, link: &str, now: Moment) -> Result<Invitation> {
    let (id, secret) = tokens::split_link(link).ok_or(Error::NotFound)?;
    Some(find(db, id, now)?).filter(|invitation| tokens::same(&invitation.secret, secret)).ok_or(Error::NotFound)
}

pub fn find(db: &mut Db, id: i64, now: Moment) -> Result<Invitation> {
    let live = invitations::table.find(id).filter(invitations::expires_at.gt(now));
    sql!(db, |c| live.get_result(c)).optional()?.ok_or(Error::NotFound)
}

/// Newest first.
pub fn all(db: &mut Db, now: Moment) -> Result<Vec<Invitation>> {
    let live = invitations::table.filter(invitations::expires_at.gt(now));
    Ok(sql!(db, |c| live.order(invitations::id.desc()).load(c))?)
}

/// Withdrawing twice changes nothing.
pub fn withdraw(tx: &mut Tx, by: &Actor, id: i64) -> Result<()> {
    let gone = sql!(tx, |c| diesel::delete(invitations::table.find(id)).get_result::<Invitation>(c)).optional()?;
    let Some(gone) = gone else { return Ok(()) };
    audit::record(tx, &by.did(Kind::Deleted, format!("Withdrew the invitation of {}", gone.invitee())))
}

pub(super) fn withdraw_all_of(tx: &mut Tx, inviter: UserId) -> Result<()> {
    sql!(tx, |c| diesel::delete(invitations::table.filter(invitations::inviter_id.eq(inviter))).execute(c))?;
    Ok(())
}

pub fn prune(tx: &mut Tx) -> Result<()> {
    let expired = invitations::table.filter(invitations::expires_at.le(tx.now));
    sql!(tx, |c| diesel::delete(expired).execute(c))?;
    Ok(())
}
