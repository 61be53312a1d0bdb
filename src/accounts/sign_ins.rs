//! Sign-ins. Only a token's hash is stored, and deleting the row revokes it.

use std::time::Duration;

use diesel::prelude::*;

use super::users::USER;
use super::{User, UserId};
use crate::db::schema::{sign_ins, users};
use crate::db::{Db, Tx};
use crate::moment::Moment;
use crate::tokens::{self, Signer};
use crate::{Error, Result};

pub const LIFETIME: Duration = Duration::from_secs(30 * 86_400);

/// Signed, so that a made-up token is turned away without a query.
pub fn new_token(signer: &Signer) -> String {
    signer.seal("host", &tokens::random())
}

pub fn is_genuine(signer: &Signer, token: &str) -> bool {
    signer.unseal("host", token).is_some()
}

pub fn start(tx: &mut Tx, signer: &Signer, user: UserId, device: &str, address: &str) -> Result<String> {
    let token = new_token(signer);
    let row = (
        sign_ins::token_hash.eq(tokens::hash(&token)),
        sign_ins::user_id.eq(user),
        sign_ins::created_at.eq(tx.now),
        sign_ins::expires_at.eq(tx.now + LIFETIME),
        (sign_ins::device.eq(device), sign_ins::address.eq(address)),
    );
    sql!(tx, |c| diesel::insert_into(sign_ins::table).values(row).execute(c))?;
    Ok(token)
}

pub fn user(db: &mut Db, token: &str, now: Moment) -> Result<User> {
    let live = sign_ins::table.find(tokens::hash(token)).filter(sign_ins::expires_at.gt(now));
    let user = sql!(db, |c| live.inner_join(users::table).select(USER).first::<User>(c));
    user.optional()?.ok_or(Error::Unauthorized)?.with_shares(db)
}

pub fn end(tx: &mut Tx, token: &str) -> Result<()> {
    sql!(tx, |c| diesel::delete(sign_ins::table.find(tokens::hash(token))).execute(c))?;
    Ok(())
}

/// All of a user's, but the one with the token `kept`.
pub fn end_all(tx: &mut Tx, user: UserId, kept: Option<&str>) -> Result<()> {
    let others = sign_ins::token_hash.ne(kept.map(tokens::hash).unwrap_or_default());
    sql!(tx, |c| diesel::delete(sign_ins::table.filter(sign_ins::user_id.eq(user)).filter(others)).execute(c))?;
    Ok(())
}

pub fn prune(tx: &mut Tx) -> Result<()> {
    let expired = sign_ins::table.filter(sign_ins::expires_at.le(tx.now));
    sql!(tx, |c| diesel::delete(expired).execute(c))?;
    Ok(())
}
