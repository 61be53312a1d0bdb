//! Password resets, and the ticket between a right password and its code. Each signs the present password's hash,
//! so it ends with that password and needs no row.

use diesel::prelude::*;

use super::passwords::PasswordHash;
use super::{User, UserId, sign_ins, users};
use crate::db::schema::users as accounts;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::moment::{HOUR, Moment};
use crate::tokens::{self, Signer};
use crate::{Error, Result};

named!(Purpose { Reset = "reset", AwaitsCode = "awaits code" });

impl Purpose {
    pub fn seal(self, db: &mut Db, signer: &Signer, email: &EmailAddress, expires: Moment) -> Result<String> {
        let (_, hash) = users::find_by_email(db, email)?.ok_or(Error::NotFound)?;
        Ok(signer.seal(self.name(), &format!("{expires} {} {email}", stamp(signer, &hash))))
    }

    pub fn user(self, db: &mut Db, signer: &Signer, sealed: &str, now: Moment) -> Result<User> {
        let text = signer.unseal(self.name(), sealed).ok_or(Error::NotFound)?;
        let [expires, signed, email] = text.split(' ').collect::<Vec<_>>()[..] else { return Err(Error::NotFound) };
        let account = users::find_by_email(db, &EmailAddress::stored(email.into()))?;
        let is_live = |(_, hash): &(User, PasswordHash)| {
            expires.parse().is_ok_and(|expires| now < Moment(expires)) && tokens::same(signed, &stamp(signer, hash))
        };
        account.filter(is_live).map(|(user, _)| user).ok_or(Error::NotFound)
    }
}

fn stamp(signer: &Signer, hash: &PasswordHash) -> String {
    signer.signature("password", &[hash.0.as_bytes()])
}

/// The path of the link for this address, if it has an account. It lasts an hour from the request.
pub fn path(db: &mut Db, signer: &Signer, email: &EmailAddress, requested: Moment) -> Result<String> {
    Ok(format!("/reset/{}", Purpose::Reset.seal(db, signer, email, requested + HOUR)?))
}

/// Also ends every sign-in but the one with the token `kept`.
pub fn set_password(tx: &mut Tx, user: UserId, password: &PasswordHash, kept: Option<&str>) -> Result<()> {
    let change = accounts::password_hash.eq(&password.0);
    sql!(tx, |c| diesel::update(accounts::table.find(user)).set(change).execute(c))?;
    sign_ins::end_all(tx, user, kept)
}
