//! The one rule for who gets a seat, whether the reply comes from a page, the API or a host.

use super::{Approval, Ledger, Response, queries};
use crate::db::Db;
use crate::forms::Status;
use crate::questions::Attending;
use crate::{Error, Result};

/// The status for `wish`, which is new or was `earlier`. A party is seated whole or not at all.
pub fn place(
    db: &mut Db,
    ledger: &Ledger,
    earlier: Option<&Response>,
    wish: &Response,
    attending: Attending,
    overrides: bool,
) -> Result<Status> {
    let (settings, party) = (&ledger.form.settings, wish.reply.party());
    let is_let_in = wish.approval == Approval::Approved
        || earlier.is_some_and(|earlier| matches!(earlier.status, Status::Going | Status::Waitlisted));
    let could_fit = settings.capacity.is_none_or(|capacity| party <= i64::from(capacity));
    if attending == Attending::Yes && settings.approval && !is_let_in && could_fit {
        return Ok(Status::Pending);
    }
    let capacity = match (attending, settings.capacity) {
        (Attending::No, _) => return Ok(Status::Declined),
        (Attending::Maybe, _) => return Ok(Status::Maybe),
        (Attending::Yes, Some(capacity)) if !overrides => i64::from(capacity),
        (Attending::Yes, _) => return Ok(Status::Going),
    };
    let (status, size) = earlier.map_or((Status::Declined, 0), |earlier| (earlier.status, earlier.reply.party()));
    let free = (capacity - ledger.tally.going).max(0);
    // Free seats belong to whoever waits first, even while they are too few for that party.
    let mut can_take = |seats: i64| -> Result<bool> {
        Ok(seats <= free
            && (ledger.tally.waitlisted == 0 || queries::next_waiting(db, ledger.form.id, capacity)?.is_none()))
    };
    match status {
        Status::Going | Status::Waitlisted if party <= size => Ok(status),
        Status::Going if can_take(party - size)? => Ok(Status::Going),
        Status::Going => Err(Error::conflict(say!("no-room-to-grow"))),
        _ if party > capacity => Err(Error::conflict(say!("party-too-large", capacity = capacity))),
        Status::Waitlisted => Ok(Status::Waitlisted),
        _ if can_take(party)? => Ok(Status::Going),
        _ if settings.waitlist => Ok(Status::Waitlisted),
        _ if (1..party).contains(&free) => Err(Error::conflict(say!("seats-short", left = free))),
        _ => Err(Error::conflict(say!("event-full"))),
    }
}
