//! Every way in which an operation can refuse or fail.

use std::time::Duration;

use crate::challenge::Challenge;
use crate::config::Policy;
use crate::moment::Moment;
use crate::words::Message;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("not found")]
    NotFound,
    #[error("not signed in")]
    Unauthorized,
    #[error("{0}")]
    Forbidden(Message),
    #[error("{0}")]
    Malformed(Message),
    #[error("{0}")]
    Invalid(Problems),
    /// The request is sound, but the state of things refuses it: closed, full, changed meanwhile.
    #[error("{0}")]
    Conflict(Problems),
    #[error("{0}")]
    TooLarge(Message),
    #[error("the request took too long to arrive")]
    TooSlow,
    #[error("too many requests")]
    Limited(Quota),
    /// The same request passes with this challenge met. Without a quota, the host asks it of everyone.
    #[error("a challenge must be met first")]
    Challenged(Box<Challenge>, Option<Quota>),
    /// Nothing was stored, and the same request may pass shortly.
    #[error("the database is busy or out of reach")]
    Unavailable,
    #[error("database: {0}")]
    Database(#[from] diesel::result::Error),
    #[error("{0}")]
    Internal(String),
}

impl Error {
    pub fn invalid(field: impl Into<String>, message: impl Into<Message>) -> Self {
        Self::Invalid(Problems::of(field, message))
    }

    pub fn conflict(message: impl Into<Message>) -> Self {
        Self::Conflict(Problems::of("", message))
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        Self::Internal(cause.to_string())
    }
}

macro_rules! internal_errors {
    ($($cause:ty),*) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self::internal(cause)
            }
        }
    )*};
}
internal_errors!(std::io::Error, serde_json::Error, askama::Error, tokio::task::JoinError);

/// Messages by field name, in the order of the form. The empty name stands for the whole form.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Problems(pub Vec<(String, Message)>);

impl Problems {
    pub fn of(field: impl Into<String>, message: impl Into<Message>) -> Self {
        Self(vec![(field.into(), message.into())])
    }

    pub fn add(&mut self, field: impl Into<String>, message: impl Into<Message>) {
        self.0.push((field.into(), message.into()));
    }

    /// Notes a failure under `field` and carries on, so that one pass finds every problem.
    pub fn check<T>(&mut self, field: &str, outcome: Result<T, impl Into<Message>>) -> Option<T> {
        outcome.map_err(|message| self.add(field, message)).ok()
    }

    pub fn get(&self, field: &str) -> Option<&Message> {
        self.0.iter().find(|(name, _)| name == field).map(|(_, message)| message)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn or<T>(self, value: T) -> Result<T> {
        if self.is_empty() { Ok(value) } else { Err(Error::Invalid(self)) }
    }
}

impl std::fmt::Display for Problems {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let messages: Vec<_> = self.0.iter().map(|(_, message)| message.to_string()).collect();
        f.write_str(&messages.join(" "))
    }
}

/// Where a client stands against a rate limit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Quota {
    pub policy: Policy,
    pub limit: u64,
    pub remaining: u64,
    /// When the oldest counted hit leaves the window or, for a refusal, when a retry passes.
    pub reset: Moment,
    /// Zero for an admitted hit.
    pub retry_after: Duration,
}

impl Quota {
    pub fn is_refusal(&self) -> bool {
        !self.retry_after.is_zero()
    }

    pub fn retry_seconds(&self) -> u64 {
        self.retry_after.as_millis().div_ceil(1000) as u64
    }

    pub fn admitted(self) -> Result<Self> {
        if self.is_refusal() { Err(Error::Limited(self)) } else { Ok(self) }
    }
}
