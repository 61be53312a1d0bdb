//! The instants that a form's local times stand for.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{AmbiguousOffset, TimeZone};

use super::{FormKind, Settings};
use crate::error::Problems;
use crate::moment::Moment;
use crate::words::Words;

#[derive(Debug, Clone)]
pub struct Schedule {
    pub zone: TimeZone,
    pub starts: Option<Moment>,
    /// For an all-day event, the midnight after its last day.
    pub ends: Option<Moment>,
    pub all_day: bool,
    pub opens: Option<Moment>,
    pub closes: Option<Moment>,
}

/// Which end of its day a date without a time stands for.
#[derive(Clone, Copy)]
enum Edge {
    Start,
    End,
}

impl Schedule {
    /// For settings that were checked before they were stored. A change of a zone's rules never locks one out.
    pub fn of(settings: &Settings) -> Self {
        let zone = TimeZone::get(&settings.time_zone).unwrap_or(TimeZone::UTC);
        let resolve = |typed: &Option<String>, edge| {
            let (date, time) = parse(typed.as_ref()?).ok()?;
            let local = match (time, edge) {
                (Some(time), _) => date.to_datetime(time),
                (None, Edge::Start) => date.into(),
                (None, Edge::End) => date.tomorrow().ok()?.into(),
            };
            zone.to_ambiguous_timestamp(local).compatible().ok().map(Moment::from)
        };
        let all_day = settings.starts_at.as_ref().is_some_and(|start| !start.contains('T'));
        Self {
            starts: resolve(&settings.starts_at, Edge::Start),
            ends: resolve(
                if all_day && settings.ends_at.is_none() { &settings.starts_at } else { &settings.ends_at },
                Edge::End,
            ),
            all_day,
            opens: resolve(&settings.opens_at, Edge::Start),
            closes: resolve(&settings.closes_at, Edge::End),
            zone,
        }
    }

    /// Rewrites the settings' zone and times in their one stored spelling.
    pub(super) fn check(settings: &mut Settings, kind: FormKind, problems: &mut Problems) -> Self {
        let name =
            Some(settings.time_zone.trim()).filter(|name| !name.is_empty() || kind == FormKind::Event).unwrap_or("UTC");
        let zone = TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some());
        let zone = problems
            .check("time_zone", zone.ok_or("Choose a time zone, such as Europe/Vienna."))
            .unwrap_or(TimeZone::UTC);
        settings.time_zone = zone.iana_name().unwrap_or("UTC").to_string();
        let Settings { starts_at, ends_at, opens_at, closes_at, .. } = settings;
        if kind == FormKind::Event && starts_at.as_ref().is_none_or(|start| start.trim().is_empty()) {
            problems.add("starts_at", "Enter the day on which the event starts.");
        }
        for (field, value) in
            [("starts_at", starts_at), ("ends_at", ends_at), ("opens_at", opens_at), ("closes_at", closes_at)]
        {
            let typed = value.take().filter(|typed| !typed.trim().is_empty());
            *value = typed.and_then(|typed| problems.check(field, respell(&typed, &zone)));
        }
        let schedule = Self::of(settings);
        if schedule.starts.is_some()
            && settings.ends_at.as_ref().is_some_and(|end| end.contains('T') == schedule.all_day)
        {
            problems.add("ends_at", "Give both the start and the end a time of day, or neither for an all-day event.");
        } else if schedule.starts.zip(schedule.ends).is_some_and(|(starts, ends)| ends <= starts) {
            problems.add("ends_at", "The end must come after the start. If it ends after midnight, give the next day.");
        }
        if schedule.opens.zip(schedule.deadline()).is_some_and(|(opens, closes)| closes <= opens) {
            problems.add("opens_at", "Replies must open before they close.");
        }
        schedule
    }

    /// A local time in this zone, as a host typed it.
    pub fn resolve(&self, typed: &str) -> Result<Moment, String> {
        let (date, time) = parse(&respell(typed, &self.zone)?)?;
        let local = date.to_datetime(time.unwrap_or(Time::constant(9, 0, 0, 0)));
        self.zone.to_ambiguous_timestamp(local).compatible().map(Moment::from).map_err(|cause| cause.to_string())
    }

    /// When the event is over: at its end or, if it has none, at the end of its first day.
    pub fn finished(&self) -> Option<Moment> {
        self.ends.or_else(|| Some(self.starts?.in_zone(&self.zone).end_of_day().ok()?.timestamp().into()))
    }

    pub fn first_day(&self) -> Option<Date> {
        Some(self.starts?.in_zone(&self.zone).date())
    }

    pub fn is_over(&self, now: Moment) -> bool {
        self.finished().is_some_and(|finished| finished <= now)
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.closes.or_else(|| self.finished())
    }

    /// The days and the hours of the event, as a guest reads them.
    pub fn describe(&self, words: &Words) -> Option<(String, String)> {
        let starts = self.starts?.in_zone(&self.zone);
        let ends = self.ends.map(|ends| Moment(ends.0 - i64::from(self.all_day)).in_zone(&self.zone));
        let is_long = |ends: &jiff::ZonedDateTime| {
            ends.date() != starts.date() && (self.all_day || starts.duration_until(ends).as_hours() >= 16)
        };
        let days = match ends.as_ref().filter(|ends| is_long(ends)) {
            Some(ends) => format!("{} – {}", words.day(starts.date()), words.day(ends.date())),
            None => words.day(starts.date()),
        };
        let hours = match ends {
            _ if self.all_day => return Some((days, words.get("all-day"))),
            Some(ends) => format!("{} – {}", words.time(&starts), words.time(&ends)),
            None => words.time(&starts),
        };
        Some((days, words.say(&say!("in-zone", time = hours, zone = words.zone(&self.zone)))))
    }

    /// A deadline at midnight reads as 23:59 of the day that the host named.
    pub fn describe_closing(&self, words: &Words) -> Option<String> {
        let at_midnight = self.closes?.in_zone(&self.zone).time() == Time::midnight();
        Some(self.describe_moment(Moment(self.closes?.0 - i64::from(at_midnight)), words))
    }

    pub fn describe_moment(&self, moment: Moment, words: &Words) -> String {
        words.say(&say!("in-zone", time = words.moment(&moment.in_zone(&self.zone)), zone = words.zone(&self.zone)))
    }

    /// `2031-05-06 18:00`, for hosts' tables and exports.
    pub fn stamp(&self, moment: Moment) -> String {
        moment.in_zone(&self.zone).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

fn parse(typed: &str) -> Result<(Date, Option<Time>), String> {
    let typed = typed.trim();
    let timed = |format: &&str| DateTime::strptime(format, typed.replacen(' ', "T", 1)).ok();
    let local =
        ["%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S"].iter().find_map(timed).map(|local| (local.date(), Some(local.time())));
    (local.or_else(|| Some((Date::strptime("%Y-%m-%d", typed).ok()?, None))))
        .filter(|(date, _)| (1970..9000).contains(&date.year()))
        .ok_or_else(|| {
            "Enter a day such as 2031-05-06, or a local time such as 2031-05-06T18:00, with no offset.".into()
        })
}

fn respell(typed: &str, zone: &TimeZone) -> Result<String, String> {
    let (date, time) = parse(typed)?;
    let Some(local) = time.map(|time| date.to_datetime(time)) else { return Ok(date.to_string()) };
    if matches!(zone.to_ambiguous_timestamp(local).offset(), AmbiguousOffset::Gap { .. }) {
        return Err(format!(
            "The clocks go forward on {date} and skip {}. Choose another time.",
            local.strftime("%H:%M")
        ));
    }
    Ok(local.strftime(if local.second() == 0 { "%Y-%m-%dT%H:%M" } else { "%Y-%m-%dT%H:%M:%S" }).to_string())
}
