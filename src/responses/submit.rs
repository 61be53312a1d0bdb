//! Takes a new reply.

use super::submission::Identity;
use super::{Ledger, Receipt, Response, Submission, amend, find_own, queries, seats};
use crate::db::{Db, Tx};
use crate::forms::FormId;
use crate::{Error, Result, tokens, uploads};

/// Stores the reply with its seats, places and files. A repeat gets the first one's receipt, and stores nothing.
pub fn submit(tx: &mut Tx, mut submission: Submission) -> Result<Receipt> {
    let identity = submission.identity.take();
    if let Some(receipt) = earlier_receipt(tx, submission.form.id, identity.as_ref())? {
        return Ok(receipt);
    }
    let sender = &submission.sender;
    // One invitation or proved address has one reply, however often and by whichever way it comes.
    if let Some(own) = find_own(tx, submission.form.id, sender.invitation.as_ref(), sender.verified.as_ref())? {
        return amend(tx, own.id, submission);
    }
    let mut ledger = Ledger::open(tx, submission.form.clone())?;
    let form = ledger.form.clone();
    if sender.is_guest() {
        sender.check_access(&form)?;
        form.openness_with(&ledger.tally, tx.now).check()?;
        if ledger.tally.responses as u64 >= tx.config.guards.responses_per_form {
            return Err(Error::conflict(say!("replies-complete")));
        }
    }
    let (mut reply, attending, sender) = submission.reply_under(&form, None)?;
    reply.people.iter_mut().zip(0..).for_each(|(person, id)| person.id = id);
    let mut response = Response {
        form: form.id,
        version: form.version,
        secret: tokens::random(),
        reply,
        digest: identity.as_ref().map_or(0, |identity| identity.digest),
        submission: identity.map(|identity| identity.submission),
        created_at: tx.now,
        ..Response::default()
    };
    sender.vouch_for(&mut response, None);
    response.status = seats::place(tx, &ledger, None, &response, attending, sender.overrides)?;
    ledger.add(tx, &mut response, &sender.author, sender.overrides)?;
    uploads::claim(tx, &form, response.id.0, &response.reply)?;
    ledger.close(tx)?;
    Ok(response.receipt())
}

pub fn earlier_receipt(db: &mut Db, form: FormId, identity: Option<&Identity>) -> Result<Option<Receipt>> {
    let Some(identity) = identity else { return Ok(None) };
    let id = queries::find_submitted(db, form, &identity.submission, identity.digest)?;
    id.map(|id| Ok(queries::find(db, form, id)?.receipt())).transpose()
}
