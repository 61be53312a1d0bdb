//! Reads and writes the rows of series.

use diesel::prelude::*;

use super::Rule;
use super::outline::Outline;
use crate::db::schema::{form_versions, forms, invitations, series, series_dates};
use crate::db::{self, Db, Tx};
use crate::forms::{Form, FormId, SeriesId};
use crate::moment::Moment;
use crate::questions::VersionId;
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Series {
    pub id: SeriesId,
    pub rule: Rule,
    /// An earlier turn that has no date was skipped.
    pub next_turn: i64,
}

/// Where a date stands in its series.
#[derive(Debug, Clone, Copy, Queryable)]
pub struct Turn {
    pub form: FormId,
    pub number: i64,
    pub finishes: Option<Moment>,
}

impl Turn {
    pub fn is_ahead(&self, now: Moment) -> bool {
        self.finishes > Some(now)
    }
}

impl Series {
    pub(super) fn insert(tx: &mut Tx, rule: Rule) -> Result<Self> {
        let row = (series::rule.eq(db::json(&rule)?), series::next_turn.eq(1));
        let id = sql!(tx, |c| diesel::insert_into(series::table).values(row).returning(series::id).get_result(c))?;
        Ok(Self { id, rule, next_turn: 1 })
    }

    pub(super) fn find(db: &mut Db, id: SeriesId) -> Result<Self> {
        let row = sql!(db, |c| series::table.find(id).get_result::<(SeriesId, String, i64)>(c));
        let (id, rule, next_turn) = row.optional()?.ok_or(Error::NotFound)?;
        Ok(Self { id, rule: db::parse(&rule)?, next_turn })
    }

    pub(super) fn save(&self, tx: &mut Tx) -> Result<()> {
        let changes = (series::rule.eq(db::json(&self.rule)?), series::next_turn.eq(self.next_turn));
        sql!(tx, |c| diesel::update(series::table.find(self.id)).set(changes).execute(c))?;
        Ok(())
    }

    /// Of all its dates, in order.
    pub(super) fn turns(&self, db: &mut Db) -> Result<Vec<Turn>> {
        let dates = series_dates::table.inner_join(forms::table).filter(forms::series_id.eq(self.id));
        let columns = (forms::id, series_dates::turn, forms::finishes_at);
        Ok(sql!(db, |c| dates.select(columns).order(series_dates::turn).load(c))?)
    }

    pub(super) fn admit(&self, tx: &mut Tx, form: &mut Form, turn: i64) -> Result<()> {
        form.series = Some(self.id);
        crate::forms::save(tx, form)?;
        let settled = series_dates::settled.eq(db::json(&Outline::of(form)?)?);
        let row = (series_dates::form_id.eq(form.id), series_dates::turn.eq(turn), settled);
        sql!(tx, |c| diesel::insert_into(series_dates::table).values(row).execute(c))?;
        Ok(())
    }
}

/// The date without those changes of which its host has yet to say whether they are for later dates too.
pub fn settled(db: &mut Db, form: &Form) -> Result<Outline> {
    let settled = series_dates::table.find(form.id).select(series_dates::settled);
    let mut settled: Outline = db::parse(&sql!(db, |c| settled.first::<String>(c))?)?;
    // Nobody who closes or cancels one date expects to be asked about the others.
    settled.set("closed", form.settings.closed.into());
    settled.set("cancelled", form.settings.cancelled.into());
    settled.set("cancel_message", form.settings.cancel_message.as_str().into());
    Ok(settled)
}

pub fn settle(tx: &mut Tx, form: FormId, outline: &Outline) -> Result<()> {
    let settled = series_dates::settled.eq(db::json(outline)?);
    sql!(tx, |c| diesel::update(series_dates::table.find(form)).set(settled).execute(c))?;
    Ok(())
}

/// Those of `versions` that ask just what `form` asks.
pub fn asking_the_same(db: &mut Db, form: &Form, versions: &[VersionId]) -> Result<Vec<VersionId>> {
    let same = form_versions::definition.eq(db::json(&form.definition.questions())?);
    let query = form_versions::table.filter(form_versions::id.eq_any(versions)).filter(same);
    Ok(sql!(db, |c| query.select(form_versions::id).load(c))?)
}

pub fn listed_then_latest(db: &mut Db, series: SeriesId, limit: usize) -> Result<Vec<FormId>> {
    let dates = forms::table.filter(forms::series_id.eq(series)).select(forms::id).limit(limit as i64);
    Ok(sql!(db, |c| dates.order((forms::listed.desc(), forms::finishes_at.desc())).load(c))?)
}

pub fn with_guest_lists(db: &mut Db, dates: &[FormId]) -> Result<Vec<FormId>> {
    let query = invitations::table.filter(invitations::form_id.eq_any(dates));
    Ok(sql!(db, |c| query.select(invitations::form_id).distinct().load(c))?)
}

/// Deletes series whose dates are all deleted.
pub fn prune(tx: &mut Tx) -> Result<()> {
    let used = forms::table.filter(forms::series_id.is_not_null()).select(forms::series_id.assume_not_null());
    sql!(tx, |c| diesel::delete(series::table.filter(series::id.ne_all(used))).execute(c))?;
    Ok(())
}
