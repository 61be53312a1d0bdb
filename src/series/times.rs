//! Local times that are counted from a date's day, and what they are on another day.

use jiff::Span;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Relative {
    /// After the date's day.
    days: i32,
    time: Option<Time>,
}

impl Relative {
    /// `local` is a stored setting: a day, or a day and a time.
    pub fn of(local: &str, day: Date) -> Option<Self> {
        let parsed: DateTime = local.parse().ok()?;
        Some(Self { days: (parsed.date() - day).get_days(), time: local.contains('T').then(|| parsed.time()) })
    }
}

/// The two ends of a span, as settings. A time that the clocks skip moves forward with them, as it does in calendars,
/// and takes the other end along if it would otherwise reach it.
pub fn on_day(span: [Option<Relative>; 2], day: Date, zone: &TimeZone) -> [Option<String>; 2] {
    let span = span.map(|end| end.map(|end| (day.saturating_add(Span::new().days(end.days)), end.time)));
    let [from, to] = span.map(|end| end.and_then(|(day, time)| Some(day.to_datetime(time?))));
    let existing = |local: DateTime| local.to_zoned_datetime(zone.clone()).map_or(local, |time| time.datetime());
    let mut moved = [from.map(existing), to.map(existing)];
    if let (Some(from), Some(to), Some(moved_from)) = (from, to, moved[0])
        && moved[1] <= moved[0]
    {
        moved[1] = Some(to.saturating_add(from.duration_until(moved_from)));
    }
    [0, 1].map(|end| moved[end].map(|local| local.to_string()).or(span[end].map(|(day, _)| day.to_string())))
}
