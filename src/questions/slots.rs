//! Options made from "16:00 to 19:00, every 10 minutes, 1 place each".

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Choice;
use super::kinds::{date, time};
use crate::words::{Argument, Message};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TimeSlots {
    #[serde(default)]
    pub date: String,
    pub from: String,
    pub to: String,
    /// Minutes.
    pub every: u32,
    pub places: Option<u32>,
}

impl TimeSlots {
    pub fn options(&self) -> Result<Vec<Choice>, String> {
        // An end at midnight is the end of the day.
        let (from, to) = (minutes(&self.from)?, Some(minutes(&self.to)?).filter(|to| *to > 0).unwrap_or(24 * 60));
        if self.every == 0 || to < from.saturating_add(self.every) {
            return Err("Time slots need an end that is at least one slot after their start, on the same day.".into());
        }
        let day = Some(self.date.trim()).filter(|day| !day.is_empty()).map(date::parse).transpose();
        let day = day.map_err(|cause| format!("The day of the time slots: {cause}"))?;
        let date = day.map(|day| day.to_string()).unwrap_or_default();
        let slot = |start: u32| {
            let (starts, ends) = (clock(start), clock(start + self.every));
            let key = format!("{date} {starts}-{ends}").trim().replace(':', "").replace(' ', "_");
            Choice {
                key,
                label: slot_label(day, &starts, &ends).to_string(),
                capacity: self.places,
                date: date.clone(),
                starts,
                ends,
            }
        };
        Ok((from..=to - self.every).step_by(self.every as usize).map(slot).collect())
    }
}

impl Choice {
    /// Its label, which for a time slot that the host has not renamed names the day in the reader's language.
    pub fn wording(&self) -> Message {
        let day = Some(&self.date).filter(|date| !date.is_empty()).and_then(|date| date.parse().ok());
        let made = day.map(|day| slot_label(Some(day), &self.starts, &self.ends));
        made.filter(|made| made.to_string() == self.label).unwrap_or_else(|| self.label.as_str().into())
    }
}

fn slot_label(day: Option<Date>, starts: &str, ends: &str) -> Message {
    let times = format!("{starts}–{ends}");
    match day {
        Some(day) => say!("slot", day = Argument::Day(day), times = times),
        None => times.into(),
    }
}

/// Puts an option's day and times into the form in which they compare as text.
pub fn check_times(option: &mut Choice) -> Result<(), String> {
    if !option.date.is_empty() {
        option.date = date::parse(&option.date).map_err(|cause| cause.to_string())?.to_string();
    }
    if !option.starts.is_empty() || !option.ends.is_empty() {
        (option.starts, option.ends) = (clock(minutes(&option.starts)?), clock(minutes(&option.ends)?));
        if option.ends <= option.starts {
            return Err(format!("The option “{}” must end after it starts.", option.label));
        }
    }
    Ok(())
}

fn minutes(typed: &str) -> Result<u32, String> {
    if typed == "24:00" {
        return Ok(24 * 60);
    }
    let time = time::parse(typed).map_err(|cause| format!("Time slots: {cause}"))?;
    Ok(time.hour() as u32 * 60 + time.minute() as u32)
}

fn clock(minutes: u32) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}
