//! The persistence actor. It commits whatever is waiting as one group, each unit of work under its own savepoint,
//! and answers only when the commit is durable. It knows no feature.

use std::sync::Arc;

use actix::prelude::*;
use tokio::sync::OwnedSemaphorePermit;

use super::cache::Changes;
use super::{Db, Role, Tx};
use crate::Result;
use crate::config::Config;
use crate::moment::Moment;

pub struct PersistenceActor {
    config: Arc<Config>,
    changes: Arc<Changes>,
    connection: Option<Db>,
    waiting: Vec<Unit>,
}

/// Dropping a unit, or its `Outcome`, tells the caller that nothing was stored.
pub struct Unit {
    pub work: Box<dyn FnOnce(&mut Tx) -> Outcome + Send>,
    /// An actix mailbox gives no backpressure, so each unit carries its place in the queue.
    pub _place: OwnedSemaphorePermit,
}

pub struct Outcome {
    pub succeeded: bool,
    pub answer: Box<dyn FnOnce()>,
}

/// Runs once the mailbox is empty, so a lone write waits for no timer.
struct Commit;

/// Answered after every earlier unit.
pub struct Drain;

impl PersistenceActor {
    pub fn new(config: Arc<Config>, changes: Arc<Changes>) -> Self {
        Self { config, changes, connection: None, waiting: Vec::new() }
    }

    fn commit_waiting(&mut self) {
        let group = std::mem::take(&mut self.waiting);
        let units = group.len();
        if units > 0
            && let Err(cause) = self.commit(group)
        {
            tracing::error!(%cause, units, "a group of writes was not stored");
        }
    }

    fn commit(&mut self, group: Vec<Unit>) -> Result<()> {
        let mut db = Db::resume(&mut self.connection, &self.config.database, Role::Writer)?;
        let mut tx = Tx { db: &mut db, touched: Vec::new(), now: Moment::now(), config: &self.config };
        let mut answers = Vec::with_capacity(group.len());
        tx.execute("SAVEPOINT unit")?;
        for unit in group {
            let outcome = (unit.work)(&mut tx);
            tx.execute(if outcome.succeeded { "RELEASE unit; SAVEPOINT unit" } else { "ROLLBACK TO unit" })?;
            // A refusal waits for the commit too: it may rest on an earlier unit's writes.
            answers.push((outcome.answer, unit._place));
        }
        tx.commit()?;
        self.changes.publish(&tx.touched);
        self.connection = Some(db);
        for (answer, place) in answers {
            drop(place);
            answer();
        }
        Ok(())
    }
}

impl Actor for PersistenceActor {
    type Context = Context<Self>;
}

impl Message for Unit {
    type Result = ();
}

impl Handler<Unit> for PersistenceActor {
    type Result = ();

    fn handle(&mut self, unit: Unit, context: &mut Context<Self>) {
        if self.waiting.is_empty() {
            context.notify(Commit);
        }
        self.waiting.push(unit);
    }
}

impl Message for Commit {
    type Result = ();
}

impl Handler<Commit> for PersistenceActor {
    type Result = ();

    fn handle(&mut self, _: Commit, _: &mut Context<Self>) {
        self.commit_waiting();
    }
}

impl Message for Drain {
    type Result = ();
}

impl Handler<Drain> for PersistenceActor {
    type Result = ();

    fn handle(&mut self, _: Drain, _: &mut Context<Self>) {
        self.commit_waiting();
        // Closing the last connection folds SQLite's log into the main file.
        self.connection = None;
    }
}
