//! The handle through which the rest of the program reads and writes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use actix::{Actor, Addr, Arbiter};
use tokio::sync::{Semaphore, oneshot};

use super::actor::{Drain, Outcome, PersistenceActor, Unit};
use super::cache::Changes;
use super::pool::{self, Pool};
use super::{Db, Tx};
use crate::config::Config;
use crate::{Error, Result};

#[derive(Clone)]
pub struct Store {
    actor: Addr<PersistenceActor>,
    queue: Arc<Semaphore>,
    readers: Pool,
    pub(super) changes: Arc<Changes>,
}

impl Store {
    /// Starts the actor on a thread of its own, which it blocks while it commits.
    pub fn start(config: Arc<Config>) -> Self {
        let changes = Arc::new(Changes::default());
        let (readers, queue) = (pool::open(&config.database), Arc::new(Semaphore::new(config.write_queue)));
        let published = changes.clone();
        let actor =
            PersistenceActor::start_in_arbiter(&Arbiter::new().handle(), |_| PersistenceActor::new(config, published));
        Self { actor, queue, readers, changes }
    }

    /// Runs `work` in a transaction, and returns once that is durable. If it fails or panics, it alone is undone.
    /// It runs even if the caller stops waiting.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let place = self.queue.clone().try_acquire_owned().map_err(|_| Error::Unavailable)?;
        let (sender, receiver) = oneshot::channel();
        let rider = super::rider::next();
        let work = Box::new(move |tx: &mut Tx| {
            let unit = || work(tx).and_then(|value| rider.map_or(Ok(()), |rider| rider(tx)).map(|()| value));
            let result =
                catch_unwind(AssertUnwindSafe(unit)).unwrap_or_else(|_| Err(Error::internal("a write panicked")));
            Outcome { succeeded: result.is_ok(), answer: Box::new(move || drop(sender.send(result))) }
        });
        self.actor.do_send(Unit { work, _place: place });
        receiver.await.map_err(|_| Error::Unavailable)?
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        tokio::task::spawn_blocking(move || store.read_blocking(query)).await?
    }

    pub fn read_blocking<T>(&self, query: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let mut db = self.readers.get().map_err(|cause| {
            tracing::error!(%cause, "no database connection");
            Error::Unavailable
        })?;
        query(&mut db)
    }

    /// Refuses further writes, and waits for those already taken.
    pub async fn drain(&self) -> Result<()> {
        self.queue.close();
        self.actor.send(Drain).await.map_err(Error::internal)
    }

    pub fn is_running(&self) -> bool {
        self.actor.connected()
    }
}
