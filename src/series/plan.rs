//! Which dates a host asks for.

use jiff::civil::Date;
use serde::Deserialize;

use super::{Rhythm, Rule};
use crate::{Error, Result};

/// The most dates that a series has ahead of it: a year of weeks, and some. It keeps each transaction short.
pub const MAX_DATES: usize = 60;

/// A series that exists keeps its rhythm.
#[derive(Debug, Default, Deserialize, utoipa::ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    pub rhythm: Option<Rhythm>,
    pub every: Option<u32>,
    /// For a new series, its first date counts. Skipped ones never do.
    pub count: Option<u32>,
    #[schema(value_type = Option<String>, format = Date)]
    pub until: Option<Date>,
    #[schema(value_type = Vec<String>)]
    pub skip: Vec<Date>,
}

impl Plan {
    pub(super) fn rule(&self, first: Date) -> Result<Rule> {
        let (rhythm, every) = (self.rhythm.unwrap_or_default(), self.every.unwrap_or(1));
        let rule = Rule { rhythm, every, anchor: first, anchor_turn: 0 };
        let longest = if rhythm == Rhythm::Weekly { 52 } else { 12 };
        if !(1..=longest).contains(&every) {
            return Err(Error::invalid("every", format!("Enter a number from 1 to {longest}.")));
        }
        if rule.day(0) != Some(first) {
            let message = format!("{first} is not the last {} of its month.", first.strftime("%A"));
            return Err(Error::invalid("rhythm", message));
        }
        Ok(rule)
    }

    /// `existing` dates are part of the count, and at most `room` more may be made.
    pub(super) fn choose(
        &self,
        days: impl Iterator<Item = (i64, Date)>,
        existing: usize,
        room: usize,
    ) -> Result<Vec<(i64, Date)>> {
        let (field, wanted) = match (self.count, self.until) {
            (Some(count), None) => ("count", (count as usize).saturating_sub(existing)),
            (None, Some(_)) => ("until", usize::MAX),
            _ => return Err(Error::invalid("count", "Enter either a number of dates or a last day.")),
        };
        if self.skip.len() > MAX_DATES {
            return Err(Error::invalid("skip", format!("Skip at most {MAX_DATES} days.")));
        }
        let days = days.take_while(|(_, day)| self.until.is_none_or(|until| *day <= until));
        let mut days: Vec<_> = days.take(room + self.skip.len() + 1).collect();
        let stray = self.skip.iter().find(|skipped| days.iter().all(|(_, day)| day != *skipped));
        days.retain(|(_, day)| !self.skip.contains(day));
        days.truncate(wanted);
        let (field, problem) = match stray {
            _ if days.len() > room => {
                (field, format!("A series can have {MAX_DATES} dates ahead. Choose fewer now, and add more later."))
            }
            _ if days.is_empty() => (field, "That adds no date. Choose more dates, or a later day.".into()),
            Some(stray) => ("skip", format!("{stray} is not one of the new dates, so it cannot be skipped.")),
            None => return Ok(days),
        };
        Err(Error::invalid(field, problem))
    }
}
