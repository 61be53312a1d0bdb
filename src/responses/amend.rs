//! Changes a reply from its form.

use super::carry_over::carry_over;
use super::{Ledger, Receipt, Response, ResponseId, Submission, queries, seats};
use crate::db::Tx;
use crate::forms::{Openness, Status};
use crate::questions::{Answers, Attending, Reply};
use crate::{Error, Result, uploads};

/// Once replies have closed, a guest can only decline or bring fewer people.
pub fn amend(tx: &mut Tx, id: ResponseId, submission: Submission) -> Result<Receipt> {
    let mut ledger = Ledger::open(tx, submission.form.clone())?;
    let form = ledger.form.clone();
    let before = queries::find(tx, form.id, id)?;
    let is_repeat = submission.identity.as_ref().is_some_and(|identity| before.was_last_changed_by(identity));
    if !submission.sender.is_guest()
        && !is_repeat
        && submission.seen_revision().is_some_and(|seen| seen != before.revision)
    {
        return Err(Error::conflict(
            "This reply changed while you had it open, so your edit is not saved. Look at it in its history, or save again to replace it.",
        ));
    }
    let last_edit = submission.identity.as_ref().map_or(0, |identity| identity.mark());
    let (mut reply, attending, sender) = submission.reply_under(&form, Some(&before))?;
    carry_over(&before, &mut reply, &form.definition);
    if sender.is_guest() && form.openness(tx.now) != Openness::Open && !only_shrinks(&before, &reply, attending) {
        return Err(Error::conflict(say!("closed-to-changes")));
    }
    if sender.is_guest() && !form.is_event() && before.status == Status::Declined {
        form.openness_with(&ledger.tally, tx.now).check()?;
    }
    // A host who corrects a name has not heard the guest confirm their answers under today's labels.
    let version = if !sender.is_guest() && reply.all_answers().eq(before.reply.all_answers()) {
        before.version
    } else {
        form.version
    };
    let mut after = Response { reply, version, ..before.clone() };
    sender.vouch_for(&mut after, Some(&before));
    after.status = seats::place(tx, &ledger, Some(&before), &after, attending, sender.overrides)?;
    if after != before {
        after.last_edit = last_edit;
    }
    ledger.replace(tx, &before, &mut after, &sender.author, sender.overrides)?;
    uploads::claim(tx, &form, id.0, &after.reply)?;
    ledger.close(tx)?;
    // Closing may have seated this very party.
    Ok(queries::find(tx, form.id, id)?.receipt())
}

fn only_shrinks(before: &Response, reply: &Reply, attending: Attending) -> bool {
    let is_within =
        |answers: &Answers, earlier: &Answers| answers.iter().all(|(key, answer)| earlier.get(key) == Some(answer));
    let was_coming = |person: &crate::questions::Person| {
        before.reply.coming().any(|known| {
            known.id == person.id && known.name == person.name && is_within(&person.answers, &known.answers)
        })
    };
    let is_no_surer = attending == before.attending() || attending == Attending::Maybe;
    attending == Attending::No
        || (is_no_surer && reply.coming().all(was_coming) && is_within(&reply.answers, &before.reply.answers))
}
