//! A series as its host sees it, from one of its dates.

use jiff::civil::Date;

use super::outline::Outline;
use super::queries::{self, Series, Turn};
use crate::db::Db;
use crate::forms::{self, Form, FormId, Listing, Tally};
use crate::moment::Moment;
use crate::{Error, Result};

/// One date among the others.
#[derive(Clone)]
pub struct Place {
    pub series: Series,
    pub(super) turn: i64,
    pub(super) turns: Vec<Turn>,
    pub(super) now: Moment,
    /// What was changed on this date, with no word yet on later ones.
    pub unsettled: Vec<String>,
}

pub struct Dates {
    /// Those that are not over, in order. The flag says that a date has no replies and no guest list.
    pub events: Vec<(Form, Tally, bool)>,
    /// Those that are over, latest first, each with its last day.
    pub past: Vec<(FormId, Date)>,
    /// Each with its turn.
    pub skipped: Vec<(i64, Date)>,
    /// In which some later date differs from this one.
    pub differences: Vec<String>,
}

impl Place {
    pub fn of(db: &mut Db, form: &Form, now: Moment) -> Result<Self> {
        let series = Series::find(db, form.series.ok_or(Error::NotFound)?)?;
        let turns = series.turns(db)?;
        let turn = turns.iter().find(|turn| turn.form == form.id).ok_or(Error::NotFound)?.number;
        let unsettled = queries::settled(db, form)?.differences(&Outline::of(form)?);
        Ok(Self { series, turn, turns, now, unsettled })
    }

    pub fn previous(&self) -> Option<FormId> {
        self.turns.iter().rfind(|turn| turn.number < self.turn).map(|turn| turn.form)
    }

    pub fn next(&self) -> Option<FormId> {
        self.turns.iter().find(|turn| turn.number > self.turn).map(|turn| turn.form)
    }

    pub fn last(&self) -> Option<FormId> {
        self.turns.last().map(|turn| turn.form)
    }

    pub fn holds(&self, date: FormId) -> bool {
        self.turns.iter().any(|turn| turn.form == date)
    }

    pub fn later_count(&self) -> i64 {
        self.later().count() as i64
    }

    /// Those that follow and are not over. What is over stays as it was.
    pub(super) fn later(&self) -> impl Iterator<Item = &Turn> {
        self.ahead().filter(|turn| turn.number > self.turn)
    }

    pub(super) fn ahead(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(|turn| turn.is_ahead(self.now))
    }

    /// A deleted date is a skipped one.
    pub(super) fn skipped(&self, today: Date) -> Vec<(i64, Date)> {
        let is_free = |number: &i64| self.turns.binary_search_by_key(number, |turn| turn.number).is_err();
        let days =
            (0..self.series.next_turn).filter(is_free).filter_map(|turn| Some((turn, self.series.rule.day(turn)?)));
        days.filter(|(_, day)| *day >= today).collect()
    }

    pub fn dates(&self, db: &mut Db, form: &Form) -> Result<Dates> {
        let ids: Vec<_> = self.ahead().map(|turn| turn.form).collect();
        let (mut events, listed) = (forms::list(db, Listing::Among(&ids))?, queries::with_guest_lists(db, &ids)?);
        events.sort_by_key(|(event, _)| event.schedule.starts);
        let later =
            events.iter().map(|(event, _)| event).filter(|event| self.later().any(|turn| turn.form == event.id));
        let mut differences = differences(db, form, &later.collect::<Vec<_>>())?;
        if self.later_count() > 0 && form.schedule.first_day() != self.series.rule.day(self.turn) {
            differences.insert(0, "day".into());
        }
        let is_empty = |event: &Form, tally: &Tally| tally.responses == 0 && !listed.contains(&event.id);
        let events = events.into_iter().map(|(event, tally)| (is_empty(&event, &tally), event, tally));
        let past = self.turns.iter().rev().filter(|turn| !turn.is_ahead(self.now));
        let last_day =
            |turn: &Turn| Some((turn.form, Moment(turn.finishes?.0 - 1).in_zone(&form.schedule.zone).date()));
        Ok(Dates {
            past: past.filter_map(last_day).collect(),
            events: events.map(|(is_empty, event, tally)| (event, tally, is_empty)).collect(),
            skipped: self.skipped(self.now.in_zone(&form.schedule.zone).date()),
            differences,
        })
    }
}

/// `others` come without their questions.
fn differences(db: &mut Db, form: &Form, others: &[&Form]) -> Result<Vec<String>> {
    let (own, mut keys) = (Outline::of(form)?, Vec::new());
    for other in others {
        keys.extend(own.differences(&Outline::of(other)?));
    }
    keys.retain(|key| !["day", "questions", "closed", "cancelled", "cancel_message"].contains(&key.as_str()));
    let versions: Vec<_> = others.iter().map(|other| other.version).collect();
    if queries::asking_the_same(db, form, &versions)?.len() < versions.len() {
        keys.push("questions".into());
    }
    keys.sort();
    keys.dedup();
    Ok(keys)
}

/// Says which date a refusal is about, since the host is looking at another.
pub(super) fn naming(day: Date, error: Error) -> Error {
    match error {
        Error::Invalid(problems) | Error::Conflict(problems) => {
            Error::invalid("", format!("Nothing is saved, since it does not fit the date on {day}. {problems}"))
        }
        error => error,
    }
}
