//! Proof that a guest reads an email address: a six-digit code or a link, for ten minutes and five tries.
//! Tries are counted by the persistence actor, so they never fail open.

use std::time::Duration;

use diesel::prelude::*;

use crate::db::schema::verifications;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::forms::FormId;
use crate::moment::Moment;
use crate::outbox::{Job, Notice};
use crate::words::Language;
use crate::{Error, Result, tokens};

const LIFETIME: Duration = Duration::from_secs(600);
const TRIES: i64 = 5;

#[derive(Debug, Queryable)]
pub struct Verification {
    id: i64,
    pub form: FormId,
    pub email: String,
    pub code: String,
    secret: String,
    tries: i64,
    _expires_at: Moment,
}

impl Verification {
    pub fn path(&self) -> String {
        format!("/v/{}", tokens::link(self.id, &self.secret))
    }
}

/// Leaves earlier codes valid, so that a stranger's requests lock nobody out.
pub fn request(tx: &mut Tx, form: FormId, email: EmailAddress, language: Language) -> Result<()> {
    let code = format!("{:06}", rand::random_range(..1_000_000_u32));
    let row = (
        (verifications::form_id.eq(form), verifications::email.eq(email.as_str()), verifications::code.eq(code)),
        (
            verifications::secret.eq(tokens::random()),
            verifications::tries.eq(0),
            verifications::expires_at.eq(tx.now + LIFETIME),
        ),
    );
    let verification =
        sql!(tx, |c| diesel::insert_into(verifications::table).values(row).returning(verifications::id).get_result(c))?;
    Job { language: Some(language), ..Job::new(Notice::Code { verification }, Some(form), Some(email)) }.enqueue(tx)
}

/// For a request that cannot be mailed, since others have used up the recipient's allowance. It gains no tries.
pub fn renew_newest(tx: &mut Tx, form: FormId, email: &EmailAddress) -> Result<()> {
    let theirs =
        verifications::table.filter(verifications::form_id.eq(form)).filter(verifications::email.eq(email.as_str()));
    let newest: Option<i64> = sql!(tx, |c| theirs.select(diesel::dsl::max(verifications::id)).get_result(c))?;
    let renewed = verifications::expires_at.eq(tx.now + LIFETIME);
    sql!(tx, |c| diesel::update(verifications::table.find(newest.unwrap_or(0))).set(renewed).execute(c))?;
    Ok(())
}

/// A wrong code is a result and no error, since its try must be committed. It spends a try of every live code.
pub fn try_code(tx: &mut Tx, form: FormId, email: &EmailAddress, typed: &str) -> Result<bool> {
    let typed = crate::text::with_ascii_digits(typed).replace(|c: char| !c.is_ascii_digit(), "");
    let theirs =
        verifications::table.filter(verifications::form_id.eq(form)).filter(verifications::email.eq(email.as_str()));
    let live: Vec<Verification> = {
        let query = theirs.filter(verifications::expires_at.gt(tx.now));
        sql!(tx, |c| query.load(c))?
    };
    if let Some(right) =
        live.iter().find(|verification| verification.tries < TRIES && tokens::same(&verification.code, &typed))
    {
        return spend(tx, right).map(|()| true);
    }
    sql!(tx, |c| diesel::update(theirs).set(verifications::tries.eq(verifications::tries + 1)).execute(c))?;
    Ok(false)
}

pub fn find(db: &mut Db, id: i64, now: Moment) -> Result<Verification> {
    sql!(db, |c| verifications::table.find(id).filter(verifications::expires_at.gt(now)).get_result(c))
        .optional()?
        .ok_or(Error::NotFound)
}

/// Wrong codes do not kill the link, which cannot be guessed.
pub fn find_by_link(db: &mut Db, link: &str, now: Moment) -> Result<Verification> {
    let (id, secret) = tokens::split_link(link).ok_or(Error::NotFound)?;
    Some(find(db, id, now)?).filter(|verification| tokens::same(&verification.secret, secret)).ok_or(Error::NotFound)
}

pub fn spend(tx: &mut Tx, verification: &Verification) -> Result<()> {
    sql!(tx, |c| diesel::delete(verifications::table.find(verification.id)).execute(c))?;
    Ok(())
}

/// Only once it can no longer be renewed.
pub fn prune(tx: &mut Tx) -> Result<()> {
    let window = tx.config.limits.rule(crate::config::Policy::MailTo).window;
    let expired = verifications::table.filter(verifications::expires_at.le(tx.now - window));
    sql!(tx, |c| diesel::delete(expired).execute(c))?;
    Ok(())
}
