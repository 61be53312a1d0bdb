//! What webhooks are told of a response. With none on the form, the ledger's changes cost nothing more.

use serde_json::json;

use super::{Arrival, Ledger, Record, Response};
use crate::Result;
use crate::db::Tx;
use crate::forms::{Form, Status};
use crate::webhooks::{self, Trigger};

pub fn changed(tx: &mut Tx, ledger: &Ledger, before: Option<&Response>, after: &Response) -> Result<()> {
    let triggers: &[_] = match before.map(|before| before.status) {
        _ if !ledger.tally.hooked => &[],
        None => &[Trigger::ResponseCreated],
        Some(Status::Waitlisted) if after.status == Status::Going => {
            &[Trigger::ResponseUpdated, Trigger::ResponsePromoted]
        }
        Some(_) => &[Trigger::ResponseUpdated],
    };
    triggers.iter().try_for_each(|trigger| tell(tx, &ledger.form, *trigger, after))
}

/// For a change that needs no ledger.
pub fn touched(tx: &mut Tx, form: &Form, response: &Response) -> Result<()> {
    tell(tx, form, Trigger::ResponseUpdated, response)
}

/// Gives only the id, since this delivery outlives the response.
pub fn deleted(tx: &mut Tx, ledger: &Ledger, response: &Response) -> Result<()> {
    if !ledger.tally.hooked {
        return Ok(());
    }
    webhooks::announce(tx, &ledger.form, Trigger::ResponseDeleted, None, || json!({"response": {"id": response.id}}))
}

pub fn arrivals_changed(tx: &mut Tx, ledger: &Ledger, before: &[Arrival], response: &Response) -> Result<()> {
    let only_in = |these: &[Arrival], those: &[Arrival]| -> Vec<u32> {
        these.iter().filter(|arrival| !those.contains(arrival)).map(|arrival| arrival.person).collect()
    };
    let after = &response.arrivals;
    for (trigger, people) in
        [(Trigger::CheckedIn, only_in(after, before)), (Trigger::CheckInUndone, only_in(before, after))]
    {
        if ledger.tally.hooked && !people.is_empty() {
            let details = || json!({"response": Record::of(response), "people": people});
            webhooks::announce(tx, &ledger.form, trigger, Some(response.id.0), details)?;
        }
    }
    Ok(())
}

fn tell(tx: &mut Tx, form: &Form, trigger: Trigger, response: &Response) -> Result<()> {
    webhooks::announce(tx, form, trigger, Some(response.id.0), || json!({"response": Record::of(response)}))
}
