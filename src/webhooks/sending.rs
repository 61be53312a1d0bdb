//! One attempt at one delivery, signed as Standard Webhooks says. Only the status of the answer is read.

use std::cell::OnceCell;
use std::error::Error;
use std::net::ToSocketAddrs;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Client, StatusCode};
use sha2::Sha256;

use super::editing::SECRET_PREFIX;
use super::queue::Leased;
use super::target;
use crate::config::Config;
use crate::moment::Moment;

const TIMEOUT: Duration = Duration::from_secs(15);

pub struct Sender {
    config: Arc<Config>,
    /// Made on first use, since it reads the system's certificates.
    client: OnceCell<Result<Client, String>>,
}

/// The target's status, or why there is none.
pub struct Attempt(Result<StatusCode, String>);

/// The connection goes to the very addresses that were checked, so a name cannot change its answer in between.
struct CheckedNames(Arc<Config>);

impl Sender {
    pub fn new(config: Arc<Config>) -> Self {
        Self { config, client: OnceCell::new() }
    }

    pub async fn send(&self, leased: &Leased) -> Attempt {
        Attempt(self.post(leased).await)
    }

    async fn post(&self, Leased { webhook, message_id, body, .. }: &Leased) -> Result<StatusCode, String> {
        // An address in the URL never meets the resolver, and what is allowed may have changed since it was saved.
        let url = target::parse(&webhook.url, &self.config.webhook_allow)?;
        let timestamp = Moment::now().0 / 1000;
        let request = self.client()?.post(url).header("content-type", "application/json");
        let request = request.header("webhook-id", message_id).header("webhook-timestamp", timestamp);
        let request = request.header("webhook-signature", signature(&webhook.secret, message_id, timestamp, body)?);
        Ok(request.body(body.clone()).send().await.map_err(describe)?.status())
    }

    fn client(&self) -> Result<&Client, String> {
        let build = || {
            // A redirect or a proxy would lead to an address that nobody checked.
            let client = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
            let client = client.dns_resolver(Arc::new(CheckedNames(self.config.clone()))).timeout(TIMEOUT);
            let client = client.user_agent(concat!("Headcount/", env!("CARGO_PKG_VERSION")));
            client.pool_max_idle_per_host(1).pool_idle_timeout(TIMEOUT).build().map_err(describe)
        };
        self.client.get_or_init(build).as_ref().map_err(String::clone)
    }
}

fn signature(secret: &str, id: &str, timestamp: i64, body: &str) -> Result<String, String> {
    let key = STANDARD.decode(secret.trim_start_matches(SECRET_PREFIX)).map_err(|cause| cause.to_string())?;
    let mac = Hmac::<Sha256>::new_from_slice(&key).map_err(|cause| cause.to_string())?;
    let mac = mac.chain_update(format!("{id}.{timestamp}.")).chain_update(body);
    Ok(format!("v1,{}", STANDARD.encode(mac.finalize().into_bytes())))
}

/// The innermost cause, which is the one that says something.
fn describe(error: reqwest::Error) -> String {
    if error.is_timeout() {
        return format!("No answer within {} seconds.", TIMEOUT.as_secs());
    }
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn Error), |cause| (*cause).source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}

impl Resolve for CheckedNames {
    fn resolve(&self, name: Name) -> Resolving {
        let (config, name) = (self.0.clone(), name.as_str().to_string());
        Box::pin(async move {
            let found = tokio::task::spawn_blocking(move || (name.as_str(), 0).to_socket_addrs()).await??;
            let addresses: Addrs = Box::new(target::permitted(found, &config.webhook_allow)?.into_iter());
            Ok(addresses)
        })
    }
}

impl Attempt {
    pub fn is_success(&self) -> bool {
        self.0.as_ref().is_ok_and(StatusCode::is_success)
    }

    /// The target wants no more.
    pub fn is_gone(&self) -> bool {
        self.0 == Ok(StatusCode::GONE)
    }
}

impl std::fmt::Display for Attempt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.0 {
            Ok(status) if self.is_gone() => write!(f, "{status}, so the webhook was paused."),
            Ok(status) if status.is_redirection() => write!(f, "{status}. Redirects are not followed."),
            Ok(status) => write!(f, "{status}"),
            Err(cause) => f.write_str(&crate::text::line(cause)),
        }
    }
}

#[cfg(test)]
mod tests {
    /// The example that the Standard Webhooks libraries test with.
    #[test]
    fn the_signature_is_the_standard_one() {
        let (secret, id) = ("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek");
        let signature = super::signature(secret, id, 1_614_265_330, r#"{"test": 2432232314}"#);
        assert_eq!(signature.as_deref(), Ok("v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="));
    }
}
