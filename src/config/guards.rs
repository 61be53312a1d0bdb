//! The budgets, and the figures of the challenge.

use std::time::Duration;

use super::Settings;
use super::values::{self, read};
use crate::moment::MINUTE;

#[derive(Debug, Clone)]
pub struct Guards {
    pub mail_per_day: u64,
    /// Bytes of the whole database.
    pub storage: u64,
    pub responses_per_form: u64,
    pub challenge_work: u32,
    pub challenge_wait: Duration,
    pub body_timeout: Duration,
}

impl Guards {
    pub(super) fn read(settings: &Settings) -> Result<Self, String> {
        let count = |name, typed, default| Ok::<_, String>(read(name, typed, values::positive)?.unwrap_or(default));
        // A ticket must become valid well before it expires.
        let wait = |text: &str| {
            Some(values::duration(text)?).filter(|wait| *wait <= MINUTE * 5).ok_or_else(|| "must be at most 5m".into())
        };
        Ok(Self {
            mail_per_day: count("mail_per_day", &settings.mail_per_day, 5000)?,
            storage: read("storage", &settings.storage, values::bytes)?.unwrap_or(10 << 30),
            responses_per_form: count("responses_per_form", &settings.responses_per_form, 1_000_000)?,
            challenge_work: count("challenge_work", &settings.challenge_work, 1_000_000)? as u32,
            challenge_wait: read("challenge_wait", &settings.challenge_wait, wait)?.unwrap_or(Duration::from_secs(5)),
            body_timeout: read("body_timeout", &settings.body_timeout, values::nonzero_duration)?
                .unwrap_or(Duration::from_secs(30)),
        })
    }
}
