//! The text in a ticket's QR code. It is a hash of the private link, so it proves the reply and cannot open it.

use super::acts::Outcome;
use crate::db::Db;
use crate::forms::{Form, FormId, Status};
use crate::responses::{Response, ResponseId, selection};
use crate::{Result, tokens};

const PREFIX: &str = "ticket:";
/// Over 128 bits.
const PROOF_LENGTH: usize = 22;

/// Only a party that is going to an event has one.
pub fn ticket_of(form: &Form, response: &Response) -> Option<String> {
    let is_due = form.is_event() && !form.settings.cancelled && response.status == Status::Going;
    is_due.then(|| format!("{PREFIX}{}", tokens::link(response.id.0, &proof(response))))
}

/// Whose ticket this is, or why it is none for this event.
pub(super) fn holder(db: &mut Db, form: FormId, ticket: &str) -> Result<Result<Response, Outcome>> {
    let Some((id, claimed)) = ticket.trim().strip_prefix(PREFIX).and_then(tokens::split_link) else {
        return Ok(Err(Outcome::NoTicket));
    };
    let holder = selection::with_ids(db, &[ResponseId(id)])?.pop();
    Ok(match holder.filter(|response| tokens::same(&proof(response), claimed)) {
        Some(response) if response.form == form => Ok(response),
        Some(_) => Err(Outcome::OtherEvent),
        None => Err(Outcome::Unknown),
    })
}

fn proof(response: &Response) -> String {
    tokens::hash(format!("{PREFIX}{}", response.link()))[..PROOF_LENGTH].to_string()
}
