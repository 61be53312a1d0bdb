//! What a door may know: names, who of them has arrived, and the counts.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Result;
use crate::db::Db;
use crate::forms::{Form, Status, Tally};
use crate::responses::feed::Cursor;
use crate::responses::{Arrival, Response, ResponseId};

/// A thousand parties a request.
const CHUNKS_A_PAGE: usize = 5;

#[derive(Debug, Serialize)]
pub struct Party {
    pub id: ResponseId,
    /// It holds no seats until it is checked in.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    maybe: bool,
    /// The act that added it, for as long as undoing that would delete the reply.
    #[serde(skip_serializing_if = "Option::is_none")]
    walk_in: Option<String>,
    pub(super) people: Vec<Guest>,
}

#[derive(Debug, Serialize)]
pub(super) struct Guest {
    id: u32,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    arrival: Option<Arrival>,
}

/// In people.
#[derive(Debug, Serialize, utoipa::ToSchema)]
pub struct Counts {
    arrived: i64,
    expected: i64,
    /// The seats that a walk-in could take, if there is a capacity.
    free: Option<i64>,
}

/// What a door lacks of the list.
#[derive(Debug, Serialize)]
pub struct ListPage {
    /// `None` takes a party off the list.
    parties: BTreeMap<ResponseId, Option<Party>>,
    cursor: Cursor,
    more: bool,
    counts: Counts,
}

impl Party {
    /// `None` for a party that is not on the list: declined, waitlisted or pending.
    pub(super) fn of(response: &Response) -> Option<Self> {
        let people = response.reply.coming().map(|person| Guest {
            id: person.id,
            name: person.name.clone(),
            arrival: response.arrival(person).cloned(),
        });
        let maybe = response.status == Status::Maybe;
        let added = response.arrived_people().find(|(_, arrival)| arrival.walked_in && response.revision == 0);
        let walk_in = added.map(|(_, arrival)| arrival.act.clone());
        let is_listed = maybe || response.status == Status::Going;
        is_listed.then(|| Self { id: response.id, maybe, walk_in, people: people.collect() })
    }
}

impl Counts {
    pub fn of(db: &mut Db, form: &Form) -> Result<Self> {
        let tally = Tally::of(db, form.id)?;
        let free = form.free_seats(&tally).map(|free| if tally.waitlisted > 0 { 0 } else { free });
        Ok(Self { arrived: tally.arrived, expected: tally.going, free })
    }
}

impl ListPage {
    pub fn after(db: &mut Db, form: &Form, mut cursor: Cursor) -> Result<Self> {
        let (mut parties, mut more) = (BTreeMap::new(), true);
        for _ in 0..CHUNKS_A_PAGE {
            let news = cursor.advance(db, form.id)?;
            parties.extend(news.outdated.into_iter().map(|id| (id, None)));
            parties.extend(news.responses.iter().filter_map(Party::of).map(|party| (party.id, Some(party))));
            more = news.has_more;
            if !more {
                break;
            }
        }
        Ok(Self { parties, cursor, more, counts: Counts::of(db, form)? })
    }
}
