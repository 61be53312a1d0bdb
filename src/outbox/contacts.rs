//! What is known of an email address across events: whether it has unsubscribed.

use diesel::prelude::*;

use crate::Result;
use crate::db::schema::contacts;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;

pub fn is_unsubscribed(db: &mut Db, email: &EmailAddress) -> Result<bool> {
    let contact = contacts::table.find(email.as_str()).filter(contacts::unsubscribed_at.is_not_null());
    Ok(sql!(db, |c| diesel::select(diesel::dsl::exists(contact)).get_result(c))?)
}

pub fn set_unsubscribed(tx: &mut Tx, email: &EmailAddress, unsubscribed: bool) -> Result<()> {
    let since = contacts::unsubscribed_at.eq(unsubscribed.then_some(tx.now));
    let insert = diesel::insert_into(contacts::table).values((contacts::email.eq(email.as_str()), since));
    sql!(tx, |c| insert.on_conflict(contacts::email).do_update().set(since).execute(c))?;
    Ok(())
}
