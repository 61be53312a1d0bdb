//! Takes check-ins back, along with the reply or the seats that they brought.

use std::sync::Arc;

use super::acts::{Outcome, find};
use super::queries;
use crate::db::Tx;
use crate::forms::Form;
use crate::responses::{self, Arrival, Author, Response, ResponseId, walk_in};
use crate::{Result, text};

/// Takes back a party's check-ins, or one person's, whichever door made them.
pub fn take_back(tx: &mut Tx, form: Arc<Form>, account: &str, party: ResponseId, person: Option<u32>) -> Result<()> {
    let response = responses::find(tx, form.id, party)?;
    strike(tx, form, response, None, person, &walk_in::author(account))
}

/// Undoing a whole walk-in deletes its reply, unless a host has edited that since.
pub(super) fn undo(
    tx: &mut Tx,
    form: Arc<Form>,
    of: &str,
    party: Option<ResponseId>,
    person: Option<u32>,
    author: &Author,
) -> Result<Option<ResponseId>> {
    let earlier = queries::recall(tx, form.id, &text::line(of))?;
    let Some(id) = party.or(earlier.map(|(_, id)| id)) else { return Ok(None) };
    let Some(response) = find(tx, form.id, id)? else { return Ok(None) };
    if earlier == Some((Outcome::WalkedIn, id)) && person.is_none() && response.revision == 0 {
        responses::delete(tx, form, id)?;
    } else {
        strike(tx, form, response, Some(of), person, author)?;
    }
    Ok(Some(id))
}

/// A party that said maybe gives its seats back with its last check-in.
fn strike(
    tx: &mut Tx,
    form: Arc<Form>,
    mut response: Response,
    act: Option<&str>,
    person: Option<u32>,
    author: &Author,
) -> Result<()> {
    let stays = |arrival: &Arrival| {
        act.is_some_and(|act| act != arrival.act) || person.is_some_and(|person| person != arrival.person)
    };
    let was_here = response.arrived() > 0;
    responses::edit_arrivals(tx, form.clone(), &mut response, |arrivals| arrivals.retain(stays))?;
    if was_here && response.arrived() == 0 { walk_in::unseat(tx, form, &response, author) } else { Ok(()) }
}
