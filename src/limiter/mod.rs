//! Rate limiting: the edge in memory, and the limiter actor with its moka floor and its Diesel sliding window.

mod actor;
pub mod address;
mod counter;
pub mod edge;
pub mod floor;
mod hits;
pub mod stats;
pub mod window;

use std::sync::Arc;

use actix::{Actor, Addr, Arbiter};
use tokio::sync::{Semaphore, oneshot};

use crate::config::{Config, Policy, Rule};
use crate::error::Quota;
use crate::tokens::{self, Signer};
use crate::{Error, Result};
use actor::{Ask, LimiterActor};
use edge::Edge;
pub use hits::refusal;
use stats::Stats;

/// Each check is answered within `store_timeout`, so a request waits here only briefly.
const CHECKS_AT_ONCE: usize = 4096;

/// What one request takes from one key's allowance.
#[derive(Debug, Clone, Copy)]
pub struct Charge {
    pub rule: Rule,
    /// A keyed hash, so that the window's log holds no address or name.
    pub key: i64,
    pub cost: u64,
}

/// The charges of one request, which are made all or none.
#[derive(Debug, Clone)]
pub struct Check {
    pub charges: Vec<Charge>,
    /// A check with the mark of an admitted one is its repeat, and passes uncharged.
    pub mark: i64,
}

#[derive(Clone)]
pub struct Limiter {
    actor: Addr<LimiterActor>,
    places: Arc<Semaphore>,
    config: Arc<Config>,
    signer: Signer,
    pub stats: Arc<Stats>,
    pub edge: Arc<Edge>,
}

impl Limiter {
    pub fn start(config: Arc<Config>, signer: Signer) -> Self {
        let stats = Arc::new(Stats::default());
        let (settings, counts) = (config.clone(), stats.clone());
        let actor = LimiterActor::start_in_arbiter(&Arbiter::new().handle(), |context| {
            LimiterActor::new(settings, counts, context)
        });
        let edge = Arc::new(Edge::new(stats.clone()));
        Self { actor, places: Arc::new(Semaphore::new(CHECKS_AT_ONCE)), config, signer, stats, edge }
    }

    /// One hit on the key that `parts` make up.
    pub fn charge(&self, policy: Policy, parts: &[&[u8]]) -> Charge {
        let key = tokens::short(&self.signer.digest(policy.name(), parts));
        Charge { rule: self.config.limits.rule(policy), key, cost: 1 }
    }

    pub async fn hit(&self, policy: Policy, parts: &[&[u8]]) -> Result<Quota> {
        self.check(vec![self.charge(policy, parts)], None).await
    }

    /// Admits or refuses a request. `identity` is the same for a request and its repeats.
    pub async fn check(&self, charges: Vec<Charge>, identity: Option<&[&[u8]]>) -> Result<Quota> {
        let mark = identity.map_or_else(rand::random, |parts| tokens::short(&self.signer.digest("repeat", parts)));
        let place = self.places.clone().acquire_owned().await.map_err(Error::internal)?;
        let (answer, quota) = oneshot::channel();
        self.actor.do_send(Ask { check: Check { charges, mark }, answer, _place: place });
        quota.await.map_err(|_| Error::Unavailable)?.admitted()
    }

    pub fn is_running(&self) -> bool {
        self.actor.connected()
    }
}
