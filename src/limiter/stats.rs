//! What the limiter has decided on this instance, and how its window is doing.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::config::Policy;
use crate::error::Quota;

#[derive(Default)]
pub struct Stats {
    admitted: [AtomicU64; Policy::ALL.len()],
    refused: [AtomicU64; Policy::ALL.len()],
    failed_open: AtomicU64,
    is_failing: AtomicBool,
}

impl Stats {
    pub(super) fn count(&self, policy: Policy, quota: &Quota) {
        let counts = if quota.is_refusal() { &self.refused } else { &self.admitted };
        counts[policy as usize].fetch_add(1, Relaxed);
    }

    pub(super) fn window_failed(&self, checks: usize, cause: &str) {
        self.failed_open.fetch_add(checks as u64, Relaxed);
        if !self.is_failing.swap(true, Relaxed) {
            tracing::error!(cause, "the rate-limit window is failing open; this instance counts alone");
        }
    }

    pub(super) fn window_answered(&self) {
        if self.is_failing.swap(false, Relaxed) {
            tracing::info!(failed_open = self.failed_open.load(Relaxed), "the rate-limit window is back");
        }
    }
}
