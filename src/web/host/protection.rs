//! The admin's protection page: alerts, what the limits decided, budgets, and address ranges.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::web::Payload;
use askama::Template;
use jiff::SignedDuration;

use super::Host;
use crate::config::{Policy, Rule};
use crate::limiter::edge::Standing;
use crate::limiter::stats::{Counts, Faults, Noisy};
use crate::moment::{DAY, HOUR, MINUTE, Moment};
use crate::protection::alerts::{self, Alert};
use crate::protection::budgets::{self, Usage};
use crate::protection::ranges::{self, Range};
use crate::web::body;
use crate::web::views::{Controls, Site};
use crate::{Result, text};

/// The bars of each policy's chart.
const BARS: u32 = 60;

#[derive(Template)]
#[template(path = "host/protection.html")]
struct ProtectionPage<'a> {
    site: &'a Site,
    host: &'a Host,
    controls: Controls,
    now: Moment,
    shows_day: bool,
    lines: Vec<Line>,
    faults: Faults,
    noisy: Vec<Noisy>,
    alerts: Vec<Alert>,
    usage: Vec<Usage>,
    ranges: Vec<Range>,
}

/// One policy over the chosen span.
struct Line {
    rule: Rule,
    total: Counts,
    /// The place of each bar that has a height, and its admitted and refused parts in percent of the tallest.
    bars: Vec<(usize, u64, u64)>,
}

pub async fn show(host: Host) -> Result<HttpResponse> {
    host.page(&ProtectionPage::load(&host).await?)
}

pub async fn act(host: Host, payload: Payload) -> Result<HttpResponse> {
    host.require_admin()?;
    let (fields, own) = (body::fields(&host, payload).await?, host.address());
    let sent = fields.clone();
    let write = host.app.store.write(move |tx| match sent.one("dismiss").parse() {
        Ok(alert) => alerts::dismiss(tx, alert),
        _ if sent.has("remove") => ranges::remove(tx, sent.one("remove")),
        _ => ranges::set(tx, &sent, own),
    });
    if let Err(error) = write.await {
        let controls = Controls::refused(fields, &error);
        return error.with_page(&ProtectionPage { controls, ..ProtectionPage::load(&host).await? });
    }
    ranges::load(&host.app).await?;
    Ok(host.redirect(if fields.has("dismiss") { "/host/protection" } else { "/host/protection#ranges" }))
}

impl<'a> ProtectionPage<'a> {
    async fn load(host: &'a Host) -> Result<Self> {
        host.require_admin()?;
        let (now, config, stats) = (Moment::now(), host.app.config.clone(), &host.app.limiter.stats);
        let read = move |db: &mut _| {
            Ok((alerts::seen_since(db, now - DAY * 7)?, budgets::measure(db, &config, now)?, ranges::list(db)?))
        };
        let (alerts, usage, ranges) = host.app.store.read(read).await?;
        let shows_day = host.query().one("span") == "day";
        let span = if shows_day { DAY } else { HOUR };
        let start = now.floor(MINUTE) + MINUTE - span;
        let minutes = stats.since(start, now);
        let line = |policy: &Policy| {
            let place = |at: Moment| (start.until(at).as_secs() / (span / BARS).as_secs()) as usize;
            let bars = minutes.chunk_by(|one, next| place(one.start) == place(next.start));
            let bars: Vec<_> = bars.map(|bar| (place(bar[0].start), Counts::of(*policy, bar))).collect();
            let tallest = bars.iter().map(|(_, bar)| bar.admitted + bar.refused).max().unwrap_or(0).max(1);
            let percent = |count: u64| (count * 100).div_ceil(tallest);
            let bars = bars.into_iter().filter(|(_, bar)| bar.admitted + bar.refused > 0);
            Line {
                rule: host.app.config.limits.rule(*policy),
                total: Counts::of(*policy, &minutes),
                bars: bars.map(|(place, bar)| (place, percent(bar.admitted), percent(bar.refused))).collect(),
            }
        };
        let lines = Policy::ALL.iter().filter(|policy| **policy != Policy::MailOut).map(line).collect();
        let (controls, faults, noisy) = (Controls::default(), stats.faults(), stats.noisy(now));
        Ok(Self { site: &host.site, host, controls, now, shows_day, lines, faults, noisy, alerts, usage, ranges })
    }

    /// All requests pass the edge, and those that it admits may be refused further in.
    fn headline(&self) -> (String, String) {
        let at_edge = self.lines.iter().filter(|line| line.rule.policy.is_at_edge());
        let requests = at_edge.map(|line| line.total.admitted + line.total.refused).sum();
        (text::grouped(requests), text::grouped(self.lines.iter().map(|line| line.total.refused).sum()))
    }

    fn ago(&self, moment: &Moment) -> String {
        let (one, many, count) = match moment.until(self.now).as_secs() as i64 / 60 {
            0 => return "just now".into(),
            minutes @ ..120 => ("minute", "minutes", minutes),
            minutes @ ..2880 => ("hour", "hours", minutes / 60),
            minutes => ("day", "days", minutes / 1440),
        };
        format!("{} ago", text::count(count, one, many))
    }

    fn is_own(&self, noisy: &Noisy) -> bool {
        noisy.range.contains(&self.host.address().0)
    }

    fn standings(&self) -> Vec<(String, String)> {
        let choices = [(Standing::Blocked, "Block"), (Standing::Allowed, "Allow")];
        choices.map(|(standing, label)| (standing.to_string(), label.into())).into()
    }
}

impl Line {
    /// `20 in 10m, 2s apart`
    fn limit(&self) -> String {
        let spell = |duration: Duration| format!("{:#}", SignedDuration::try_from(duration).unwrap_or_default());
        let max = if self.rule.policy == Policy::Upload { text::size } else { text::grouped }(self.rule.max);
        let floor = Some(self.rule.min_interval).filter(|floor| !floor.is_zero());
        let floor = floor.map(|floor| format!(", {} apart", spell(floor))).unwrap_or_default();
        format!("{max} in {}{floor}", spell(self.rule.window))
    }
}
