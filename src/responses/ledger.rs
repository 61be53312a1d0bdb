//! Every change to a response goes through a ledger, which keeps the counts, places and waitlist in step with it.

use std::sync::Arc;

use super::{Author, Response, hooks, notices, places, queries, revisions};
use crate::Result;
use crate::db::Tx;
use crate::forms::{self, Form, Status, Tally};

#[must_use = "a ledger must be closed"]
pub struct Ledger {
    /// As the transaction sees it, whatever a cache said.
    pub form: Arc<Form>,
    pub tally: Tally,
    may_have_freed_seats: bool,
}

impl Ledger {
    pub fn open(tx: &mut Tx, form: Arc<Form>) -> Result<Self> {
        let tally = Tally::of(tx, form.id)?;
        Ok(Self { form: forms::refresh(tx, form, &tally)?, tally, may_have_freed_seats: false })
    }

    pub(super) fn add(&mut self, tx: &mut Tx, response: &mut Response, author: &Author, overrides: bool) -> Result<()> {
        places::exchange(tx, &self.form, None, Some(response), overrides)?;
        self.enter(tx, response);
        response.id = queries::insert(tx, &self.form, response)?;
        hooks::changed(tx, self, None, response)?;
        notices::enqueue(tx, self, None, response, author)
    }

    /// Keeps `before` as a revision.
    pub(super) fn replace(
        &mut self,
        tx: &mut Tx,
        before: &Response,
        after: &mut Response,
        author: &Author,
        overrides: bool,
    ) -> Result<()> {
        if before == after {
            return Ok(());
        }
        places::exchange(tx, &self.form, Some(before), Some(after), overrides)?;
        self.strike(before);
        self.enter(tx, after);
        after.revision += 1;
        revisions::keep(tx, before, author)?;
        queries::update(tx, &self.form, after)?;
        hooks::changed(tx, self, Some(before), after)?;
        notices::enqueue(tx, self, Some(before), after, author)
    }

    pub(super) fn remove(&mut self, tx: &mut Tx, response: &Response) -> Result<()> {
        places::exchange(tx, &self.form, Some(response), None, false)?;
        self.strike(response);
        hooks::deleted(tx, self, response)?;
        queries::delete(tx, response)
    }

    fn enter(&mut self, tx: &Tx, response: &mut Response) {
        self.tally.responses += 1;
        *self.tally.people_mut(response.status) += response.reply.party();
        self.tally.arrived += response.arrived();
        response.updated_at = tx.now;
        response.turn = (response.status == Status::Waitlisted).then(|| {
            response.turn.unwrap_or_else(|| {
                self.tally.last_turn += 1;
                self.tally.last_turn
            })
        });
    }

    fn strike(&mut self, response: &Response) {
        self.tally.responses -= 1;
        *self.tally.people_mut(response.status) -= response.reply.party();
        self.tally.arrived -= response.arrived();
        self.may_have_freed_seats = true;
    }

    /// Gives freed seats to waiting parties, and saves the counts.
    pub fn close(mut self, tx: &mut Tx) -> Result<()> {
        if self.may_have_freed_seats {
            self.promote(tx)?;
        }
        self.tally.save(tx)
    }

    /// Seats waiting parties strictly in order, until the next does not fit.
    pub fn promote(&mut self, tx: &mut Tx) -> Result<()> {
        let capacity = self.form.settings.capacity.map_or(i64::MAX, i64::from);
        while self.tally.waitlisted > 0
            && let Some((id, party)) = queries::next_waiting(tx, self.form.id, capacity)?
            && party <= capacity - self.tally.going
        {
            let waiting = queries::find(tx, self.form.id, id)?;
            self.replace(
                tx,
                &waiting,
                &mut Response { status: Status::Going, ..waiting.clone() },
                &Author::Waitlist,
                false,
            )?;
        }
        Ok(())
    }
}
