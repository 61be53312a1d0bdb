//! The floor: what the limiter can refuse from memory, with no database work.

use std::sync::{Arc, Mutex, PoisonError};

use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use super::hits::{refusal, tightest};
use super::{Charge, Check};
use crate::error::Quota;
use crate::moment::Moment;

const KEYS: u64 = 10_000;
/// The newest admitted hits of a key whose repeats pass while it is refused.
pub(super) const MARKS: usize = 32;

/// Only the actor touches it, so looking and then changing does not race.
pub struct Floor(Cache<i64, Arc<Mutex<Key>>>);

#[derive(Default)]
struct Key {
    interval_ends: Moment,
    /// The mark of the hit that started the interval.
    started_by: i64,
    /// Until then the window has no room for a hit of this cost or more.
    full: (Moment, u64),
    marks: Vec<i64>,
}

/// What the window knows of one key after a check.
#[derive(Debug, Default)]
pub struct KeyState {
    pub full_until: Option<Moment>,
    /// Of its live hits, oldest first, or `None` if the window gave no answer.
    pub marks: Option<Vec<i64>>,
}

impl Default for Floor {
    fn default() -> Self {
        // The default policy turns new keys away when the cache is full, which would let them past the floor.
        Self(Cache::builder().max_capacity(KEYS).eviction_policy(EvictionPolicy::lru()).build())
    }
}

impl Floor {
    pub fn keys(&self) -> u64 {
        self.0.entry_count()
    }

    /// Refuses the check, or starts its intervals and says whether it repeats an admitted one.
    pub fn pass(&self, check: &Check, now: Moment) -> Result<bool, Quota> {
        if check.charges.iter().any(|charge| self.with(charge, |key| key.marks.contains(&check.mark))) {
            return Ok(true);
        }
        let refusals = check.charges.iter().filter_map(|charge| {
            let retry_at = self.with(charge, |key| key.retry_at(charge));
            (retry_at > now).then(|| refusal(charge.rule, retry_at, now))
        });
        if let Some(quota) = tightest(refusals) {
            return Err(quota);
        }
        for charge in check.charges.iter().filter(|charge| !charge.rule.min_interval.is_zero()) {
            self.with(charge, |key| {
                (key.interval_ends, key.started_by) = (now + charge.rule.min_interval, check.mark);
                key.remember(check.mark);
            });
        }
        Ok(false)
    }

    /// Takes in the window's answer. A refused hit gives its interval back.
    pub fn learn(&self, check: &Check, admitted: bool, states: Vec<KeyState>) {
        for (charge, state) in check.charges.iter().zip(states) {
            self.with(charge, |key| {
                key.full = (state.full_until.unwrap_or_default(), charge.cost);
                state.marks.iter().flatten().for_each(|mark| key.remember(*mark));
                if admitted {
                    key.remember(check.mark);
                } else {
                    key.marks.retain(|mark| *mark != check.mark);
                    if key.started_by == check.mark {
                        key.interval_ends = Moment::default();
                    }
                }
            });
        }
    }

    fn with<T>(&self, charge: &Charge, action: impl FnOnce(&mut Key) -> T) -> T {
        action(&mut self.0.get_with(charge.key, Arc::default).lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Key {
    fn retry_at(&self, charge: &Charge) -> Moment {
        let (full_until, refused_cost) = self.full;
        if charge.cost >= refused_cost { self.interval_ends.max(full_until) } else { self.interval_ends }
    }

    fn remember(&mut self, mark: i64) {
        if !self.marks.contains(&mark) {
            if self.marks.len() == MARKS {
                self.marks.remove(0);
            }
            self.marks.push(mark);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::config::{Policy, Rule};

    fn check(key: i64, mark: i64) -> Check {
        let rule = Rule {
            policy: Policy::Submit,
            min_interval: Duration::from_secs(2),
            max: 20,
            window: Duration::from_secs(600),
        };
        Check { charges: vec![Charge { rule, key, cost: 1 }], mark }
    }

    fn wait(floor: &Floor, check: &Check, now: i64) -> Option<u128> {
        floor.pass(check, Moment(now)).err().map(|quota| quota.retry_after.as_millis())
    }

    #[test]
    fn a_refused_hit_does_not_restart_the_interval() {
        let floor = Floor::default();
        assert_eq!(wait(&floor, &check(1, 1), 1000), None);
        assert_eq!(wait(&floor, &check(1, 2), 2500), Some(500));
        assert_eq!(wait(&floor, &check(1, 3), 3000), None);
    }

    #[test]
    fn after_a_million_keys_it_holds_ten_thousand_and_still_throttles_a_new_one() {
        let floor = Floor::default();
        for key in 0..1_000_000 {
            floor.learn(&check(key, 1), true, vec![KeyState::default()]);
            assert!(floor.keys() <= KEYS + KEYS / 10, "{} keys after {key}", floor.keys());
        }
        assert!(floor.keys() >= KEYS - KEYS / 10);
        assert_eq!(wait(&floor, &check(-1, 1), 1000), None);
        floor.0.run_pending_tasks();
        assert_eq!(wait(&floor, &check(-1, 2), 1500), Some(1500));
    }

    #[test]
    fn a_full_window_is_remembered_but_lets_a_repeat_through() {
        let floor = Floor::default();
        assert_eq!(wait(&floor, &check(1, 1), 1000), None);
        floor.learn(&check(1, 1), true, vec![KeyState { full_until: Some(Moment(60_000)), marks: Some(vec![7, 1]) }]);
        assert_eq!(wait(&floor, &check(1, 2), 1500), Some(58_500));
        assert_eq!(floor.pass(&check(1, 7), Moment(1500)), Ok(true));
    }

    #[test]
    fn a_hit_that_the_window_refuses_gives_its_interval_back() {
        let floor = Floor::default();
        assert_eq!(wait(&floor, &check(1, 1), 1000), None);
        floor.learn(&check(1, 1), false, vec![KeyState { full_until: Some(Moment(1200)), marks: Some(vec![]) }]);
        assert_eq!(wait(&floor, &check(1, 1), 1100), Some(100));
        assert_eq!(wait(&floor, &check(1, 1), 1200), None);
    }
}
