//! Dates, times, zones and numbers as each language writes them, from the Unicode CLDR's data.
//!
//! English has its own day-first patterns, which hosts' pages share.

use std::cell::OnceCell;

use icu_calendar::Gregorian;
use icu_datetime::fieldsets::zone::ExemplarCity;
use icu_datetime::fieldsets::{M, MD, T, YMD, YMDE, YMDT};
use icu_datetime::{FixedCalendarDateTimeFormatter as Formatter, NoCalendarFormatter, input};
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::{Locale, subtags};
use jiff::ZonedDateTime;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use super::{Language, Words};

struct Formats {
    day: Formatter<Gregorian, YMDE>,
    date: Formatter<Gregorian, YMD>,
    short_day: Formatter<Gregorian, MD>,
    month: Formatter<Gregorian, M>,
    moment: Formatter<Gregorian, YMDT>,
    time: NoCalendarFormatter<T>,
    city: NoCalendarFormatter<ExemplarCity>,
    number: DecimalFormatter,
}

impl Words {
    /// `Tuesday 6 May 2031`
    pub fn day(&self, date: Date) -> String {
        self.local(|formats| Some(formats.day.format(&icu_date(date)?).to_string()))
            .unwrap_or_else(|| date.strftime("%A %-d %B %Y").to_string())
    }

    /// `6 May 2031`
    pub fn date(&self, date: Date) -> String {
        self.local(|formats| Some(formats.date.format(&icu_date(date)?).to_string()))
            .unwrap_or_else(|| date.strftime("%-d %B %Y").to_string())
    }

    /// `6 May`
    pub fn short_day(&self, date: Date) -> String {
        self.local(|formats| Some(formats.short_day.format(&icu_date(date)?).to_string()))
            .unwrap_or_else(|| date.strftime("%-d %b").to_string())
    }

    /// `May`, short enough for a calendar's leaf.
    pub fn month(&self, date: Date) -> String {
        self.local(|formats| Some(formats.month.format(&icu_date(date)?).to_string()))
            .unwrap_or_else(|| date.strftime("%b").to_string())
    }

    /// `18:00`
    pub fn clock(&self, time: Time) -> String {
        self.local(|formats| Some(formats.time.format(&icu_time(time)?).to_string()))
            .unwrap_or_else(|| time.strftime("%H:%M").to_string())
    }

    pub fn time(&self, time: &ZonedDateTime) -> String {
        self.clock(time.time())
    }

    /// `6 May 2031, 18:00`
    pub fn moment(&self, moment: &ZonedDateTime) -> String {
        let local = |formats: &Formats| {
            let (date, time) = (icu_date(moment.date())?, icu_time(moment.time())?);
            Some(formats.moment.format(&input::DateTime { date, time }).to_string())
        };
        self.local(local).unwrap_or_else(|| moment.strftime("%-d %B %Y, %H:%M").to_string())
    }

    /// The city that stands for a zone: `Vienna`, `Wien`. A zone without one keeps its name, such as `UTC`.
    pub fn zone(&self, zone: &TimeZone) -> String {
        let name = zone.iana_name().unwrap_or("UTC");
        let local = |formats: &Formats| {
            let id = input::TimeZone::from_iana_id(name);
            let has_city = name.contains('/') && !name.starts_with("Etc/") && !id.is_unknown();
            has_city.then(|| formats.city.format(&id.without_offset()).to_string())
        };
        self.local(local).unwrap_or_else(|| name.rsplit('/').next().unwrap_or(name).replace('_', " "))
    }

    /// `1234.5`, `1234,5`. Thousands are not set apart, so that it can be typed back.
    pub fn number(&self, number: f64) -> String {
        let plain = number.to_string();
        self.local(|formats| Some(formats.number.format(&plain.parse().ok()?).to_string())).unwrap_or(plain)
    }

    /// Nothing for English. Formatters cannot be shared between threads, so each thread makes its own, once.
    fn local(&self, write: impl FnOnce(&Formats) -> Option<String>) -> Option<String> {
        thread_local! {
            static MADE: [OnceCell<Formats>; Language::ALL.len()] =
                const { [const { OnceCell::new() }; Language::ALL.len()] };
        }
        if self.language == Language::English {
            return None;
        }
        let make = || Formats::of(self.language).expect("the built-in data covers every language");
        MADE.with(|made| write(made[self.language as usize].get_or_init(make)))
    }
}

impl Formats {
    fn of(language: Language) -> Result<Self, Box<dyn std::error::Error>> {
        let locale = Locale::from(subtags::Language::try_from_str(language.name())?);
        let preferences = (&locale).into();
        Ok(Self {
            day: Formatter::try_new(preferences, YMDE::long())?,
            date: Formatter::try_new(preferences, YMD::long())?,
            short_day: Formatter::try_new(preferences, MD::medium())?,
            month: Formatter::try_new(preferences, M::medium())?,
            moment: Formatter::try_new(preferences, YMD::long().with_time_hm())?,
            time: NoCalendarFormatter::try_new(preferences, T::hm())?,
            city: NoCalendarFormatter::try_new(preferences, ExemplarCity)?,
            number: DecimalFormatter::try_new((&locale).into(), GroupingStrategy::Never.into())?,
        })
    }
}

fn icu_date(date: Date) -> Option<input::Date<Gregorian>> {
    input::Date::try_new_gregorian(date.year().into(), date.month() as u8, date.day() as u8).ok()
}

fn icu_time(time: Time) -> Option<input::Time> {
    input::Time::try_new(time.hour() as u8, time.minute() as u8, 0, 0).ok()
}
