//! The mail of the last 24 hours, counted by the hour. An hour's mail stays counted until all of it is a day old.

use diesel::prelude::*;

use crate::Result;
use crate::db::schema::mail_hours as hours;
use crate::db::{Db, Tx};
use crate::moment::{DAY, HOUR, Moment};

pub fn used(db: &mut Db, now: Moment) -> Result<u64> {
    let counted = hours::table.filter(hours::hour.ge(first_hour(now))).select(hours::sent);
    Ok(sql!(db, |c| counted.load::<i64>(c))?.iter().sum::<i64>().max(0) as u64)
}

/// The last of the budget is kept for codes, lost links and resets, which are of no use tomorrow.
pub fn reserve(mail_per_day: u64) -> u64 {
    mail_per_day / 20
}

/// A mail is counted when it is taken, so that instances cannot overshoot together, and given back if it stays.
pub fn count(tx: &mut Tx, taken_at: Moment, mails: i64) -> Result<()> {
    let (row, old) =
        ((hours::hour.eq(taken_at.floor(HOUR)), hours::sent.eq(mails)), hours::hour.lt(first_hour(tx.now)));
    let insert = || diesel::insert_into(hours::table).values(row).on_conflict(hours::hour);
    sql!(tx, |c| insert().do_update().set(hours::sent.eq(hours::sent + mails)).execute(c))?;
    sql!(tx, |c| diesel::delete(hours::table.filter(old)).execute(c))?;
    Ok(())
}

fn first_hour(now: Moment) -> Moment {
    (now - DAY).floor(HOUR)
}
