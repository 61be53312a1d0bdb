//! Who of a response has arrived. Only people who are going count, so arrivals never exceed the headcount.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Ledger, Response, hooks, queries};
use crate::db::Tx;
use crate::forms::{Form, Status};
use crate::moment::Moment;
use crate::questions::Person;
use crate::{Result, text};

/// One person's check-in. It outlives a withdrawal, so that leaving and rejoining does not renew a used ticket.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub person: u32,
    pub at: Moment,
    /// The door's name, which other doors see.
    pub by: String,
    /// The id of the door's act, which an undo must name.
    pub act: String,
    /// That act also made the reply.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub walked_in: bool,
}

named! {
    /// A filter on parties that are going.
    Attendance {
        /// Someone of the party came.
        Arrived = "arrived",
        /// Nobody of it came.
        NoShow = "no_show",
        /// Someone of it did not come.
        Missing = "missing",
    }
}

/// Checks people in or takes that back. It makes no revision and sends no mail.
pub fn edit_arrivals(
    tx: &mut Tx,
    form: Arc<Form>,
    response: &mut Response,
    edit: impl FnOnce(&mut Vec<Arrival>),
) -> Result<()> {
    let mut ledger = Ledger::open(tx, form)?;
    ledger.tally.arrived -= response.arrived();
    let before = response.arrivals.clone();
    edit(&mut response.arrivals);
    ledger.tally.arrived += response.arrived();
    queries::update(tx, &ledger.form, response)?;
    hooks::arrivals_changed(tx, &ledger, &before, response)?;
    ledger.close(tx)
}

impl Attendance {
    pub fn title(self) -> &'static str {
        match self {
            Self::Arrived => "Came",
            Self::NoShow => "No-shows",
            Self::Missing => "Anyone missing",
        }
    }
}

impl Response {
    pub fn arrival(&self, person: &Person) -> Option<&Arrival> {
        self.check_in_of(person).filter(|_| self.status == Status::Going && person.coming)
    }

    /// The people who have come, each with their check-in.
    pub fn arrived_people(&self) -> impl Iterator<Item = (&Person, &Arrival)> {
        self.reply.people.iter().filter_map(|person| Some((person, self.arrival(person)?)))
    }

    pub fn arrived(&self) -> i64 {
        self.arrived_people().count() as i64
    }

    pub fn first_arrival(&self) -> Option<&Arrival> {
        self.arrived_people().map(|(_, arrival)| arrival).min_by_key(|arrival| arrival.at)
    }

    /// Whether it counts or not.
    fn check_in_of(&self, person: &Person) -> Option<&Arrival> {
        self.arrivals.iter().find(|arrival| arrival.person == person.id)
    }

    /// Takes over the check-ins of a duplicate: by name, and whoever is left over in the order of the party.
    pub(super) fn inherit_arrivals(&mut self, duplicate: &Self) {
        let mut theirs: Vec<_> = duplicate.arrived_people().collect();
        for by_name in [true, false] {
            for person in self.reply.coming() {
                let is_new = self.check_in_of(person).is_none();
                let is_same =
                    |other: &Person| if by_name { text::fold(&other.name) == text::fold(&person.name) } else { is_new };
                let same = theirs.iter().position(|(other, _)| is_same(other)).map(|position| theirs.remove(position));
                if let Some((_, arrival)) = same.filter(|_| is_new) {
                    self.arrivals.push(Arrival { person: person.id, ..arrival.clone() });
                }
            }
        }
    }
}
