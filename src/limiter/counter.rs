//! A sliding window in bounded memory, for one instance.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use super::hits::judge;
use crate::config::Rule;
use crate::error::Quota;
use crate::moment::Moment;

/// Hits within one such part of a window share an entry, which leaves when the last of them does.
/// So a key takes little memory whatever its `max`, and no span of one window admits more than `max`.
const PARTS: u32 = 30;
const SHARDS: usize = 16;

type Hits = VecDeque<(Moment, u64)>;

/// Every request passes through one, so it is plain maps: a cache's bookkeeping would cost more than the counting.
pub struct Counter {
    shards: [Mutex<Generations>; SHARDS],
    generation_size: usize,
}

/// A key in use moves to `young`. When that is full, the keys that were not used meanwhile are forgotten.
#[derive(Default)]
struct Generations {
    young: HashMap<i64, Hits>,
    old: HashMap<i64, Hits>,
}

impl Counter {
    pub fn new(keys: usize) -> Self {
        Self { shards: Default::default(), generation_size: keys / SHARDS / 2 }
    }

    /// Counts a hit if it fits.
    pub fn hit(&self, key: i64, rule: Rule, cost: u64, now: Moment) -> Quota {
        self.with_live_hits(key, now, |hits| {
            let quota = judge(rule, hits.iter().copied(), cost, now);
            if !quota.is_refusal() {
                let (expiry, part) = (now + rule.window, rule.window / PARTS);
                match hits.back_mut().filter(|(last, _)| last.floor(part) >= expiry.floor(part)) {
                    Some(last) => *last = (expiry.max(last.0), last.1 + cost),
                    None => hits.push_back((expiry, cost)),
                }
            }
            quota
        })
    }

    /// What `hit` would answer.
    pub fn peek(&self, key: i64, rule: Rule, cost: u64, now: Moment) -> Quota {
        self.with_live_hits(key, now, |hits| judge(rule, hits.iter().copied(), cost, now))
    }

    fn with_live_hits(&self, key: i64, now: Moment, decide: impl FnOnce(&mut Hits) -> Quota) -> Quota {
        let mut shard = self.shards[key as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        let Generations { young, old } = &mut *shard;
        if young.len() >= self.generation_size {
            std::mem::swap(young, old);
            let kept = young.remove_entry(&key);
            young.clear();
            young.extend(kept);
        }
        let hits = young.entry(key).or_insert_with(|| old.remove(&key).unwrap_or_default());
        while hits.pop_front_if(|(expiry, _)| *expiry <= now).is_some() {}
        decide(hits)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::config::Policy;

    const RULE: Rule =
        Rule { policy: Policy::Edge, min_interval: Duration::ZERO, max: 3, window: Duration::from_secs(30) };

    #[test]
    fn a_busy_key_stays_counted_while_others_come_and_go_in_bounded_memory() {
        let counter = Counter::new(1000);
        let mut admitted = 0;
        for key in 1..50_000 {
            assert!(!counter.hit(key, RULE, 1, Moment(0)).is_refusal());
            admitted += u64::from(key % 100 == 0 && !counter.hit(0, RULE, 1, Moment(0)).is_refusal());
        }
        let held = counter.shards.iter().map(|shard| shard.lock().unwrap());
        assert!(held.map(|shard| shard.young.len() + shard.old.len()).sum::<usize>() <= 1000);
        assert_eq!(admitted, RULE.max);
    }

    #[test]
    fn no_span_of_one_window_admits_more_than_max_and_a_retry_passes() {
        let (counter, mut now, mut admitted) = (Counter::new(1000), Moment(0), Vec::new());
        for step in 0..2000 {
            now = Moment(now.0 + step * 7919 % 9000);
            let quota = counter.hit(1, RULE, 1, now);
            if quota.is_refusal() {
                now = now + quota.retry_after;
                assert!(!counter.hit(1, RULE, 1, now).is_refusal());
            }
            admitted.push(now);
        }
        assert!(admitted.windows(4).all(|four| four[0].until(four[3]) >= RULE.window));
    }
}
