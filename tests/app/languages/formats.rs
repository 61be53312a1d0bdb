//! Plurals, dates, zones, lists and numbers.

use headcount::words::Language::{self, *};
use headcount::words::Words;
use jiff::civil::date;
use jiff::tz::TimeZone;

use super::visible;

#[test]
fn each_language_counts_in_its_own_plurals() {
    for (language, id, left, expected) in [
        (English, "seats-left", 1_u32, "1 seat is left."),
        (Spanish, "seats-left", 2, "Quedan 2 plazas."),
        (German, "seats-left", 1, "Noch 1 Platz frei."),
        (French, "countdown-days", 0, "jour"),
        (Portuguese, "countdown-days", 0, "dias"),
        (Arabic, "seats-left", 1, "بقي مقعد واحد."),
        (Arabic, "seats-left", 2, "بقي مقعدان."),
        (Arabic, "seats-left", 7, "بقيت 7 مقاعد."),
        (Arabic, "seats-left", 15, "بقي 15 مقعدًا."),
        (Arabic, "seats-left", 100, "بقي 100 مقعد."),
        (Arabic, "places-left", 0, "مكتمل"),
    ] {
        assert_eq!(visible(&Words::of(language).with(id, "left", left)), expected);
    }
}

#[test]
fn each_language_writes_its_own_dates_zones_and_decimals() {
    let (day, vienna) = (date(2031, 3, 4), TimeZone::get("Europe/Vienna").unwrap());
    let written = |&language: &Language| {
        let words = Words::of(language);
        let time = words.clock(jiff::civil::time(18, 5, 0, 0));
        [words.day(day), words.short_day(day), time, words.zone(&vienna), words.number(1234.5)].join(" | ")
    };
    assert_eq!(
        Language::ALL.iter().map(written).collect::<Vec<_>>(),
        [
            "Tuesday 4 March 2031 | 4 Mar | 18:05 | Vienna | 1234.5",
            "martes, 4 de marzo de 2031 | 4 mar | 18:05 | Viena | 1234,5",
            "mardi 4 mars 2031 | 4 mars | 18:05 | Vienne | 1234,5",
            "Dienstag, 4. März 2031 | 4. März | 18:05 | Wien | 1234,5",
            "terça-feira, 4 de março de 2031 | 4 de mar. | 18:05 | Viena | 1234,5",
            "الثلاثاء، 4 مارس 2031 | 4 مارس | 6:05 م | فيينا | 1234.5",
        ]
    );
}

#[test]
fn a_zone_with_no_city_keeps_its_name() {
    for (zone, name) in [("UTC", "UTC"), ("Etc/UTC", "UTC"), ("Etc/GMT+5", "GMT+5"), ("America/New_York", "New York")] {
        assert_eq!(Words::of(German).zone(&TimeZone::get(zone).unwrap()), name);
    }
}

#[test]
fn each_language_joins_its_own_lists() {
    for (language, names, expected) in [
        (English, "Zoë Tim Ines", "Zoë, Tim and Ines"),
        (German, "Zoë", "Zoë"),
        (Spanish, "Ana Luis", "Ana y Luis"),
        (Spanish, "Ana Íñigo", "Ana e Íñigo"),
        (Spanish, "Ana Ian", "Ana y Ian"),
        (Arabic, "ليلى عمر حسن", "ليلى وعمر وحسن"),
    ] {
        let names: Vec<_> = names.split(' ').map(String::from).collect();
        assert_eq!(visible(&Words::of(language).list(&names)), expected);
    }
}
