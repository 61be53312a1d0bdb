//! What a door does. It names each act itself, and may send it late or twice without harm.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Counts, Party, queries, tickets, undoing};
use crate::db::{Db, Tx};
use crate::forms::{Form, FormId, Status};
use crate::moment::DAY;
use crate::questions::Person;
use crate::responses::{self, Arrival, Response, ResponseId, selection, walk_in};
use crate::{Error, Result, text};

const SIGNATURE_LENGTH: usize = 40;

#[derive(Debug, Deserialize)]
pub struct Act {
    /// Random, and the same when it is sent again.
    id: String,
    /// Milliseconds since it was done. A span, because a phone's clock may be wrong.
    #[serde(default)]
    ago: u64,
    /// The name that whoever stands at the door gave.
    #[serde(default)]
    signed: String,
    /// Explicit leave to exceed the capacity.
    #[serde(default)]
    overfill: bool,
    #[serde(flatten)]
    deed: Deed,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Deed {
    /// The whole party, unless the ticket has been used.
    Scan {
        ticket: String,
    },
    Arrive {
        party: ResponseId,
        people: Vec<u32>,
    },
    WalkIn {
        name: String,
        size: u32,
    },
    /// Takes back only what the act `of` did, so a late undo cannot cancel another door's check-in.
    Undo {
        of: String,
        party: Option<ResponseId>,
        person: Option<u32>,
    },
}

named!(Outcome {
    CheckedIn = "checked_in",
    WalkedIn = "walked_in",
    Undone = "undone",
    Already = "already",
    Withdrawn = "withdrawn",
    Waitlisted = "waitlisted",
    Pending = "pending",
    OtherEvent = "other_event",
    /// The reply is deleted or has a new link, or those people have left the party.
    Unknown = "unknown",
    NoTicket = "no_ticket",
});

#[derive(Debug, Serialize)]
pub struct Done {
    pub outcome: Outcome,
    /// The party that it concerned, which is off the list if `party` is missing.
    pub id: Option<ResponseId>,
    party: Option<Party>,
    counts: Counts,
}

/// `account` names the host or the helper's link. Too few seats are a conflict, and the act may then come again.
pub fn perform(tx: &mut Tx, form: Arc<Form>, account: &str, act: &Act) -> Result<Done> {
    let arrival = act.arrival(tx, account)?;
    let (outcome, id) = match queries::recall(tx, form.id, &act.id)? {
        Some((outcome, id)) => (outcome, Some(id)),
        None => {
            let (outcome, id) = act.apply(tx, form.clone(), &arrival)?;
            id.map(|id| queries::remember(tx, form.id, &act.id, outcome, id)).transpose()?;
            (outcome, id)
        }
    };
    let party = id.map(|id| find(tx, form.id, id)).transpose()?.flatten().as_ref().and_then(Party::of);
    Ok(Done { outcome, id, party, counts: Counts::of(tx, &form)? })
}

impl Act {
    /// For a caller that does not name its acts.
    pub fn now(deed: Deed, signed: String, overfill: bool) -> Self {
        Self { id: crate::tokens::random(), ago: 0, signed, overfill, deed }
    }

    /// What it would record for a person.
    fn arrival(&self, tx: &Tx, account: &str) -> Result<Arrival> {
        if !(16..=64).contains(&self.id.len()) || !self.id.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Error::invalid("id", "Give each act a random id of 16 to 64 ASCII characters."));
        }
        let signed =
            text::line_within(&self.signed, SIGNATURE_LENGTH).map_err(|cause| Error::invalid("signed", cause))?;
        let by = if signed.is_empty() { account.to_string() } else { format!("{signed} ({account})") };
        let at = tx.now - Duration::from_millis(self.ago).min(DAY * 30);
        Ok(Arrival { person: 0, at, by, act: self.id.clone(), walked_in: matches!(self.deed, Deed::WalkIn { .. }) })
    }

    fn apply(&self, tx: &mut Tx, form: Arc<Form>, arrival: &Arrival) -> Result<(Outcome, Option<ResponseId>)> {
        let author = walk_in::author(&arrival.by);
        let (response, people) = match &self.deed {
            Deed::Undo { of, party, person } => {
                return Ok((Outcome::Undone, undoing::undo(tx, form, of, *party, *person, &author)?));
            }
            Deed::Scan { ticket } => (tickets::holder(tx, form.id, ticket)?, None),
            Deed::Arrive { party, people } => (find(tx, form.id, *party)?.ok_or(Outcome::Unknown), Some(&people[..])),
            Deed::WalkIn { name, size } => {
                let response = walk_in::add(tx, form.clone(), name, *size, &author, self.overfill)?;
                let id = response.id;
                return check_in(tx, form, response, None, arrival).map(|_| (Outcome::WalkedIn, Some(id)));
            }
        };
        let response = match response {
            Ok(response) if !response.reply.people.iter().any(|person| is_meant(people, person)) => {
                return Ok((Outcome::Unknown, None));
            }
            Ok(maybe) if maybe.status == Status::Maybe => {
                walk_in::seat(tx, form.clone(), maybe, &author, self.overfill)?
            }
            Ok(response) => response,
            Err(refusal) => return Ok((refusal, None)),
        };
        let id = response.id;
        Ok((check_in(tx, form, response, people, arrival)?, Some(id)))
    }
}

/// `people` are those ticked by name. With none, it is a ticket, which admits the whole party once.
fn check_in(
    tx: &mut Tx,
    form: Arc<Form>,
    mut response: Response,
    people: Option<&[u32]>,
    arrival: &Arrival,
) -> Result<Outcome> {
    let meant = response.reply.coming().filter(|person| is_meant(people, person));
    let meant: Vec<_> = meant.collect();
    let new = meant.iter().filter(|person| response.arrival(person).is_none());
    let new: Vec<_> = new.map(|person| Arrival { person: person.id, ..arrival.clone() }).collect();
    match response.status {
        Status::Declined => return Ok(Outcome::Withdrawn),
        Status::Waitlisted => return Ok(Outcome::Waitlisted),
        Status::Pending => return Ok(Outcome::Pending),
        _ if meant.is_empty() => return Ok(Outcome::Unknown),
        _ if new.is_empty() || (people.is_none() && response.arrived() > 0) => return Ok(Outcome::Already),
        Status::Going | Status::Maybe => {}
    }
    responses::edit_arrivals(tx, form, &mut response, |arrivals| arrivals.extend(new)).map(|()| Outcome::CheckedIn)
}

fn is_meant(people: Option<&[u32]>, person: &Person) -> bool {
    people.is_none_or(|people| people.contains(&person.id))
}

pub(super) fn find(db: &mut Db, form: FormId, id: ResponseId) -> Result<Option<Response>> {
    Ok(selection::with_ids(db, &[id])?.pop().filter(|response| response.form == form))
}
