//! Looks for trouble every few seconds, and raises the alerts.

use std::sync::atomic::Ordering::Relaxed;

use super::alerts::{self, Trouble};
use super::budgets::{self, Budget};
use crate::app::App;
use crate::config::Policy;
use crate::limiter::stats::{Counts, Stats};
use crate::moment::{MINUTE, Moment};
use crate::{Result, text};

/// Refusals in this minute and the last. A hall full of guests causes about one each.
const FLOOD: u64 = 1000;
/// Forwarded requests from a peer that is not trusted.
const FORWARDED: u64 = 10;

pub async fn look(app: &App) -> Result<()> {
    let (now, stats, config) = (Moment::now(), &app.limiter.stats, app.config.clone());
    let seen = [flood(stats, now), failing_window(stats, now), untrusted_proxy(stats)];
    let read = app.store.read(move |db| {
        let usage = budgets::measure(db, &config, now)?;
        let mut news = Vec::new();
        for trouble in seen.into_iter().chain(usage.iter().map(|usage| usage.trouble())).flatten() {
            news.extend(alerts::is_news(db, &trouble, now)?.then_some(trouble));
        }
        Ok((usage.iter().any(|usage| usage.budget == Budget::Storage && usage.is_spent()), news))
    });
    let (is_full, news) = read.await?;
    app.is_storage_full.store(is_full, Relaxed);
    if news.is_empty() {
        return Ok(());
    }
    app.store.write(move |tx| news.iter().try_for_each(|trouble| alerts::raise(tx, trouble))).await
}

fn trouble(subject: &str, title: &str, advice: String) -> Trouble {
    Trouble { subject: subject.into(), severe: false, title: title.into(), advice }
}

fn flood(stats: &Stats, now: Moment) -> Option<Trouble> {
    let minutes = stats.since(now - MINUTE, now);
    let policies = Policy::ALL.iter().filter(|policy| **policy != Policy::MailOut);
    let refused: u64 = policies.map(|policy| Counts::of(*policy, &minutes).refused).sum();
    (refused >= FLOOD).then(|| {
        let source = stats.noisy(now).first().map(|noisy| format!(" The most came from {}.", noisy.range));
        let advice = format!(
            "The limits refused {} requests within two minutes.{} Nothing needs doing, but you can block an address, \
             or ask for the challenge on every reply in a form’s settings.",
            text::grouped(refused),
            source.unwrap_or_default()
        );
        trouble("flood", "A flood of requests is being refused.", advice)
    })
}

fn failing_window(stats: &Stats, now: Moment) -> Option<Trouble> {
    let (_, cause) = stats.faults().latest.filter(|(at, _)| now < *at + MINUTE)?;
    let advice = format!(
        "Guests still get in, and each instance counts its limits alone until the window is back. The cause: {}. \
         Check the database and its disk.",
        text::line(&cause)
    );
    Some(trouble("window", "The rate-limit window is failing open.", advice))
}

fn untrusted_proxy(stats: &Stats) -> Option<Trouble> {
    let peer = stats.take_untrusted_forwarder(FORWARDED)?;
    let advice = format!(
        "Forwarded requests keep arriving from {peer}, so all guests share its address and its limits. If that is your \
         proxy, add {peer} to the setting trusted_proxies and restart Headcount."
    );
    Some(trouble("proxy", "A proxy is not trusted.", advice))
}
