//! Whose allowance a request is counted against at the edge. Only its head is looked at, and only signatures checked.

use std::net::IpAddr;

use actix_web::http::header::{self, HeaderMap, HeaderName};

use super::Visit;
use super::host::SIGN_IN_COOKIE;
use super::large::Turn;
use crate::accounts::sign_ins;
use crate::config::{Policy, Rule};
use crate::limiter::address::ClientAddress;
use crate::limiter::edge::Standing;
use crate::moment::Moment;
use crate::{Error, Result, api_keys};

/// Carries the signed token of one run of `headcount drill`, which is counted apart from real guests.
pub const DRILL_HEADER: &str = "x-headcount-drill";

/// A stranger's large request also takes a turn, to hold until it is answered.
pub fn admit(visit: &Visit, is_large: bool) -> Result<Option<Turn>> {
    let (path, limiter, limits) = (visit.path(), &visit.app.limiter, &visit.app.config.limits);
    if path.starts_with("/static/") || ["/embed.js", "/healthz"].contains(&path) {
        return Ok(None);
    }
    if let Some(peer) =
        untrusted_proxy(visit).filter(|peer| ClientAddress(*peer).is_private() && drill_run(visit).is_none())
    {
        limiter.stats.note_untrusted_forwarder(peer);
    }
    if let Some(token) = signed_token(visit) {
        return limiter.edge.hit(rule_of(visit, &token), token).admitted().map(|_| None);
    }
    // A gallery must not use up the allowance for replying, nor a noisy guest that for signing in.
    let lane = ["/p/", "/sign-in"].iter().position(|prefix| path.starts_with(prefix));
    let address = visit.address();
    match limiter.edge.standing(address) {
        Some(Standing::Allowed) => Ok(None),
        Some(Standing::Blocked) => Err(Error::Forbidden(say!("blocked"))),
        None => {
            limiter.edge.hit(limits.rule(Policy::Edge), (address.key(), lane, drill_run(visit))).admitted()?;
            is_large.then(|| Turn::take(visit)).transpose()
        }
    }
}

/// A key's own allowance comes on top of the edge's, which so never undercuts it.
fn rule_of(visit: &Visit, token: &str) -> Rule {
    let limits = &visit.app.config.limits;
    let rule = limits.rule(if visit.is_at_door() { Policy::Door } else { Policy::Edge });
    let own = visit.path().starts_with("/api/").then(|| api_keys::rule(&visit.app.signer, limits, token)).flatten();
    let more = own.map_or(0, |own| own.max.saturating_mul(rule.window.div_duration_f64(own.window).ceil() as u64));
    Rule { max: rule.max.saturating_add(more), ..rule }
}

/// A helper's link, an API key or a host's cookie.
fn signed_token(visit: &Visit) -> Option<String> {
    let signer = &visit.app.signer;
    let link = visit.path().strip_prefix("/h/").and_then(|rest| rest.split('/').next());
    let link = link.filter(|link| signer.unseal("helper", link).is_some()).map(String::from);
    let host = || visit.bearer().map(String::from).or_else(|| visit.cookie(SIGN_IN_COOKIE));
    link.or_else(|| host().filter(|token| sign_ins::is_genuine(signer, token)))
}

fn drill_run(visit: &Visit) -> Option<String> {
    let run = visit.app.signer.unseal(
        "drill",
        visit.request.headers().get(const { HeaderName::from_static(DRILL_HEADER) })?.to_str().ok()?,
    )?;
    (Moment::now() < Moment(run.split(' ').next()?.parse().ok()?)).then_some(run)
}

/// The peer, if it forwards a request and is not trusted to.
fn untrusted_proxy(visit: &Visit) -> Option<IpAddr> {
    let (headers, peer) = (visit.request.headers(), visit.request.peer_addr()?.ip().to_canonical());
    let is_forwarded = headers.contains_key(header::X_FORWARDED_FOR) || headers.contains_key(header::FORWARDED);
    (is_forwarded && !visit.app.config.trusted_proxies().iter().any(|range| range.contains(&peer))).then_some(peer)
}

/// Names such a proxy to the drill, which cannot see it from outside.
pub fn answer_drill(visit: &Visit, headers: &mut HeaderMap) {
    let proxy = drill_run(visit).and_then(|_| untrusted_proxy(visit));
    if let Some(Ok(proxy)) = proxy.map(|peer| peer.to_string().parse()) {
        headers.insert(HeaderName::from_static(DRILL_HEADER), proxy);
    }
}

impl Visit {
    /// A busy door has a wide allowance of its own, and no other.
    pub(super) fn is_at_door(&self) -> bool {
        let mut parts = self.path().split('/').skip(1);
        let parts: [_; 4] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        matches!(parts, ["host", "forms", _, "door"] | ["h", _, "door", _])
    }

    pub fn bearer(&self) -> Option<&str> {
        let (scheme, key) = self.header(header::AUTHORIZATION).split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| key.trim())
    }
}
