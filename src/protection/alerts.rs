//! What admins are told, on their pages and by mail: once an incident, however many instances see it.

use std::time::Duration;

use diesel::prelude::*;

use crate::db::schema::alerts;
use crate::db::{Db, Tx};
use crate::moment::{DAY, HOUR, MINUTE, Moment};
use crate::outbox::{Job, Notice};
use crate::{Result, accounts};

/// An incident is over once its cause has stayed away this long.
const QUIET: Duration = HOUR;

/// Something that is wrong now.
#[derive(Debug, Clone)]
pub struct Trouble {
    /// The same for as long as it is the same trouble.
    pub subject: String,
    /// A budget is used up, and not only nearly.
    pub severe: bool,
    pub title: String,
    pub advice: String,
}

#[derive(Debug, Clone, Queryable)]
pub struct Alert {
    pub id: i64,
    subject: String,
    pub severe: bool,
    pub dismissed: bool,
    pub title: String,
    pub advice: String,
    pub began_at: Moment,
    pub seen_at: Moment,
}

/// Whether `raise` has anything to write, so that a lasting trouble costs one write a minute.
pub fn is_news(db: &mut Db, trouble: &Trouble, now: Moment) -> Result<bool> {
    Ok(incident(db, trouble, now)?.is_none_or(|alert| alert.seen_at + MINUTE < now))
}

pub fn raise(tx: &mut Tx, trouble: &Trouble) -> Result<()> {
    let now = tx.now;
    if let Some(alert) = incident(tx, trouble, now)? {
        sql!(tx, |c| diesel::update(alerts::table.find(alert.id)).set(alerts::seen_at.eq(now)).execute(c))?;
        return Ok(());
    }
    tracing::warn!("{} {}", trouble.title, trouble.advice);
    let earlier = alerts::table.filter(alerts::subject.eq(&trouble.subject));
    sql!(tx, |c| diesel::update(earlier).set(alerts::dismissed.eq(true)).execute(c))?;
    let row = (
        (alerts::subject.eq(&trouble.subject), alerts::severe.eq(trouble.severe), alerts::dismissed.eq(false)),
        (alerts::title.eq(&trouble.title), alerts::advice.eq(&trouble.advice)),
        (alerts::began_at.eq(now), alerts::seen_at.eq(now)),
    );
    sql!(tx, |c| diesel::insert_into(alerts::table).values(row).execute(c))?;
    for admin in accounts::admins(tx)? {
        let notice = Notice::Alert { title: trouble.title.clone(), advice: trouble.advice.clone() };
        Job::new(notice, None, Some(admin)).enqueue(tx)?;
    }
    Ok(())
}

/// The alert that already tells of this trouble, or of a worse state of it.
fn incident(db: &mut Db, trouble: &Trouble, now: Moment) -> Result<Option<Alert>> {
    let tells = |alert: &Alert| alert.subject == trouble.subject && alert.severe >= trouble.severe;
    Ok(seen_since(db, now - QUIET)?.into_iter().find(tells))
}

/// Newest first.
pub fn seen_since(db: &mut Db, moment: Moment) -> Result<Vec<Alert>> {
    Ok(sql!(db, |c| alerts::table.filter(alerts::seen_at.gt(moment)).order(alerts::id.desc()).load(c))?)
}

/// Those that stand on every page of an admin's.
pub fn showing(db: &mut Db, now: Moment) -> Result<Vec<Alert>> {
    Ok(seen_since(db, now - DAY * 7)?.into_iter().filter(|alert| !alert.dismissed).collect())
}

pub fn dismiss(tx: &mut Tx, id: i64) -> Result<()> {
    sql!(tx, |c| diesel::update(alerts::table.find(id)).set(alerts::dismissed.eq(true)).execute(c))?;
    Ok(())
}

pub fn prune(tx: &mut Tx) -> Result<()> {
    let old = alerts::table.filter(alerts::seen_at.lt(tx.now - DAY * 90));
    sql!(tx, |c| diesel::delete(old).execute(c))?;
    Ok(())
}
