//! Where a link to a series' next date leads.

use std::cmp::Reverse;

use super::{MAX_DATES, queries};
use crate::db::Db;
use crate::forms::{self, Access, Form, Listing, Openness, SeriesId, Tally};
use crate::moment::Moment;
use crate::{Error, Result};

/// Now, or once it opens.
pub fn takes_replies(date: &Form, tally: &Tally, now: Moment) -> bool {
    matches!(date.openness_with(tally, now), Openness::Open | Openness::NotYet(_))
}

/// The nearest date that takes replies, or else the nearest that goes ahead, or else `form`. It is never more private
/// than `form`, whose link is all that the visitor has.
pub fn next_after(db: &mut Db, form: &Form, now: Moment) -> Result<Form> {
    let Some(series) = form.series else { return Ok(form.clone()) };
    let mut dates = forms::list(db, Listing::DatesOf(series, now, MAX_DATES))?;
    dates.retain(|(date, _)| date.settings.published && !date.settings.cancelled);
    dates.retain(|(date, _)| date.is_listed() || privacy(date) == privacy(form));
    let next = dates.into_iter().min_by_key(|(date, tally)| (!takes_replies(date, tally, now), date.schedule.starts));
    Ok(next.map_or_else(|| form.clone(), |(date, _)| date))
}

/// For the series' own link, which counts as one to the last of its most public dates.
pub fn next_of(db: &mut Db, series: SeriesId, now: Moment) -> Result<Form> {
    let ids = queries::listed_then_latest(db, series, MAX_DATES + 1)?;
    let dates = forms::list(db, Listing::Among(&ids))?.into_iter().map(|(date, _)| date);
    let last =
        dates.filter(|date| date.settings.published).min_by_key(|date| (privacy(date), Reverse(date.schedule.starts)));
    next_after(db, &last.ok_or(Error::NotFound)?, now)
}

/// Least for a listed date, and most for one by invitation.
fn privacy(date: &Form) -> (bool, bool) {
    (!date.is_listed(), date.settings.access == Access::Invited)
}
