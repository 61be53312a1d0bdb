//! Those who asked to hear of the organization's events. An address is stored only once its owner has confirmed it.

pub mod announcements;
pub mod links;

use diesel::prelude::*;

use crate::Result;
use crate::db::schema::followers;
use crate::db::{Db, Tx};
use crate::email::EmailAddress;
use crate::moment::Moment;
use crate::outbox::{Job, Notice, contacts};
use crate::words::Language;

#[derive(Debug, Queryable)]
pub struct Follower {
    pub id: i64,
    pub email: String,
    language: String,
    pub confirmed_at: Moment,
}

impl Follower {
    pub fn language(&self) -> Language {
        Language::named(&self.language).unwrap_or_default()
    }
}

/// Mails the link that confirms. It looks nothing up, so the asker cannot learn who follows.
pub fn request(tx: &mut Tx, email: EmailAddress, language: Language) -> Result<()> {
    Job { language: Some(language), ..Job::new(Notice::Follow, None, Some(email)) }.enqueue(tx)
}

/// This is newer than any wish of theirs for no mail, so it ends that.
pub fn confirm(tx: &mut Tx, email: &EmailAddress, language: Language) -> Result<()> {
    let language = followers::language.eq(language.name());
    let row = (followers::email.eq(email.as_str()), language, followers::confirmed_at.eq(tx.now));
    let insert = diesel::insert_into(followers::table).values(row).on_conflict(followers::email);
    sql!(tx, |c| insert.do_update().set(language).execute(c))?;
    if contacts::is_unsubscribed(tx, email)? { contacts::set_unsubscribed(tx, email, false) } else { Ok(()) }
}

pub fn remove(tx: &mut Tx, email: &EmailAddress) -> Result<()> {
    sql!(tx, |c| diesel::delete(followers::table.filter(followers::email.eq(email.as_str()))).execute(c))?;
    Ok(())
}

pub fn is_following(db: &mut Db, email: &EmailAddress) -> Result<bool> {
    let follower = followers::table.filter(followers::email.eq(email.as_str()));
    Ok(sql!(db, |c| diesel::select(diesel::dsl::exists(follower)).get_result(c))?)
}

pub fn count(db: &mut Db) -> Result<i64> {
    Ok(sql!(db, |c| followers::table.count().get_result(c))?)
}

/// Newest first, from those who joined before the one with this id.
pub fn before(db: &mut Db, id: i64, limit: i64) -> Result<Vec<Follower>> {
    let older = followers::table.filter(followers::id.lt(id));
    Ok(sql!(db, |c| older.order(followers::id.desc()).limit(limit).load(c))?)
}
