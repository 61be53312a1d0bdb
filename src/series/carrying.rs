//! Changes one date, or all that follow. Only what changed is carried, so each date keeps the rest of its own.

use serde_json::{Value, json};

use super::dates::{Place, naming};
use super::lists::merge_lists;
use super::outline::Outline;
use super::{queries, secrets};
use crate::accounts::User;
use crate::db::Tx;
use crate::forms::{self, Form, FormId, Listing, draft};
use crate::publishing::{self, Change};
use crate::questions::{Definition, keys};
use crate::{Result, helper_links};

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum Scope {
    #[default]
    Alone,
    /// Later dates get what changes on this one.
    Changes,
    /// Later dates get every key that the change names, even one that this date has already.
    Keys,
}

/// What became of the later dates.
#[derive(Debug, Default, Clone, Copy)]
pub struct Carried {
    pub changed: i64,
    /// Those that are more private than the change alone would have left them.
    pub guarded: i64,
}

/// What a host did to one date.
struct Edit {
    before: Outline,
    after: Outline,
    /// Keys to take whole, changed or not.
    whole: Vec<String>,
    tell_guests: bool,
}

/// Like `publishing::update`, for a host who has said which dates the change is for.
pub fn update(tx: &mut Tx, user: &User, id: FormId, change: Change, scope: Scope) -> Result<(Form, Carried)> {
    let earlier = forms::find(tx, id)?;
    let named =
        change.settings.keys().map(|key| Outline::key_of(key)).chain(change.questions.iter().map(|_| "questions"));
    let whole = named.filter(|key| scope == Scope::Keys && *key != "slug").map(String::from).collect();
    let tell_guests = change.tell_guests;
    let form = publishing::update(tx, user, id, change)?;
    if form.series.is_some() {
        let edit = Edit { before: Outline::of(&earlier)?, after: Outline::of(&form)?, whole, tell_guests };
        edit.settle(tx, &earlier, &form)?;
        if scope != Scope::Alone {
            return edit.carry(tx, user, &form).map(|carried| (form, carried));
        }
    }
    Ok((form, Carried::default()))
}

/// Like `publishing::publish`. A series that is all drafts goes live as a whole, with what its host has prepared.
pub fn publish(tx: &mut Tx, user: &User, id: FormId, seen: &str) -> Result<Form> {
    let (series, now) = (forms::find(tx, id)?.series, tx.now);
    let dates = series.map(|series| forms::list(tx, Listing::DatesOf(series, now, super::MAX_DATES))).transpose()?;
    let form = publishing::publish(tx, user, id, seen)?;
    if dates.is_some_and(|dates| dates.iter().all(|(date, _)| !date.settings.published)) {
        carry_unsettled(tx, user, id, false)?;
    }
    Ok(form)
}

/// Gives later dates what was changed on this one since its host last decided.
pub fn carry_unsettled(tx: &mut Tx, user: &User, id: FormId, tell_guests: bool) -> Result<Carried> {
    let form = forms::find(tx, id)?.managed_by(user)?;
    let (before, after) = (queries::settled(tx, &form)?, Outline::of(&form)?);
    queries::settle(tx, id, &after)?;
    Edit { before, after, whole: Vec::new(), tell_guests }.carry(tx, user, &form)
}

pub fn keep_unsettled(tx: &mut Tx, user: &User, id: FormId) -> Result<()> {
    let form = forms::find(tx, id)?.managed_by(user)?;
    queries::settle(tx, id, &Outline::of(&form)?)
}

/// Makes later dates like this one in these of its `Dates::differences`.
pub fn copy_to_later(tx: &mut Tx, user: &User, id: FormId, keys: &[String], tell_guests: bool) -> Result<Carried> {
    let (form, now) = (forms::find(tx, id)?.managed_by(user)?, tx.now);
    let mut whole = Place::of(tx, &form, now)?.dates(tx, &form)?.differences;
    whole.retain(|key| keys.contains(key));
    let edit = Edit { before: Outline::of(&form)?, after: Outline::of(&form)?, whole, tell_guests };
    edit.settle(tx, &form, &form)?;
    edit.carry(tx, user, &form)
}

impl Edit {
    fn onto(&self, outline: &Outline) -> Outline {
        outline.merged(&self.before, &self.after, &self.whole)
    }

    /// Another day for `form` is another day for the whole rule, from its turn on.
    fn carry(&self, tx: &mut Tx, user: &User, form: &Form) -> Result<Carried> {
        let (now, mut carried) = (tx.now, Carried::default());
        let mut place = Place::of(tx, form, now)?;
        let is_moved = self.before.get("day") != self.after.get("day") || self.whole.iter().any(|key| key == "day");
        let moved_to = form.schedule.first_day().filter(|_| is_moved);
        if let Some(day) = moved_to {
            place.series.rule = place.series.rule.anchored(day, place.turn);
            place.series.save(tx)?;
        }
        for turn in place.later() {
            let date = forms::find(tx, turn.form)?;
            let day = moved_to.and(place.series.rule.day(turn.number));
            let known_as = date.schedule.first_day().unwrap_or_default();
            let own = Outline::of(&date)?;
            let mut wanted = self.onto(&own);
            wanted.set("day", day.map_or_else(|| own.get("day").clone(), |day| json!(day)));
            carried.guarded += i64::from(secrets::guard(&mut wanted, &own, &self.after));
            if wanted != own {
                self.apply(tx, user, &date, &own, &wanted).map_err(|error| naming(known_as, error))?;
                carried.changed += 1;
            }
        }
        Ok(carried)
    }

    fn apply(&self, tx: &mut Tx, user: &User, date: &Form, own: &Outline, wanted: &Outline) -> Result<()> {
        let mut change = Change { tell_guests: self.tell_guests, ..wanted.to_change()? };
        change.questions.take_if(|_| wanted.get("questions") == own.get("questions"));
        let unpublished = change.questions.as_ref().map(|_| draft::of(tx, date)).transpose()?;
        let renewed = match &mut change.questions {
            Some(questions) => keys::renew_changed(questions, &publishing::answered_columns(tx, date)?, false),
            None => Vec::new(),
        };
        let changed = publishing::update(tx, user, date.id, change)?;
        helper_links::follow(tx, date.id, &renewed)?;
        if let Some(unpublished) = unpublished.filter(|draft| *draft != *date.definition) {
            keep_draft(tx, &changed, unpublished, [own.get("questions"), wanted.get("questions")])?;
        }
        self.settle(tx, date, &changed)
    }

    /// Notes that this edit needs no decision. What was unsettled before it stays so.
    fn settle(&self, tx: &mut Tx, earlier: &Form, form: &Form) -> Result<()> {
        let (old, mut settled) = (queries::settled(tx, earlier)?, Outline::of(form)?);
        let edited = self.onto(&old);
        for key in old.differences(&Outline::of(earlier)?) {
            settled.set(&key, edited.get(&key).clone());
        }
        queries::settle(tx, form.id, &settled)
    }
}

/// New questions would replace the builder's draft. It gets the same change, or stays as it was if that does not fit.
fn keep_draft(tx: &mut Tx, date: &Form, unpublished: Definition, [before, after]: [&Value; 2]) -> Result<()> {
    let merged = merge_lists(&serde_json::to_value(unpublished.questions())?, before, after);
    let merged = Definition::check(serde_json::from_value(merged.unwrap_or_default().into())?, true);
    draft::replace(tx, date, &merged.unwrap_or(unpublished))
}
