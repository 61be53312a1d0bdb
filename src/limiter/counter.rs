//! A sliding window in bounded memory, for one instance.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use super::hits::judge;
use crate::config::Rule;
use crate::error::Quota;
use crate::moment::Moment;

/// Hits within one such part of a window share an entry, which leaves when the last of them does.
/// So a key takes little memory whatever its `max`, and no span of one window admits more than `max`.
const PARTS: u32 = 30;

type Hits = VecDeque<(Moment, u64)>;

pub struct Counter(Cache<u128, Arc<Mutex<Hits>>>);

impl Counter {
    pub fn new(keys: u64) -> Self {
        Self(Cache::builder().max_capacity(keys).eviction_policy(EvictionPolicy::lru()).build())
    }

    /// Counts a hit if it fits.
    pub fn hit(&self, key: u128, rule: Rule, cost: u64, now: Moment) -> Quota {
        self.with_live_hits(key, now, |hits| {
            let quota = judge(rule, hits.iter().copied(), cost, now);
            if !quota.is_refusal() {
                let (expiry, part) = (now + rule.window, rule.window / PARTS);
                match hits.back_mut().filter(|(last, _)| last.floor(part) == expiry.floor(part)) {
                    Some(last) => *last = (expiry, last.1 + cost),
                    None => hits.push_back((expiry, cost)),
                }
            }
            quota
        })
    }

    /// What `hit` would answer.
    pub fn peek(&self, key: u128, rule: Rule, cost: u64, now: Moment) -> Quota {
        self.with_live_hits(key, now, |hits| judge(rule, hits.iter().copied(), cost, now))
    }

    fn with_live_hits(&self, key: u128, now: Moment, decide: impl FnOnce(&mut Hits) -> Quota) -> Quota {
        let entry = self.0.get_with(key, Arc::default);
        let mut hits = entry.lock().unwrap_or_else(PoisonError::into_inner);
        while hits.pop_front_if(|(expiry, _)| *expiry <= now).is_some() {}
        decide(&mut hits)
    }
}
