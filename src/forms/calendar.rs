//! An event for calendars. Callers pass the form as the viewer may see it.

use icalendar::{Calendar, Component, Event, EventLike, EventStatus, Property};

use super::Form;
use crate::config::BaseUrl;
use crate::fields::Fields;
use crate::moment::{HOUR, Moment};
use crate::words::Words;

/// Makes the file a request from an organizer, which is what lets a later mail replace or cancel the entry.
pub struct Attendee<'a> {
    pub organizer: &'a str,
    pub email: &'a str,
}

/// For calendars to subscribe to.
pub fn feed(name: &str, events: &[Form], base_url: &BaseUrl) -> String {
    let mut calendar = Calendar::new();
    calendar.name(name).append_property(Property::new("X-PUBLISHED-TTL", "PT1H"));
    calendar.append_property(Property::new("REFRESH-INTERVAL", "PT1H").add_parameter("VALUE", "DURATION").done());
    calendar.extend(events.iter().filter_map(|event| entry(event, base_url)));
    calendar.to_string()
}

fn entry(form: &Form, base_url: &BaseUrl) -> Option<Event> {
    let (settings, schedule) = (&form.settings, &form.schedule);
    let time = |name: &str, moment: Moment| {
        let mut property = Property::new(name, spell(form, moment, "%Y%m%d", "%Y%m%dT%H%M%SZ"));
        if schedule.all_day { property.add_parameter("VALUE", "DATE").done() } else { property }
    };
    let url = base_url.join(&form.path());
    let mut event = Event::new();
    event.uid(&form.uid).summary(&settings.title).url(&url).sequence(form.sequence as u32);
    let (link, how_to_join) = settings.online_link().unwrap_or_default();
    let details: Vec<_> =
        [link, how_to_join, &settings.description, &url].into_iter().filter(|part| !part.is_empty()).collect();
    event.description(&details.join("\n\n"));
    event.status(if settings.cancelled { EventStatus::Cancelled } else { EventStatus::Confirmed });
    event.add_property("DTSTAMP", form.updated_at.timestamp().strftime("%Y%m%dT%H%M%SZ").to_string());
    event.append_property(time("DTSTART", schedule.starts?));
    if let Some(ends) = schedule.ends {
        event.append_property(time("DTEND", ends));
    }
    if !place(form).is_empty() {
        event.location(place(form));
    }
    Some(event)
}

pub fn file(form: &Form, base_url: &BaseUrl, attendee: Option<Attendee>) -> Option<String> {
    let (settings, mut event) = (&form.settings, entry(form, base_url)?);
    let mut calendar = Calendar::new();
    if let Some(Attendee { organizer, email }) = attendee {
        calendar.append_property(Property::new("METHOD", if settings.cancelled { "CANCEL" } else { "REQUEST" }));
        event.add_property("ORGANIZER", format!("mailto:{organizer}"));
        event.append_property(
            Property::new("ATTENDEE", format!("mailto:{email}"))
                .add_parameter("PARTSTAT", "ACCEPTED")
                .add_parameter("RSVP", "FALSE")
                .done(),
        );
    }
    Some(calendar.push(event.done()).to_string())
}

/// The label and URL of the pages that add the event to Google's and Outlook's calendars.
pub fn links(form: &Form, page_url: &str, words: &Words) -> Vec<(String, String)> {
    let (settings, schedule) = (&form.settings, &form.schedule);
    let Some(starts) = schedule.starts.filter(|_| !settings.cancelled) else { return Vec::new() };
    // Both insist on an end.
    let span =
        |day, instant| [starts, schedule.ends.unwrap_or(starts + HOUR)].map(|moment| spell(form, moment, day, instant));
    let (dates, [start, end]) = (span("%Y%m%d", "%Y%m%dT%H%M%SZ").join("/"), span("%Y-%m-%d", "%Y-%m-%dT%H:%M:%SZ"));
    let (title, venue, all_day) =
        (settings.title.as_str(), place(form), if schedule.all_day { "true" } else { "false" });
    // A link has little room, so the host's own texts stay on the page.
    let details = &format!("{}\n\n{page_url}", settings.online_link().unwrap_or_default().0);
    let details = details.trim_start();
    let google: Fields =
        [("action", "TEMPLATE"), ("text", title), ("dates", &dates), ("location", venue), ("details", details)]
            .into_iter()
            .collect();
    let outlook = [
        ("rru", "addevent"),
        ("subject", title),
        ("startdt", &start),
        ("enddt", &end),
        ("allday", all_day),
        ("location", venue),
        ("body", details),
    ];
    // Outlook shows a plus sign where a form's encoding means a space.
    let outlook = outlook.into_iter().collect::<Fields>().encode().replace('+', "%20");
    vec![
        (words.get("google-calendar"), format!("https://calendar.google.com/calendar/render?{}", google.encode())),
        (words.get("outlook-calendar"), format!("https://outlook.live.com/calendar/0/deeplink/compose?{outlook}")),
    ]
}

/// Calendars make a button of a link that stands as the place.
fn place(form: &Form) -> &str {
    let settings = &form.settings;
    settings.online_link().filter(|_| settings.venue.is_empty()).map_or(&settings.venue, |(link, _)| link)
}

/// An all-day event has days where it takes place, and any other has instants in UTC.
fn spell(form: &Form, moment: Moment, day: &str, instant: &str) -> String {
    if form.schedule.all_day {
        moment.in_zone(&form.schedule.zone).strftime(day).to_string()
    } else {
        moment.timestamp().strftime(instant).to_string()
    }
}
