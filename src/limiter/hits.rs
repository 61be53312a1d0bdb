//! The sliding-window rule, for hits kept in the database and in memory alike.

use std::time::Duration;

use crate::config::Rule;
use crate::error::Quota;
use crate::moment::Moment;

/// Where a key would stand after a hit of `cost`. `hits` are its live ones, as (expiry, cost), oldest first.
pub fn judge(rule: Rule, hits: impl Iterator<Item = (Moment, u64)> + Clone, cost: u64, now: Moment) -> Quota {
    let mut used = hits.clone().map(|(_, cost)| cost).sum::<u64>() + cost;
    let mut hits = hits;
    if used <= rule.max || cost == 0 {
        let reset = hits.next().map_or(now + rule.window, |(expiry, _)| expiry);
        let remaining = rule.max.saturating_sub(used);
        return Quota { policy: rule.policy, limit: rule.max, remaining, reset, retry_after: Duration::ZERO };
    }
    let makes_room = hits.find(|(_, cost)| {
        used -= cost;
        used <= rule.max
    });
    refusal(rule, makes_room.map_or(now + rule.window, |(expiry, _)| expiry), now)
}

pub fn refusal(rule: Rule, retry_at: Moment, now: Moment) -> Quota {
    Quota { policy: rule.policy, limit: rule.max, remaining: 0, reset: retry_at, retry_after: now.until(retry_at) }
}

/// The one to tell the client: the longest wait, or else the least left.
pub fn tightest(quotas: impl Iterator<Item = Quota>) -> Option<Quota> {
    quotas.max_by_key(|quota| (quota.retry_after, std::cmp::Reverse(quota.remaining)))
}
