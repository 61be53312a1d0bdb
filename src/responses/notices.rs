//! Who is told of a change to a response. The jobs commit with the change.

use super::{Approval, Author, Ledger, Response};
use crate::Result;
use crate::db::Tx;
use crate::forms::{Notify, Status};
use crate::moment::DAY;
use crate::outbox::{Job, Notice};

pub fn enqueue(
    tx: &mut Tx,
    ledger: &mut Ledger,
    before: Option<&Response>,
    after: &Response,
    author: &Author,
) -> Result<()> {
    if let Some(notice) = for_guest(before, after, author) {
        after.job(notice).enqueue(tx)?;
    }
    match ledger.form.settings.notify {
        _ if *author != Author::Guest || tx.config.mail.is_none() => Ok(()),
        Notify::Each => Job { recipient: None, ..after.job(Notice::NewReply) }.enqueue(tx),
        // The first change after a digest starts the next one's day.
        Notify::Digest if ledger.tally.digest_due <= tx.now => {
            ledger.tally.digest_due = tx.now + DAY;
            Job::new(Notice::Digest { since: tx.now }, Some(after.form), None).enqueue_for(tx, ledger.tally.digest_due)
        }
        Notify::Digest | Notify::Nothing => Ok(()),
    }
}

fn for_guest(before: Option<&Response>, after: &Response, author: &Author) -> Option<Notice> {
    let is_news = before.is_none_or(|before| before.status != after.status || before.reply.email != after.reply.email);
    match (author, before.map(|before| before.status), after.status) {
        (Author::Guest, ..) => is_news.then_some(Notice::Confirmation),
        (_, Some(Status::Waitlisted), Status::Going) => Some(Notice::Promoted),
        (_, Some(Status::Pending), Status::Going | Status::Waitlisted) => Some(Notice::Approved),
        (_, Some(Status::Pending), Status::Declined) if after.approval == Approval::Refused => Some(Notice::Refused),
        _ => None,
    }
}
