//! What the limits have decided on this instance, and how its window is doing. None of it is stored, so that
//! a flood writes nothing.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, MutexGuard, PoisonError};

use ipnet::IpNet;

use super::address::ClientAddress;
use crate::config::Policy;
use crate::moment::{DAY, HOUR, MINUTE, Moment};

const NOISY_ADDRESSES: usize = 8;

#[derive(Default)]
pub struct Stats {
    /// Admitted and refused since they were last moved to `minutes`.
    fresh: [[AtomicU64; 2]; Policy::ALL.len()],
    minutes: Mutex<VecDeque<Minute>>,
    is_failing: AtomicBool,
    faults: Mutex<Faults>,
    noisy: Mutex<Vec<Noisy>>,
    /// The latest private peer to forward a request without being trusted, and how many it has forwarded.
    forwarder: Mutex<Option<(IpAddr, u64)>>,
}

#[derive(Debug, Default, Clone, Copy)]
pub struct Counts {
    pub admitted: u64,
    pub refused: u64,
}

#[derive(Clone)]
pub struct Minute {
    pub start: Moment,
    pub counts: [Counts; Policy::ALL.len()],
}

#[derive(Default, Clone)]
pub struct Faults {
    /// Checks that were answered without the window.
    pub checks: u64,
    pub latest: Option<(Moment, String)>,
}

#[derive(Clone)]
pub struct Noisy {
    pub range: IpNet,
    pub refused: u64,
    pub last_at: Moment,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Stats {
    pub(super) fn count(&self, policy: Policy, is_refused: bool) {
        self.fresh[policy as usize][usize::from(is_refused)].fetch_add(1, Relaxed);
    }

    /// The minutes from the one that holds `start` until now. A day of them is kept.
    pub fn since(&self, start: Moment, now: Moment) -> Vec<Minute> {
        let mut minutes = lock(&self.minutes);
        while minutes.pop_front_if(|minute| minute.start + DAY < now).is_some() {}
        if minutes.back().is_none_or(|last| last.start < now.floor(MINUTE)) {
            minutes.push_back(Minute { start: now.floor(MINUTE), counts: Default::default() });
        }
        for (counts, [admitted, refused]) in
            minutes.back_mut().into_iter().flat_map(|last| &mut last.counts).zip(&self.fresh)
        {
            counts.admitted += admitted.swap(0, Relaxed);
            counts.refused += refused.swap(0, Relaxed);
        }
        minutes.iter().filter(|minute| minute.start >= start.floor(MINUTE)).cloned().collect()
    }

    /// Keeps the few most refused addresses. A newcomer takes the place of the least refused.
    pub fn note_refused(&self, address: ClientAddress) {
        let (mut noisy, range, now) = (lock(&self.noisy), address.range(), Moment::now());
        if let Some(known) = noisy.iter_mut().find(|known| known.range == range) {
            (known.refused, known.last_at) = (known.refused + 1, now);
            return;
        }
        noisy.retain(|known| now < known.last_at + HOUR);
        noisy.sort_by_key(|known| std::cmp::Reverse(known.refused));
        noisy.truncate(NOISY_ADDRESSES - 1);
        noisy.push(Noisy { range, refused: 1, last_at: now });
    }

    /// Those refused within the last hour, most refused first.
    pub fn noisy(&self, now: Moment) -> Vec<Noisy> {
        let mut noisy: Vec<_> = lock(&self.noisy).iter().filter(|known| now < known.last_at + HOUR).cloned().collect();
        noisy.sort_by_key(|known| std::cmp::Reverse(known.refused));
        noisy
    }

    pub fn note_untrusted_forwarder(&self, peer: IpAddr) {
        let mut forwarder = lock(&self.forwarder);
        *forwarder = Some((peer, forwarder.map_or(0, |(_, requests)| requests) + 1));
    }

    /// The peer, once that many forwarded requests have come. The count then starts again.
    pub fn take_untrusted_forwarder(&self, requests: u64) -> Option<IpAddr> {
        lock(&self.forwarder).take_if(|(_, seen)| *seen >= requests).map(|(peer, _)| peer)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Relaxed)
    }

    pub fn faults(&self) -> Faults {
        lock(&self.faults).clone()
    }

    pub(super) fn window_failed(&self, checks: usize, cause: &str) {
        let mut faults = lock(&self.faults);
        *faults = Faults { checks: faults.checks + checks as u64, latest: Some((Moment::now(), cause.into())) };
        if !self.is_failing.swap(true, Relaxed) {
            tracing::error!(cause, "the rate-limit window is failing open; this instance counts alone");
        }
    }

    pub(super) fn window_answered(&self) {
        if self.is_failing.swap(false, Relaxed) {
            tracing::info!(failed_open = self.faults().checks, "the rate-limit window is back");
        }
    }
}

impl Counts {
    pub fn of<'a>(policy: Policy, minutes: impl IntoIterator<Item = &'a Minute>) -> Self {
        minutes.into_iter().map(|minute| minute.counts[policy as usize]).fold(Self::default(), |sum, counts| Self {
            admitted: sum.admitted + counts.admitted,
            refused: sum.refused + counts.refused,
        })
    }
}
