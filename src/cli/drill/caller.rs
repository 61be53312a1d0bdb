//! The drill's requests. They go to `base_url` and nowhere else: no proxy is used and no redirect followed.

use std::net::IpAddr;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use reqwest::header::HeaderMap;
use reqwest::{Client, Method, RequestBuilder};
use tokio::time::{Instant, sleep, sleep_until};

use crate::app::App;
use crate::moment::{HOUR, Moment};
use crate::web::DRILL_HEADER;
use crate::{Error, Result, tokens};

/// A hundred a second, which a small server and its proxy's own limit both take.
pub const PACE: Duration = Duration::from_millis(10);
const AT_ONCE: usize = 16;

pub struct Caller<'a> {
    app: &'a App,
    client: Client,
    /// On loopback the drill may itself be a trusted proxy. It then adds the address that it "saw", as one would.
    seen_address: Option<&'static str>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: serde_json::Value,
}

impl<'a> Caller<'a> {
    pub fn new(app: &'a App) -> Result<Self> {
        let client = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let client = client.timeout(Duration::from_secs(30)).build().map_err(Error::internal)?;
        let own: IpAddr = app.config.base_url.host().trim_matches(['[', ']']).parse().unwrap_or([127, 0, 0, 1].into());
        let is_trusted = app.config.trusted_proxies().iter().any(|range| range.contains(&own));
        Ok(Self { app, client, seen_address: (app.config.base_url.is_loopback() && is_trusted).then_some("192.0.2.1") })
    }

    pub async fn check_reach(&self) -> Result<()> {
        let health = send(self.request(Method::GET, "/healthz", &self.new_run(), None)).await?;
        match (health.status, health.headers.get(DRILL_HEADER).and_then(|proxy| proxy.to_str().ok())) {
            (200, None) => Ok(()),
            (200, Some(proxy)) => Err(Error::internal(format!(
                "trusted_proxies: the proxy at {proxy} is not trusted, so all guests share one allowance. Add it, and \
                 restart the server."
            ))),
            (status, _) => {
                Err(Error::internal(format!("base_url: /healthz answers {status}, so Headcount is not ready there")))
            }
        }
    }

    /// The edge counts each run apart, so the drill uses up nothing of real guests at the same address.
    pub fn new_run(&self) -> String {
        self.app.signer.seal("drill", &format!("{} {}", Moment::now() + HOUR, tokens::random()))
    }

    /// `claim` is an address to forge. It only ever stands in headers.
    pub fn request(&self, method: Method, path: &str, run: &str, claim: Option<&str>) -> RequestBuilder {
        let mut request = self.client.request(method, self.app.config.base_url.join(path));
        request = request.header(DRILL_HEADER, run).header("Accept", "application/json");
        let forwarded: Vec<_> = claim.into_iter().chain(self.seen_address).collect();
        if !forwarded.is_empty() {
            request = request.header("X-Forwarded-For", forwarded.join(", "));
        }
        match claim {
            Some(claim) => request.header("X-Real-IP", claim).header("Forwarded", format!("for={claim}")),
            None => request,
        }
    }
}

/// Starts one every `gap`, without waiting for answers.
pub async fn overlapping(requests: impl Iterator<Item = RequestBuilder>, gap: Duration) -> Result<Vec<Answer>> {
    let start = Instant::now();
    let sent = stream::iter(requests.zip(0..)).map(async |(request, number)| {
        sleep_until(start + gap * number).await;
        send(request).await
    });
    sent.buffered(AT_ONCE).try_collect().await
}

/// Rests for `gap` after each answer, so that the server cannot see two closer together.
pub async fn in_turn(requests: impl Iterator<Item = RequestBuilder>, gap: Duration) -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    for request in requests {
        answers.push(send(request).await?);
        sleep(gap).await;
    }
    Ok(answers)
}

async fn send(request: RequestBuilder) -> Result<Answer> {
    let response = request.send().await.map_err(|cause| {
        let causes = std::iter::successors(Some(&cause as &dyn std::error::Error), |cause| cause.source());
        Error::internal(format!("base_url: {cause}: {}. Is the server running?", causes.last().unwrap_or(&cause)))
    })?;
    let (status, headers) = (response.status().as_u16(), response.headers().clone());
    Ok(Answer { status, headers, body: response.json().await.unwrap_or_default() })
}
