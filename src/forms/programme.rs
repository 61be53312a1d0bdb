//! The events that the organization lists for everyone. All that leaves here is as a stranger may see it.

use std::collections::HashMap;

use diesel::prelude::*;

use super::{Form, FormId, Listing, SeriesId, Viewer};
use crate::Result;
use crate::db::Db;
use crate::db::schema::forms;
use crate::moment::{DAY, Moment};

/// How far the pages reach in either direction, in dates.
const REACH: i64 = 5000;
/// An entry names this many dates of a series, and counts the rest.
const NAMED_DATES: usize = 5;
const FEED_LENGTH: i64 = 1000;

named!(Period { Upcoming = "upcoming", Past = "past" });

/// An event, or a series by its nearest date that goes ahead.
pub struct Entry {
    pub event: Form,
    /// A few more of its nearest dates.
    pub further: Vec<Form>,
    /// How many more there are.
    pub unnamed: usize,
}

#[derive(Default)]
pub struct Page {
    pub entries: Vec<Entry>,
    pub has_more: bool,
}

impl Period {
    fn page_size(self) -> usize {
        if self == Self::Upcoming { 30 } else { 10 }
    }
}

/// Nearest first. Pages count from 0.
pub fn page(db: &mut Db, period: Period, number: usize, now: Moment) -> Result<Page> {
    let groups = by_series(nearest(db, period, now, REACH)?);
    let named = if period == Period::Upcoming { NAMED_DATES } else { 1 };
    let mut pages = groups.chunks(period.page_size()).skip(number);
    let groups = pages.next().unwrap_or_default();
    let ids: Vec<_> = groups.iter().flat_map(|dates| dates.iter().take(named)).copied().collect();
    let mut events: HashMap<_, _> = load(db, &ids)?.into_iter().map(|event| (event.id, event)).collect();
    let entry = |ids: &Vec<FormId>| {
        let mut further: Vec<_> = ids.iter().take(named).filter_map(|id| events.remove(id)).collect();
        // Under a cancelled date, the whole series would seem to be off.
        let first = further.iter().position(|date| !date.settings.cancelled).unwrap_or(0);
        let event = (first < further.len()).then(|| further.remove(first))?;
        Some(Entry { event, further, unnamed: ids.len().saturating_sub(named) })
    };
    let mut entries: Vec<_> = groups.iter().filter_map(entry).collect();
    if period == Period::Upcoming {
        entries.sort_by_key(|entry| entry.event.schedule.starts);
    }
    Ok(Page { entries, has_more: pages.next().is_some() })
}

/// Calendars drop what leaves a feed, so it keeps the recent past.
pub fn feed(db: &mut Db, now: Moment) -> Result<Vec<Form>> {
    let upcoming = nearest(db, Period::Upcoming, now, FEED_LENGTH)?;
    let room = FEED_LENGTH - upcoming.len() as i64;
    let ids: Vec<_> = nearest(db, Period::Past, now, room)?.into_iter().chain(upcoming).map(|(id, _)| id).collect();
    let mut events = load(db, &ids)?;
    events.retain(|event| !event.schedule.is_over(now - DAY * 365));
    events.sort_by_key(|event| (event.schedule.starts, event.id));
    Ok(events)
}

fn nearest(db: &mut Db, period: Period, now: Moment, limit: i64) -> Result<Vec<(FormId, Option<SeriesId>)>> {
    let listed = forms::table.filter(forms::listed.eq(true)).select((forms::id, forms::series_id)).limit(limit);
    let (finishes, id) = (forms::finishes_at, forms::id);
    Ok(sql!(db, |c| match period {
        Period::Upcoming => listed.filter(finishes.gt(now)).order((finishes, id)).load(c),
        Period::Past => listed.filter(finishes.le(now)).order((finishes.desc(), id.desc())).load(c),
    })?)
}

fn by_series(dates: Vec<(FormId, Option<SeriesId>)>) -> Vec<Vec<FormId>> {
    group_by_series(dates, |(_, series)| *series)
        .into_iter()
        .map(|dates| dates.into_iter().map(|(id, _)| id).collect())
        .collect()
}

/// One may have left the list since its id was read.
fn load(db: &mut Db, ids: &[FormId]) -> Result<Vec<Form>> {
    let events = super::list(db, Listing::Among(ids))?.into_iter().filter(|(event, _)| event.is_listed());
    Ok(events.map(|(event, _)| event.seen_by(Viewer::Stranger)).collect())
}

/// Gathers the dates of each series at the place of the first. Any other event is a group of one.
pub fn group_by_series<T>(events: Vec<T>, series_of: impl Fn(&T) -> Option<SeriesId>) -> Vec<Vec<T>> {
    let (mut groups, mut places) = (Vec::<Vec<T>>::new(), HashMap::new());
    for event in events {
        let end = groups.len();
        match groups.get_mut(series_of(&event).map_or(end, |series| *places.entry(series).or_insert(end))) {
            Some(group) => group.push(event),
            None => groups.push(vec![event]),
        }
    }
    groups
}
