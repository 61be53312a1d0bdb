//! What a unit of work is given.

use std::ops::{Deref, DerefMut};

use super::{Db, Topic};
use crate::config::Config;
use crate::moment::Moment;

/// A transaction that has the database to itself: no other write runs meanwhile, on any instance.
pub struct Tx<'a> {
    pub(super) db: &'a mut Db,
    pub(super) touched: Vec<Topic>,
    pub now: Moment,
    pub config: &'a Config,
}

impl Tx<'_> {
    /// Runs a part of a unit that may fail alone, leaving none of its writes behind.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> crate::Result<T>) -> crate::Result<T> {
        self.execute("SAVEPOINT attempt")?;
        let outcome = work(self);
        self.execute(if outcome.is_ok() { "RELEASE attempt" } else { "ROLLBACK TO attempt; RELEASE attempt" })?;
        outcome
    }

    /// Outdates what this instance has cached about `topic`, once the transaction commits.
    pub fn touch(&mut self, topic: Topic) {
        if self.touched.last() != Some(&topic) {
            self.touched.push(topic);
        }
    }
}

impl Deref for Tx<'_> {
    type Target = Db;

    fn deref(&self) -> &Db {
        self.db
    }
}

impl DerefMut for Tx<'_> {
    fn deref_mut(&mut self) -> &mut Db {
        self.db
    }
}
