//! Every rate-limit policy with its default figures, and the `[limits]` table that changes them.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;

use super::settings::as_text;
use super::values::{self, read};

macro_rules! policies {
    ($($variant:ident = $name:literal, floor $floor:literal, $max:expr, per $window:literal, $counts:literal;)*) => {
        named!(Policy { $($variant = $name),* });

        impl Policy {
            fn default_rule(self) -> Rule {
                let (floor, max, window) = match self { $(Self::$variant => ($floor, $max, $window)),* };
                Rule { policy: self, min_interval: Duration::from_secs(floor), max, window: Duration::from_secs(window) }
            }

            /// What is counted and for whom, in an admin's words.
            pub fn counts(self) -> &'static str {
                match self { $(Self::$variant => $counts),* }
            }
        }
    };
}

// Floors and windows are in seconds.
policies! {
    Edge = "edge", floor 0, 3000, per 300, "Requests from one address, host, key or helper";
    Door = "door", floor 0, 30_000, per 300, "Requests of one host or helper at the door, in place of edge and user";
    User = "user", floor 0, 300, per 60, "Requests of one signed-in host";
    ApiKey = "api_key", floor 0, 600, per 60, "Requests with one API key";
    Submit = "submit", floor 2, 20, per 600, "Replies to one form from one link, verified guest or address";
    SubmitChallenged = "submit_challenged", floor 0, 500, per 600, "Replies to one form from one address, with a solved challenge";
    SubmitWaited = "submit_waited", floor 0, 60, per 600, "Replies to one form from one address, with a waited-out ticket";
    Upload = "upload", floor 0, 500 << 20, per 3600, "Bytes uploaded from one address";
    SignIn = "sign_in", floor 1, 5, per 60, "Sign-in attempts for one account from one address or known device";
    SignInUnknown = "sign_in_unknown", floor 0, 20, per 600, "Attempts from new devices, for one account or from one address, before a challenge";
    MailTo = "mail_to", floor 0, 5, per 3600, "Mail of one kind that strangers can cause to one recipient";
    MailRequest = "mail_request", floor 0, 20, per 3600, "Requests for such mail from one address, before a challenge";
    MailChallenged = "mail_challenged", floor 0, 500, per 86_400, "Requests for mail from one address, with a challenge met";
    Subscribe = "subscribe", floor 0, 3, per 3600, "Requests to follow the organization, for one recipient";
    Contact = "contact", floor 2, 5, per 60, "Messages to one event’s host from one address";
    Code = "code", floor 0, 100, per 600, "Tries at a printed card’s code from one address, before a challenge";
    Search = "search", floor 0, 100, per 60, "Searches by one host, those at the door aside";
    Export = "export", floor 0, 10, per 3600, "Exports of one form by one host";
    MailOut = "mail_out", floor 0, 300, per 60, "Mail that leaves; mail_per_minute sets its figure";
}

impl Policy {
    /// Counted in memory by each instance, before any other work.
    pub fn is_at_edge(self) -> bool {
        matches!(self, Self::Edge | Self::Door)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rule {
    pub policy: Policy,
    /// The floor. Zero switches it off.
    pub min_interval: Duration,
    pub max: u64,
    pub window: Duration,
}

#[derive(Debug, Clone)]
pub struct Limits {
    pub store_timeout: Duration,
    rules: Vec<Rule>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct LimitSettings {
    #[serde(deserialize_with = "as_text")]
    store_timeout: Option<String>,
    #[serde(flatten)]
    policies: BTreeMap<String, toml::Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RuleSettings {
    #[serde(deserialize_with = "as_text")]
    min_interval: Option<String>,
    #[serde(deserialize_with = "as_text")]
    max: Option<String>,
    #[serde(deserialize_with = "as_text")]
    window: Option<String>,
}

impl Limits {
    pub fn rule(&self, policy: Policy) -> Rule {
        self.rules[policy as usize]
    }

    pub(super) fn read(settings: &LimitSettings) -> Result<Self, String> {
        let mut rules: Vec<_> = Policy::ALL.iter().map(|policy| policy.default_rule()).collect();
        for (name, table) in &settings.policies {
            let policy = Policy::named(name).ok_or_else(|| {
                let known: Vec<_> = Policy::ALL.iter().map(|policy| policy.name()).collect();
                format!("limits.{name}: unknown key; use store_timeout or a policy: {}", known.join(", "))
            })?;
            if policy == Policy::MailOut {
                return Err("limits.mail_out: set mail_per_minute instead".into());
            }
            let typed = table.clone().try_into().map_err(|cause| format!("limits.{name}: {cause}"))?;
            change(&mut rules[policy as usize], &typed).map_err(|cause| format!("limits.{name}.{cause}"))?;
        }
        let store_timeout = read("limits.store_timeout", &settings.store_timeout, values::nonzero_duration)?;
        Ok(Self { store_timeout: store_timeout.unwrap_or(Duration::from_millis(500)), rules })
    }
}

fn change(rule: &mut Rule, typed: &RuleSettings) -> Result<(), String> {
    let amount = if rule.policy == Policy::Upload { values::bytes } else { values::positive };
    rule.min_interval = read("min_interval", &typed.min_interval, values::duration)?.unwrap_or(rule.min_interval);
    if rule.policy.is_at_edge() && !rule.min_interval.is_zero() {
        return Err("min_interval: this policy has no floor, since one page makes several requests at once".into());
    }
    rule.max = read("max", &typed.max, amount)?.unwrap_or(rule.max);
    rule.window = read("window", &typed.window, values::nonzero_duration)?.unwrap_or(rule.window);
    Ok(())
}
