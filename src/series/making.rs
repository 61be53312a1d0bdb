//! Starts a series, and adds and removes its dates.

use jiff::civil::Date;
use serde::Deserialize;
use serde_json::json;

use super::dates::{Place, naming};
use super::outline::Outline;
use super::{Rhythm, Rule, Series};
use crate::accounts::User;
use crate::db::Tx;
use crate::forms::{self, Form, FormId, FormKind};
use crate::publishing::{self, Change};
use crate::{Error, Result};

/// The most dates that a series has ahead of it: a year of weeks, and some. It keeps each transaction short.
pub const MAX_DATES: usize = 60;

/// Which dates to make. A series that exists keeps its rhythm.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    pub rhythm: Option<Rhythm>,
    pub every: Option<u32>,
    /// For a new series, its first date counts. Skipped ones never do.
    pub count: Option<u32>,
    pub until: Option<Date>,
    pub skip: Vec<Date>,
}

/// Like `publishing::create`. With a plan, the event is the first date of a series.
pub fn create(tx: &mut Tx, user: &User, kind: FormKind, change: Change, plan: Option<&Plan>) -> Result<Form> {
    let form = publishing::create(tx, user, kind, change)?;
    plan.map_or(Ok(form.clone()), |plan| repeat(tx, user, form.id, plan))
}

/// Adds copies of an event: to its series, or to a new one of which it is the first date.
pub fn repeat(tx: &mut Tx, user: &User, id: FormId, plan: &Plan) -> Result<Form> {
    let (mut form, now) = (forms::find(tx, id)?.managed_by(user)?, tx.now);
    let first = form.schedule.first_day().ok_or_else(|| Error::invalid("repeat", "Only an event can repeat."))?;
    let is_new = form.series.is_none();
    if is_new {
        Series::insert(tx, plan.rule(first)?)?.admit(tx, &mut form, 0)?;
    }
    let place = Place::of(tx, &form, now)?;
    let (room, mut series) = (MAX_DATES.saturating_sub(place.ahead().count()), place.series);
    let Rule { rhythm, every, .. } = series.rule;
    if plan.rhythm.is_some_and(|asked| asked != rhythm) || plan.every.is_some_and(|asked| asked != every) {
        return Err(Error::invalid("rhythm", "A series keeps its rhythm. End it, and repeat a copy of its last date."));
    }
    // A series that has rested goes on from today.
    let earliest = if is_new { first } else { now.in_zone(&form.schedule.zone).date() };
    let days = series.rule.days_from(series.next_turn).skip_while(|(_, day)| *day < earliest);
    for (turn, day) in plan.choose(days, usize::from(is_new), room)? {
        add(tx, user, &series, &form, turn, day)?;
        series.next_turn = turn + 1;
    }
    series.save(tx).map(|()| form)
}

impl Plan {
    fn rule(&self, first: Date) -> Result<Rule> {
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
    fn choose(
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

fn add(tx: &mut Tx, user: &User, series: &Series, model: &Form, turn: i64, day: Date) -> Result<()> {
    let mut outline = Outline::of(model)?;
    outline.set("day", json!(day));
    let mut change = outline.to_change()?;
    change.settings.retain(|key, _| !["closed", "cancelled", "cancel_message"].contains(&key.as_str()));
    // The dates stay with their host when an admin adds to them.
    let owner = User { id: model.owner, ..user.clone() };
    let mut date = publishing::create(tx, &owner, FormKind::Event, change).map_err(|error| naming(day, error))?;
    series.admit(tx, &mut date, turn)
}

/// Makes a skipped date after all, as a copy of `model`.
pub fn put_back(tx: &mut Tx, user: &User, model: FormId, turn: i64) -> Result<()> {
    let (model, now) = (forms::find(tx, model)?.managed_by(user)?, tx.now);
    let place = Place::of(tx, &model, now)?;
    let skipped = place.skipped(now.in_zone(&model.schedule.zone).date());
    let Some((turn, day)) = skipped.into_iter().find(|(skipped, _)| *skipped == turn) else { return Ok(()) };
    if place.ahead().count() >= MAX_DATES {
        return Err(Error::conflict(format!("A series can have {MAX_DATES} dates ahead. Skip another first.")));
    }
    add(tx, user, &place.series, &model, turn, day)
}

/// Removes another date of this one's series.
pub fn skip(tx: &mut Tx, user: &User, id: FormId, date: FormId) -> Result<()> {
    remove(tx, user, id, |_| vec![date]).map(drop)
}

/// Removes every later date, so that new ones follow this one.
pub fn end_with(tx: &mut Tx, user: &User, id: FormId) -> Result<()> {
    let place = remove(tx, user, id, |place| place.later().map(|turn| turn.form).collect())?;
    let last = place.series.turns(tx)?.last().map_or(place.turn, |last| last.number);
    Series { next_turn: last + 1, ..place.series }.save(tx)
}

/// Never one that guests know of: that is cancelled, so that they are told.
fn remove(tx: &mut Tx, user: &User, id: FormId, choose: impl FnOnce(&Place) -> Vec<FormId>) -> Result<Place> {
    let (form, now) = (forms::find(tx, id)?.managed_by(user)?, tx.now);
    let place = Place::of(tx, &form, now)?;
    let chosen = choose(&place);
    for (date, _, is_empty) in place.dates(tx, &form)?.events {
        if chosen.contains(&date.id) && date.id != id {
            if !is_empty {
                let day = date.schedule.first_day().unwrap_or_default();
                return Err(Error::conflict(format!(
                    "Nothing is removed, since the date on {day} has replies or a guest list. \
                     Cancel it instead, so that its guests are told."
                )));
            }
            forms::delete(tx, date.id)?;
        }
    }
    Ok(place)
}
