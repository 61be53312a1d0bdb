//! Takes a reply for several dates, in one transaction.

use std::sync::Arc;

use super::offers::{OFFERED, fits, is_shown_with};
use super::outcomes::record;
use crate::db::{Db, Tx};
use crate::forms::{self, Form, FormKind};
use crate::responses::{self, Receipt, Submission};
use crate::words::Words;
use crate::{Error, Result};

/// Stores a new reply to `form`, and to each date of `slugs` that takes it. If `form` refuses it, nothing is stored.
pub fn submit(tx: &mut Tx, form: &Form, submission: Submission, slugs: &[&str]) -> Result<Receipt> {
    let is_repeat = responses::earlier_receipt(tx, form.id, submission.identity.as_ref())?.is_some();
    let dates = match find_dates(tx, form, slugs) {
        Err(Error::Invalid(_)) if is_repeat => Vec::new(),
        dates => dates?,
    };
    let words = Words::of(submission.language());
    let for_date = |date: Form| {
        let takes_it = fits(form, &date) && date.definition == form.definition;
        (date.id, takes_it.then(|| submission.for_date(Arc::new(date))).flatten())
    };
    let others: Vec<_> = dates.into_iter().map(for_date).collect();
    let lead = responses::submit(tx, submission)?;
    for (date, submission) in others {
        let outcome = match submission.map(|submission| tx.attempt(|tx| responses::submit(tx, submission))) {
            Some(Ok(receipt)) => Ok(receipt.id),
            Some(Err(Error::Conflict(problems))) => {
                Err(problems.0.iter().map(|(_, message)| words.say(message)).collect::<Vec<_>>().join(" "))
            }
            None | Some(Err(Error::Invalid(_) | Error::Forbidden(_))) => Err(words.get("date-asks-more")),
            Some(Err(fault)) => return Err(fault),
        };
        record(tx, lead.id, date, outcome)?;
    }
    Ok(lead)
}

fn find_dates(db: &mut Db, form: &Form, slugs: &[&str]) -> Result<Vec<Form>> {
    let (mut dates, gone) = (Vec::<Form>::new(), || Error::invalid("", say!("date-gone")));
    if slugs.len() > OFFERED || form.series.is_none() {
        return Err(gone());
    }
    for slug in slugs {
        match forms::find_by_slug(db, FormKind::Event, slug).and_then(|id| forms::find(db, id)) {
            Ok(date) if date.id == form.id || dates.iter().any(|known| known.id == date.id) => {}
            Ok(date) if is_shown_with(form, &date) => dates.push(date),
            Ok(_) | Err(Error::NotFound) => return Err(gone()),
            Err(fault) => return Err(fault),
        }
    }
    Ok(dates)
}
