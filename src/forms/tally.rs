//! A form's running counts. Every write keeps them equal to a recount.

use diesel::prelude::*;

use super::FormId;
use crate::db::schema::tallies;
use crate::db::{Db, Tx};
use crate::{Error, Result};

named! {
    /// Only `Going` holds seats. Every reply to a standalone form is `Going`.
    Status { Going = "going", Maybe = "maybe", Declined = "declined", Waitlisted = "waitlisted", Pending = "pending" }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Queryable, Insertable, AsChangeset, Identifiable)]
#[diesel(table_name = tallies, primary_key(form_id))]
pub struct Tally {
    pub form_id: FormId,
    /// The form's revision, read here so that one query tells a write whether its cached form is current.
    pub revision: i64,
    pub responses: i64,
    pub going: i64,
    pub maybe: i64,
    pub declined: i64,
    pub waitlisted: i64,
    pub pending: i64,
    pub last_turn: i64,
    /// When the owner's next digest leaves.
    pub digest_due: crate::moment::Moment,
    /// How many of those who are going have been checked in.
    pub arrived: i64,
    /// A webhook may want to hear of this form. Without one, a reply does not look for any.
    pub hooked: bool,
}

impl Tally {
    pub fn of(db: &mut Db, form: FormId) -> Result<Self> {
        sql!(db, |c| tallies::table.find(form).get_result(c)).optional()?.ok_or(Error::NotFound)
    }

    pub fn save(&self, tx: &mut Tx) -> Result<()> {
        sql!(tx, |c| diesel::update(self).set(self).execute(c))?;
        tx.touch(self.form_id.topic());
        Ok(())
    }

    pub fn people(mut self, status: Status) -> i64 {
        *self.people_mut(status)
    }

    pub fn people_mut(&mut self, status: Status) -> &mut i64 {
        match status {
            Status::Going => &mut self.going,
            Status::Maybe => &mut self.maybe,
            Status::Declined => &mut self.declined,
            Status::Waitlisted => &mut self.waitlisted,
            Status::Pending => &mut self.pending,
        }
    }
}

impl Status {
    /// Its name on hosts' pages.
    pub fn title(self) -> &'static str {
        match self {
            Self::Going => "Going",
            Self::Maybe => "Maybe",
            Self::Declined => "Declined",
            Self::Waitlisted => "Waitlisted",
            Self::Pending => "Pending",
        }
    }
}
