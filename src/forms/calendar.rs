//! An event as an iCalendar file.

use icalendar::{Calendar, Component, Event, EventLike, Property};

use super::Form;
use crate::config::BaseUrl;
use crate::moment::Moment;

pub fn file(form: &Form, base_url: &BaseUrl) -> Option<String> {
    let (settings, schedule) = (&form.settings, &form.schedule);
    let utc = |moment: Moment| moment.timestamp().strftime("%Y%m%dT%H%M%SZ").to_string();
    let time = |name: &str, moment: Moment| {
        if schedule.all_day {
            Property::new(name, moment.in_zone(&schedule.zone).strftime("%Y%m%d").to_string())
                .add_parameter("VALUE", "DATE")
                .done()
        } else {
            Property::new(name, utc(moment))
        }
    };
    let url = base_url.join(&form.path());
    let mut event = Event::new();
    event.uid(&form.uid).summary(&settings.title).url(&url).sequence(form.sequence as u32);
    event.description(format!("{}\n\n{url}", settings.description).trim());
    event.add_property("DTSTAMP", utc(form.updated_at)).append_property(time("DTSTART", schedule.starts?));
    if let Some(ends) = schedule.ends {
        event.append_property(time("DTEND", ends));
    }
    if !settings.venue.is_empty() {
        event.location(&settings.venue);
    }
    Some(Calendar::new().push(event.done()).to_string())
}
