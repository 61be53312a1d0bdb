//! Starts a series, and adds and removes its dates.

use jiff::civil::Date;
use serde_json::json;

use super::dates::{Place, naming};
use super::outline::Outline;
use super::{MAX_DATES, Plan, Rule, Series, queries};
use crate::accounts::User;
use crate::db::Tx;
use crate::forms::{self, Form, FormId, FormKind};
use crate::publishing::{self, Change};
use crate::{Error, Result};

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
    if place.later_count() == 0 {
        // Every later date is about to be a copy, which leaves nothing to decide.
        queries::settle(tx, id, &Outline::of(&form)?)?;
    }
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

fn add(tx: &mut Tx, user: &User, series: &Series, model: &Form, turn: i64, day: Date) -> Result<()> {
    let mut outline = Outline::of(model)?;
    outline.set("day", json!(day));
    let mut change = outline.to_change()?;
    change.settings.retain(|key, _| !["closed", "cancelled", "cancel_message"].contains(&key.as_str()));
    // The dates stay with their host when someone else adds to them.
    let owner = User { id: model.owner, ..user.clone() };
    let mut date = publishing::create(tx, &owner, FormKind::Event, change).map_err(|error| naming(day, error))?;
    forms::sharing::copy(tx, model.id, date.id)?;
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
            publishing::delete(tx, date.managed_by(user)?.id)?;
        }
    }
    Ok(place)
}
