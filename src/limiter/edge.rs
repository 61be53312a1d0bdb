//! The first layer: every request is counted here, in memory, before it is read or the database is asked.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, PoisonError, RwLock};

use ipnet::IpNet;

use super::address::ClientAddress;
use super::counter::Counter;
use super::stats::Stats;
use crate::config::Rule;
use crate::error::Quota;
use crate::moment::Moment;

const KEYS: usize = 28_000;

named! {
    /// What an admin has said of a range of addresses.
    Standing { Allowed = "allowed", Blocked = "blocked" }
}

pub struct Edge {
    counter: Counter,
    hasher: RandomState,
    /// Narrowest first, so that the first match decides.
    ranges: RwLock<Vec<(IpNet, Standing)>>,
    stats: Arc<Stats>,
}

impl Edge {
    pub(super) fn new(stats: Arc<Stats>) -> Self {
        Self { counter: Counter::new(KEYS), hasher: RandomState::new(), ranges: RwLock::default(), stats }
    }

    pub fn hit(&self, rule: Rule, key: impl Hash) -> Quota {
        let quota = self.counter.hit(self.hasher.hash_one((rule.policy, key)) as i64, rule, 1, Moment::now());
        self.stats.count(rule.policy, quota.is_refusal());
        quota
    }

    pub fn standing(&self, address: ClientAddress) -> Option<Standing> {
        let ranges = self.ranges.read().unwrap_or_else(PoisonError::into_inner);
        ranges.iter().find(|(range, _)| range.contains(&address.0)).map(|(_, standing)| *standing)
    }

    pub fn allows(&self, address: ClientAddress) -> bool {
        self.standing(address) == Some(Standing::Allowed)
    }

    pub fn set_ranges(&self, mut ranges: Vec<(IpNet, Standing)>) {
        ranges.sort_by_key(|(range, _)| std::cmp::Reverse(range.prefix_len()));
        *self.ranges.write().unwrap_or_else(PoisonError::into_inner) = ranges;
    }
}
