//! The limiter actor. It answers from the floor where it can, and sends the rest to the window in batches.
//! The window runs on another thread, so the actor never blocks, and it fails open.

use std::collections::VecDeque;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use actix::prelude::*;
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::counter::Counter;
use super::floor::{Floor, KeyState};
use super::hits::tightest;
use super::window::{Verdict, Window};
use super::{Charge, Check, Stats};
use crate::config::Config;
use crate::error::Quota;
use crate::moment::Moment;

const BATCH: usize = 512;
const PRUNE_EVERY: Duration = Duration::from_secs(2);

pub struct LimiterActor {
    floor: Floor,
    /// Counts in the window's place while that is out of order.
    stand_in: Counter,
    window: mpsc::Sender<Vec<Check>>,
    store_timeout: Duration,
    stats: Arc<Stats>,
    waiting: VecDeque<Pending>,
    /// The batch that the window is deciding. It is empty if the window is late and its checks were answered.
    sent: Option<Vec<Pending>>,
    timer_is_set: bool,
}

pub struct Ask {
    pub check: Check,
    pub answer: oneshot::Sender<Quota>,
    pub _place: OwnedSemaphorePermit,
}

struct Pending {
    ask: Ask,
    is_repeat: bool,
    deadline: Instant,
}

struct Decided(crate::Result<Vec<Verdict>>);

impl LimiterActor {
    pub fn new(config: Arc<Config>, stats: Arc<Stats>, context: &Context<Self>) -> Self {
        let (window, batches) = mpsc::channel();
        let (actor, database) = (context.address(), config.database.clone());
        let thread = std::thread::Builder::new().name("window".into());
        thread.spawn(move || run_window(Window::new(database), &batches, &actor)).expect("a thread for the window");
        Self {
            floor: Floor::default(),
            stand_in: Counter::new(10_000),
            window,
            store_timeout: config.limits.store_timeout,
            stats,
            waiting: VecDeque::new(),
            sent: None,
            timer_is_set: false,
        }
    }

    fn send_batch(&mut self) {
        if self.sent.is_none() && !self.waiting.is_empty() {
            let batch: Vec<_> = self.waiting.drain(..self.waiting.len().min(BATCH)).collect();
            // If the window's thread has died, the timer answers the batch.
            let _ = self.window.send(batch.iter().map(|pending| pending.ask.check.clone()).collect());
            self.sent = Some(batch);
        }
    }

    /// Keeps one timer, for the oldest unanswered check.
    fn watch_deadline(&mut self, context: &mut Context<Self>) {
        let oldest = self.sent.iter().flatten().chain(&self.waiting).next();
        let Some(deadline) = oldest.map(|pending| pending.deadline).filter(|_| !self.timer_is_set) else { return };
        self.timer_is_set = true;
        context.run_later(deadline.saturating_duration_since(Instant::now()), |actor, context| {
            actor.timer_is_set = false;
            if let Some(sent) =
                actor.sent.as_mut().filter(|sent| sent.first().is_some_and(|first| first.deadline <= Instant::now()))
            {
                let late: Vec<_> = sent.drain(..).chain(actor.waiting.drain(..)).collect();
                actor.fail_open(late, "it gave no answer within store_timeout");
            }
            actor.watch_deadline(context);
        });
    }

    fn fail_open(&mut self, batch: Vec<Pending>, cause: &str) {
        self.stats.window_failed(batch.len(), cause);
        let now = Moment::now();
        for pending in batch {
            let charges = &pending.ask.check.charges;
            let peek = |charge: &Charge, cost| self.stand_in.peek(charge.key, charge.rule, cost, now);
            let quotas = charges.iter().map(|charge| peek(charge, if pending.is_repeat { 0 } else { charge.cost }));
            let Some(quota) = tightest(quotas) else { continue };
            if !quota.is_refusal() && !pending.is_repeat {
                for charge in charges {
                    self.stand_in.hit(charge.key, charge.rule, charge.cost, now);
                }
            }
            let keys = charges.iter().map(|_| KeyState::default()).collect();
            self.conclude(pending.ask, Verdict { quota, keys });
        }
    }

    fn conclude(&mut self, ask: Ask, verdict: Verdict) {
        self.floor.learn(&ask.check, !verdict.quota.is_refusal(), verdict.keys);
        self.answer(ask, verdict.quota);
    }

    fn answer(&self, ask: Ask, quota: Quota) {
        if quota.is_refusal() {
            self.stats.count(quota.policy, true);
        } else {
            let policies = ask.check.charges.chunk_by(|one, next| one.rule.policy == next.rule.policy);
            policies.for_each(|charges| self.stats.count(charges[0].rule.policy, false));
        }
        // The client may have gone.
        let _ = ask.answer.send(quota);
    }
}

fn run_window(mut window: Window, batches: &mpsc::Receiver<Vec<Check>>, actor: &Addr<LimiterActor>) {
    // Connects now, so that the first guest does not wait for it.
    let mut prune_at = Instant::now();
    loop {
        if prune_at <= Instant::now() {
            // A fault here shows in the next check.
            let _ = window.prune(Moment::now());
            prune_at = Instant::now() + PRUNE_EVERY;
        }
        match batches.recv_timeout(PRUNE_EVERY) {
            Ok(checks) => actor.do_send(Decided(window.decide(&checks, Moment::now))),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Actor for LimiterActor {
    type Context = Context<Self>;
}

impl Message for Ask {
    type Result = ();
}

impl Handler<Ask> for LimiterActor {
    type Result = ();

    fn handle(&mut self, ask: Ask, context: &mut Context<Self>) {
        let is_repeat = match self.floor.pass(&ask.check, Moment::now()) {
            Ok(is_repeat) => is_repeat,
            Err(refusal) => return self.answer(ask, refusal),
        };
        let pending = Pending { ask, is_repeat, deadline: Instant::now() + self.store_timeout };
        if self.sent.as_ref().is_some_and(Vec::is_empty) {
            return self.fail_open(vec![pending], "it is still hung");
        }
        self.waiting.push_back(pending);
        self.send_batch();
        self.watch_deadline(context);
    }
}

impl Message for Decided {
    type Result = ();
}

impl Handler<Decided> for LimiterActor {
    type Result = ();

    fn handle(&mut self, Decided(verdicts): Decided, context: &mut Context<Self>) {
        let batch = self.sent.take().unwrap_or_default();
        self.send_batch();
        match verdicts {
            Ok(_) if batch.is_empty() => {}
            Ok(verdicts) => {
                self.stats.window_answered();
                batch.into_iter().zip(verdicts).for_each(|(pending, verdict)| self.conclude(pending.ask, verdict));
            }
            Err(cause) => self.fail_open(batch, &cause.to_string()),
        }
        self.watch_deadline(context);
    }
}
