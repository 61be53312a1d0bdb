//! Taking jobs and settling them. A taken job is leased, so one instance sends it, and a crash only delays it.

use std::time::Duration;

use diesel::prelude::*;

use super::records::{Record, Row};
use super::{JobId, State, budget};
use crate::Result;
use crate::db::schema::outbox;
use crate::db::{Db, Tx};
use crate::moment::{DAY, Moment};

/// The priority of the one kind of mail that leaves over the budget, since it tells of the budget.
pub(super) const ALERTS: i64 = -1;
const PRIORITIES: i64 = 4;

/// The job whose turn it is. Asking a priority at a time keeps each look-up to one step into the index.
pub fn next_due(db: &mut Db, now: Moment, mail_per_day: u64) -> Result<Option<Record>> {
    let affordable = match mail_per_day.saturating_sub(budget::used(db, now)?) {
        0 => ALERTS..0,
        left if left <= budget::reserve(mail_per_day) => ALERTS..1,
        _ => ALERTS..PRIORITIES,
    };
    for priority in affordable {
        let due = outbox::table.filter(outbox::priority.eq(priority)).filter(outbox::next_try_at.le(now));
        if let Some(row) = sql!(db, |c| due.order(outbox::next_try_at).select(Row::as_select()).first(c)).optional()? {
            return row.into_record().map(Some);
        }
    }
    Ok(None)
}

pub fn take(tx: &mut Tx, lease: Duration) -> Result<Option<Record>> {
    let (now, mail_per_day) = (tx.now, tx.config.guards.mail_per_day);
    let record = next_due(tx, now, mail_per_day)?;
    if let Some(record) = &record {
        budget::count(tx, now, record.job.notice.cost())?;
        let leased = outbox::next_try_at.eq(tx.now + lease);
        sql!(tx, |c| diesel::update(outbox::table.find(record.id)).set(leased).execute(c))?;
    }
    Ok(record)
}

pub fn finish(tx: &mut Tx, id: JobId, state: State, error: &str) -> Result<()> {
    let changes = (
        outbox::state.eq(state.name()),
        outbox::next_try_at.eq(None::<Moment>),
        outbox::last_error.eq(crate::text::line(error)),
    );
    sql!(tx, |c| diesel::update(outbox::table.find(id)).set(changes).execute(c))?;
    Ok(())
}

pub fn put_off(tx: &mut Tx, id: JobId, wait: Duration, attempts: i64, error: &str) -> Result<()> {
    let changes = (
        outbox::next_try_at.eq(tx.now + wait),
        outbox::attempts.eq(attempts),
        outbox::last_error.eq(crate::text::line(error)),
    );
    sql!(tx, |c| diesel::update(outbox::table.find(id)).set(changes).execute(c))?;
    Ok(())
}

/// Deletes settled jobs that no guest's row shows, such as codes and messages to hosts.
pub fn prune(tx: &mut Tx) -> Result<()> {
    let unshown = outbox::table.filter(outbox::response_id.is_null()).filter(outbox::invitation_id.is_null());
    let old = unshown.filter(outbox::next_try_at.is_null()).filter(outbox::created_at.lt(tx.now - DAY * 7));
    sql!(tx, |c| diesel::delete(old).execute(c))?;
    Ok(())
}
