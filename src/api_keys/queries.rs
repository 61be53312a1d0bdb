//! Reads and writes the rows of keys.

use diesel::prelude::*;

use super::{Key, KeyId};
use crate::accounts::{User, UserId};
use crate::db::schema::api_keys as keys;
use crate::db::{Db, Tx};
use crate::{Error, Result, tokens};

pub(super) fn insert(tx: &mut Tx, key: &Key, token: &str) -> Result<()> {
    let row = (
        (keys::token_hash.eq(tokens::hash(token)), keys::user_id.eq(key.user_id), keys::created_at.eq(key.created_at)),
        (keys::name.eq(&key.name), keys::read_only.eq(key.read_only)),
        (keys::form_id.eq(key.form_id), keys::per_minute.eq(key.per_minute)),
    );
    sql!(tx, |c| diesel::insert_into(keys::table).values(row).execute(c))?;
    Ok(())
}

pub(super) fn count(db: &mut Db, user: UserId) -> Result<i64> {
    Ok(sql!(db, |c| keys::table.filter(keys::user_id.eq(user)).count().get_result(c))?)
}

pub fn find(db: &mut Db, token: &str) -> Result<Key> {
    let query = keys::table.filter(keys::token_hash.eq(tokens::hash(token)));
    sql!(db, |c| query.select(Key::as_select()).first(c)).optional()?.ok_or(Error::Unauthorized)
}

/// Newest first. An admin sees everyone's.
pub fn list(db: &mut Db, user: &User) -> Result<Vec<Key>> {
    let (first, last) = user.overseen();
    let query = keys::table.filter(keys::user_id.between(first, last)).order(keys::id.desc());
    Ok(sql!(db, |c| query.select(Key::as_select()).load(c))?)
}

pub fn revoke(tx: &mut Tx, user: &User, id: KeyId) -> Result<()> {
    let (first, last) = user.overseen();
    let key = keys::table.find(id).filter(keys::user_id.between(first, last));
    if sql!(tx, |c| diesel::delete(key).execute(c))? == 0 { Err(Error::NotFound) } else { Ok(()) }
}

pub fn note_use(tx: &mut Tx, id: KeyId) -> Result<()> {
    let now = keys::last_used_at.eq(tx.now);
    sql!(tx, |c| diesel::update(keys::table.find(id)).set(now).execute(c))?;
    Ok(())
}
