//! The worker that empties the outbox. A mail may repeat after a crash, with the same Message-ID, but is never lost.

use std::sync::Arc;
use std::time::Duration;

use super::{Addressed, Composer};
use crate::app::App;
use crate::config::{Mail, Policy, Rule};
use crate::email::EmailAddress;
use crate::limiter::Charge;
use crate::mail::{Failure, Letter, Mailer};
use crate::moment::{DAY, MINUTE, Moment};
use crate::outbox::mailings::MailingKind;
use crate::outbox::records::Record;
use crate::outbox::{Notice, State, budget, contacts, queue};
use crate::{Error, Result};

const POLL: Duration = Duration::from_millis(250);
/// While the server is down, one mail at a time tries it, at most this far apart.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// How long a server may keep saying "later" to one mail.
const PATIENCE: Duration = Duration::from_secs(5 * DAY.as_secs());

struct Courier {
    app: Arc<App>,
    settings: Mail,
    mailer: Option<Mailer>,
    /// Failures of the server in a row.
    faults: i64,
}

enum Delivery {
    Settled(State, String),
    PutOff { wait: Duration, attempts: i64, reason: String },
}

pub async fn run(app: Arc<App>, settings: Mail) {
    let mut courier = Courier { app, settings, mailer: None, faults: 0 };
    loop {
        let pause = courier.step().await.unwrap_or_else(|cause| {
            tracing::error!(%cause, "the outbox is held up");
            POLL * 8
        });
        tokio::time::sleep(pause).await;
    }
}

/// On a thread of its own, which unlike the runtime's does not hold up a shutdown while the server hangs.
pub async fn send(
    mut mailer: Mailer,
    to: EmailAddress,
    key: String,
    letter: Letter,
) -> Result<(Result<(), Failure>, Mailer)> {
    let (sender, receiver) = tokio::sync::oneshot::channel();
    std::thread::Builder::new()
        .name("mail".into())
        .spawn(move || drop(sender.send((mailer.send(&to, &key, &letter), mailer))))?;
    receiver.await.map_err(Error::internal)
}

fn back_off(attempts: i64, longest: Duration) -> Duration {
    Duration::from_secs(1 << (attempts - 1).clamp(0, 20)).min(longest)
}

impl Courier {
    /// Sends the mail whose turn it is, and says how long to wait before the next.
    async fn step(&mut self) -> Result<Duration> {
        let (now, per_day) = (Moment::now(), self.app.config.guards.mail_per_day);
        let Some(next) = self.app.store.read(move |db| queue::next_due(db, now, per_day)).await? else {
            return Ok(POLL);
        };
        // Through the limiter, so that the rate holds for all instances together.
        let charge = |key: &[u8], max| {
            let charge = self.app.limiter.charge(Policy::MailOut, &[key]);
            Charge { rule: Rule { max, ..charge.rule }, ..charge }
        };
        // Bulk mail leaves a tenth of the rate free, so that a code never waits behind it.
        let bulk = next.job.notice.is_bulk().then(|| charge(b"bulk", (self.settings.per_minute * 9 / 10).max(1)));
        match self
            .app
            .limiter
            .check([charge(b"all", self.settings.per_minute)].into_iter().chain(bulk).collect(), None)
            .await
        {
            Err(Error::Limited(_)) => return Ok(POLL),
            admitted => admitted?,
        };
        // Long enough for each step of SMTP to take most of its time-out.
        let lease = self.settings.timeout * 6;
        let Some(record) = self.app.store.write(move |tx| queue::take(tx, lease)).await? else { return Ok(POLL) };
        let delivery = self.deliver(&record).await?;
        let settle = self.app.store.write(move |tx| {
            if !matches!(delivery, Delivery::Settled(State::Sent, _)) {
                budget::count(tx, now, -record.job.notice.cost())?;
            }
            match delivery {
                Delivery::Settled(state, reason) => queue::finish(tx, record.id, state, &reason),
                Delivery::PutOff { wait, attempts, reason } => queue::put_off(tx, record.id, wait, attempts, &reason),
            }
        });
        settle.await?;
        Ok(if self.faults == 0 { Duration::ZERO } else { back_off(self.faults, LONGEST_PAUSE) })
    }

    async fn deliver(&mut self, record: &Record) -> Result<Delivery> {
        let (app, job) = (self.app.clone(), record.clone());
        let composed = self.app.store.read(move |db| {
            // Someone who has replied still hears that the event has moved or is off.
            let is_optional = match job.job.notice {
                Notice::Mailing(MailingKind::Changed | MailingKind::Cancelled) => job.job.response.is_none(),
                ref notice => notice.is_bulk(),
            };
            let recipient = job.job.recipient.as_ref().filter(|_| is_optional);
            let is_unwanted = recipient.map_or(Ok(false), |email| contacts::is_unsubscribed(db, email))?;
            Ok((
                Composer { db, config: &app.config, signer: &app.signer, now: Moment::now() }.compose(&job)?,
                is_unwanted,
            ))
        });
        let (letter, email, is_unverified) = match composed.await? {
            (Some(_), true) => return Ok(Delivery::Settled(State::Failed, "they have unsubscribed".into())),
            (Some(Addressed { letter, email: Some(email), is_unverified, .. }), _) => (letter, email, is_unverified),
            _ => return Ok(Delivery::Settled(State::Dropped, String::new())),
        };
        let identity = [&record.id.0.to_le_bytes()[..], &record.created_at.0.to_le_bytes()];
        if is_unverified {
            let charge = self.app.limiter.charge(Policy::MailTo, &[b"confirmation", email.as_str().as_bytes()]);
            if let Err(Error::Limited(quota)) = self.app.limiter.check(vec![charge], Some(&identity)).await {
                return Ok(Delivery::PutOff {
                    wait: quota.retry_after,
                    attempts: record.attempts,
                    reason: "this address has had many confirmations lately".into(),
                });
            }
        }
        let (key, mailer) = (
            self.app.signer.signature("message", &identity),
            self.mailer.take().unwrap_or_else(|| Mailer::new(&self.settings)),
        );
        let (sent, mailer) = send(mailer, email, key, letter).await?;
        self.mailer = Some(mailer);
        self.faults = if matches!(sent, Err(Failure::Server(_))) { self.faults + 1 } else { 0 };
        let attempts = record.attempts + 1;
        Ok(match sent {
            Ok(()) => Delivery::Settled(State::Sent, String::new()),
            Err(Failure::Refused(reason)) => Delivery::Settled(State::Failed, reason),
            Err(Failure::Later(reason)) if record.created_at + PATIENCE < Moment::now() && attempts > 20 => {
                Delivery::Settled(State::Failed, reason)
            }
            Err(Failure::Later(reason)) => Delivery::PutOff { wait: back_off(attempts, MINUTE * 30), attempts, reason },
            Err(Failure::Server(reason)) => {
                tracing::warn!(reason, "the mail server cannot be used");
                // Later than the pause, so that one mail that breaks the connection does not block the others.
                // An urgent one is short and soon expires, so it keeps its place at the front.
                Delivery::PutOff {
                    wait: back_off(self.faults, LONGEST_PAUSE) * if record.job.notice.is_urgent() { 1 } else { 2 },
                    attempts: record.attempts,
                    reason,
                }
            }
        })
    }
}
