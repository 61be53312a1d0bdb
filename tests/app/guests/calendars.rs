//! Calendar files, read by another library than the one that writes them, and links to web calendars.

use calcard::icalendar::{ICalendarComponent, ICalendarProperty as Property, ICalendarValue};
use calcard::{Entry, Parser};

use super::*;

struct Event(ICalendarComponent);

impl Event {
    /// The one event in the calendar file under a link.
    async fn at(url: &str) -> Self {
        let file = get(&format!("{url}/calendar.ics")).await.expect(200);
        assert!(file.header("Content-Type").starts_with("text/calendar"));
        let text = String::from_utf8(file.body).unwrap();
        for line in text.split_terminator("\r\n") {
            assert!(line.len() <= 75 && !line.contains(['\r', '\n']), "{line:?} is no line of a calendar file");
        }
        // The parser's strict mode refuses every nested component, and its other mode forgives a missing end.
        assert!(text.starts_with("BEGIN:VCALENDAR\r\n") && text.ends_with("\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"));
        let Entry::ICalendar(calendar) = Parser::new(&text).entry() else { panic!("unreadable: {text}") };
        let [whole, event] = <[_; 2]>::try_from(calendar.components).expect("a calendar and one event");
        assert!(whole.has_property(&Property::Version) && whole.has_property(&Property::Prodid));
        assert!(event.component_type.is_event() && event.uid().is_some() && event.has_property(&Property::Dtstamp));
        Self(event)
    }

    #[track_caller]
    fn value(&self, property: Property) -> &ICalendarValue {
        let values: Vec<_> =
            self.0.entries.iter().filter(|entry| entry.name == property).flat_map(|entry| &entry.values).collect();
        assert_eq!(values.len(), 1, "{property:?} in {:?}", self.0);
        values[0]
    }

    fn text(&self, property: Property) -> &str {
        self.value(property).as_text().unwrap()
    }

    fn sequence(&self) -> i64 {
        self.value(Property::Sequence).as_integer().unwrap()
    }

    /// `2027-05-06` for a whole day, and `2027-05-06 16:00 UTC` for an instant.
    fn time(&self, property: Property) -> String {
        let time = self.value(property).as_partial_date_time().unwrap();
        let day = format!("{}-{:02}-{:02}", time.year.unwrap(), time.month.unwrap(), time.day.unwrap());
        let Some((hour, minute)) = time.hour.zip(time.minute) else { return day };
        format!("{day} {hour:02}:{minute:02} {}", if time.tz_hour == Some(0) { "UTC" } else { "in no zone" })
    }
}

#[tokio::test]
async fn a_local_time_is_the_right_instant_in_summer_and_in_winter() {
    let app = TestApp::start().await;

    for (zone, local, instant) in [
        ("Europe/Vienna", "2027-05-06T18:00", "2027-05-06 16:00 UTC"),
        ("Europe/Vienna", "2027-12-06T18:00", "2027-12-06 17:00 UTC"),
        ("America/Chicago", "2027-03-14T15:00", "2027-03-14 20:00 UTC"),
        ("Asia/Kolkata", "2027-05-06T01:00", "2027-05-05 19:30 UTC"),
    ] {
        let event = app.event(json!({"time_zone": zone, "starts_at": local})).await;
        assert_eq!(Event::at(&event.url()).await.time(Property::Dtstart), instant);
    }
}

#[tokio::test]
async fn the_file_and_the_links_give_the_same_times_and_words() {
    let app = TestApp::start().await;
    let (title, venue) = ("Fish & chips + more", "Hall #2, Zürich");
    let settings =
        json!({"title": title, "venue": venue, "starts_at": "2027-05-06T18:00", "ends_at": "2027-05-06T21:00"});
    let event = app.event(settings).await;

    let page = event.page().await;

    assert_eq!(page.link("calendar.ics"), format!("{}/calendar.ics", event.url()));
    assert_eq!(Event::at(&event.url()).await.time(Property::Dtend), "2027-05-06 19:00 UTC");
    let (google, outlook) = (query(&page.link("google.com")), query(&page.link("live.com")));
    assert_eq!(
        ["text", "location", "dates"].map(|name| google.one(name)),
        [title, venue, "20270506T160000Z/20270506T190000Z"]
    );
    assert_eq!(
        ["subject", "location", "startdt", "enddt"].map(|name| outlook.one(name)),
        [title, venue, "2027-05-06T16:00:00Z", "2027-05-06T19:00:00Z"]
    );
}

#[tokio::test]
async fn an_all_day_event_has_its_own_dates_in_every_zone_and_ends_the_day_after() {
    let app = TestApp::start().await;

    for (zone, last_day, end) in
        [("Pacific/Auckland", None, "2027-05-07"), ("America/Los_Angeles", Some("2027-05-08"), "2027-05-09")]
    {
        let event = app.event(json!({"time_zone": zone, "starts_at": "2027-05-06", "ends_at": last_day})).await;

        let (entry, page) = (Event::at(&event.url()).await, event.page().await);
        assert_eq!([entry.time(Property::Dtstart), entry.time(Property::Dtend)], ["2027-05-06", end]);
        assert_eq!(query(&page.link("google.com")).one("dates"), format!("20270506/{}", end.replace('-', "")));
        assert_eq!(query(&page.link("live.com")).one("allday"), "true");
    }
}

#[tokio::test]
async fn a_moved_event_keeps_its_uid_and_raises_its_sequence() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let ines = event.rsvp("Ines", "").await;
    let first = Event::at(&event.url()).await;

    event.patch(json!({"starts_at": "2131-05-06T19:00"})).await;
    let later = Event::at(&event.url()).await;
    event.patch(json!({"venue": "The old orchard", "slug": "elsewhere"})).await;
    let elsewhere = Event::at(&ines.url).await;

    assert_eq!(later.time(Property::Dtstart), "2131-05-06 17:00 UTC");
    assert_eq!([later.0.uid(), elsewhere.0.uid()], [first.0.uid(); 2]);
    assert!(first.sequence() < later.sequence() && later.sequence() < elsewhere.sequence());
    assert_ne!(Event::at(&app.event(json!({})).await.url()).await.0.uid(), first.0.uid());
}

#[tokio::test]
async fn a_cancellation_replaces_the_entry() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let before = Event::at(&event.url()).await;

    event.patch(json!({"cancelled": true})).await;

    let after = Event::at(&event.url()).await;
    assert_eq!([before.text(Property::Status), after.text(Property::Status)], ["CONFIRMED", "CANCELLED"]);
    assert_eq!(after.0.uid(), before.0.uid());
    assert!(after.sequence() > before.sequence());
    event.page().await.lacks("calendar.google.com");
}

#[tokio::test]
async fn commas_semicolons_and_line_breaks_stay_text() {
    let app = TestApp::start().await;
    let (title, venue) = (r#"Fish, chips; "peas": a\new menu"#, "St Mary's, Zürich;\nSTATUS:CANCELLED");
    let description = format!("One, two;\nEND:VEVENT\nBEGIN:VEVENT\n\n{}", "Ελένη 🎉 ليلى حسن, ".repeat(12).trim());
    let event = app.event(json!({"title": title, "venue": venue, "description": description})).await;

    let entry = Event::at(&event.url()).await;

    assert_eq!([entry.text(Property::Summary), entry.text(Property::Location)], [title, venue]);
    assert_eq!(entry.text(Property::Description), format!("{description}\n\n{}", event.url()));
    assert_eq!(entry.text(Property::Status), "CONFIRMED");
}

#[tokio::test]
async fn a_calendar_entry_holds_no_private_link_since_calendars_are_shared() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let (ines, omar) = (event.add_person("Ines").await, event.rsvp("Omar", "").await);

    for url in [&ines.url, &omar.url] {
        let (entry, page) = (Event::at(url).await, get(url).await);
        assert_eq!([entry.text(Property::Url), entry.text(Property::Description)], [&event.url(); 2]);
        assert_eq!(query(&page.link("google.com")).one("details"), event.url());
        assert_eq!(query(&page.link("live.com")).one("body"), event.url());
    }
}
