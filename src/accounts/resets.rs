//! Password resets. A link signs the present password's hash, so it works once and needs no row.

use diesel::prelude::*;

use super::passwords::PasswordHash;
use super::{User, users};
use crate::db::schema::{sign_ins, users as accounts};
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::moment::{HOUR, Moment};
use crate::tokens::{self, Signer};
use crate::{Error, Result};

/// The path of the link for this address, if it has an account. It lasts an hour from the request.
pub fn path(db: &mut Db, signer: &Signer, email: &EmailAddress, requested: Moment) -> Result<Option<String>> {
    let link = |(_, hash): (User, PasswordHash)| {
        signer.seal("reset", &format!("{} {} {email}", requested + HOUR, stamp(signer, &hash)))
    };
    Ok(users::find_by_email(db, email)?.map(|account| format!("/reset/{}", link(account))))
}

fn stamp(signer: &Signer, hash: &PasswordHash) -> String {
    signer.signature("password", &[hash.0.as_bytes()])
}

pub fn user(db: &mut Db, signer: &Signer, link: &str, now: Moment) -> Result<User> {
    let text = signer.unseal("reset", link).ok_or(Error::NotFound)?;
    let [expires, signed, email] = text.split(' ').collect::<Vec<_>>()[..] else { return Err(Error::NotFound) };
    let account = users::find_by_email(db, &EmailAddress::stored(email.into()))?;
    let is_live = |(_, hash): &(User, PasswordHash)| {
        expires.parse().is_ok_and(|expires| now < Moment(expires)) && tokens::same(signed, &stamp(signer, hash))
    };
    account.filter(is_live).map(|(user, _)| user).ok_or(Error::NotFound)
}

/// Also signs the user out everywhere.
pub fn complete(tx: &mut Tx, signer: &Signer, link: &str, password: &PasswordHash) -> Result<User> {
    let user = {
        let now = tx.now;
        user(tx, signer, link, now)?
    };
    sql!(tx, |c| diesel::update(accounts::table.find(user.id))
        .set(accounts::password_hash.eq(&password.0))
        .execute(c))?;
    sql!(tx, |c| diesel::delete(sign_ins::table.filter(sign_ins::user_id.eq(user.id))).execute(c))?;
    Ok(user)
}
