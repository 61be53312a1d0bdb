//! What each kind of section shows, and what a definition may hold.

use super::*;
use crate::mail::support::{Office, reply};

const LINK: &str = "https://meet.example.org/lantern";

#[tokio::test]
async fn sections_stand_in_their_order_and_a_hosts_words_stay_text() {
    let app = TestApp::start().await;
    let rota = app.form(json!({"title": "Washing-up rota"})).await;
    let sections = json!([
        {"kind": "countdown"},
        {"kind": "text", "heading": "<i>Dress</i>", "text": "**Warm** <script>"},
        {"kind": "schedule", "items": [{"label": "18:00", "text": "Doors"}, {}, {"label": "19:00", "text": "Soup"}]},
        {"kind": "faq", "items": [{"label": "Dogs?", "text": "On a lead"}]},
        {"kind": "venue", "text": "Bus 4"},
        {"kind": "form", "form": rota.slug},
        {"kind": "gallery", "heading": "Nothing yet"},
    ]);
    let event = app.event(json!({"venue": "Café & Hall\nRing 1", "sections": sections})).await;
    rota.patch(json!({"event": event.slug})).await;

    let page = event.page().await.lacks("<i>Dress").lacks("<script>").lacks("Nothing yet");

    let words = page.words();
    let order =
        ["Countdown", "minute", "<i>Dress</i> Warm <script>", "Schedule 18:00 Doors 19:00 Soup Times are Vienna time"];
    let order = [&order[..], &["Dogs? On a lead", "Getting there", "Bus 4", "Washing-up rota"]].concat();
    assert!(order.iter().map(|part| words.find(part).expect(part)).is_sorted(), "{words}");
    assert_eq!(words.matches("Washing-up rota").count(), 1);
    for map in ["google.com/maps", "maps.apple.com", "openstreetmap.org"] {
        assert!(page.link(map).ends_with("=Caf%C3%A9+%26+Hall%2C+Ring+1"), "{}", page.link(map));
    }
    rota.patch(json!({"published": false})).await;
    event.patch(json!({"starts_at": "2020-05-06T18:00", "ends_at": "2131-01-01T00:00"})).await;
    event.page().await.says("It has begun").lacks("Washing-up");
}

#[tokio::test]
async fn an_unsound_section_is_refused_by_its_path() {
    let app = TestApp::start().await;
    let (event, figure) = (app.event(json!({})).await, json!({"picture": picture(&app).await}));
    for (sections, field) in [
        (json!([{"kind": "video"}]), "sections[0].kind"),
        (json!([{"kind": "picture", "pictures": [{"picture": "../a.jpg"}]}]), "sections[0].pictures[0].picture"),
        (json!([{"kind": "online", "url": "javascript:alert(1)"}]), "sections.0.url"),
        (json!([{"kind": "text", "url": LINK}]), "sections.0.url"),
        (json!([{"kind": "online"}, {"kind": "online"}]), "sections.1.kind"),
        (json!([{"kind": "text", "key": "a"}, {"kind": "text", "key": "a"}]), "sections.1.key"),
        (json!([{"kind": "text", "heading": "a".repeat(201)}]), "sections.0.heading"),
        (json!([{"kind": "faq", "items": [{"text": "Yes"}]}]), "sections.0.items"),
        (json!([{"kind": "picture", "pictures": [figure, figure]}]), "sections.0.pictures"),
        (vec![json!({"kind": "text"}); 31].into(), "sections"),
        (vec![json!({"kind": "text", "text": "a".repeat(20_000)}); 7].into(), "sections"),
    ] {
        event.api("PATCH", "").json(&json!({"sections": sections})).await.expect(422).problem(field);
    }
    let poll = json!({"title": "Poll", "sections": [{"kind": "guests"}]});
    app.api("POST", "/forms").json(&poll).await.expect(422).says("Only an event");
    assert_eq!(event.definition().await["sections"], json!([]));
}

#[tokio::test]
async fn who_is_coming_names_only_those_who_agreed_and_are_going() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 1, "capacity": 4})).await;
    event.page().await.lacks("_shown");
    event.rsvp("Priya Early", "_shown=yes").await;
    event.patch(json!({"sections": [{"kind": "guests"}]})).await;
    assert!(!event.page().await.says("1 person is going").form_with("_shown").has("_shown"));

    let ines = event.rsvp("Ines Okafor", "_shown=yes&guests=Yolanda").await;
    event.rsvp("Omar", "").await;
    event.rsvp("Meiling", "_shown=yes&attending=maybe").await;
    event.rsvp("Lars Waiting", "_shown=yes").await;

    let page = event.page().await.says("Ines and 3 more");
    ["Priya", "Okafor", "Yolanda", "Omar", "Meiling", "Lars"].iter().fold(page, |page, name| page.lacks(name));
    let mut unticked = ines.edit_page().await.filled("");
    assert!(unticked.has("_shown"));
    unticked.remove("_shown");
    post(&ines.url).form(&unticked).await.expect(303);
    event.page().await.lacks("Ines").says("4 people are going");
}

#[tokio::test]
async fn those_going_get_the_online_link_on_their_page_in_their_mail_and_in_their_calendar() {
    let office = Office::start().await;
    let online = |url| json!([{"kind": "online", "url": url, "text": "Passcode 4711"}]);
    let event = office.event(json!({"capacity": 1, "sections": online(LINK)})).await;
    event.page().await.says("Online").says("16:00 UTC").lacks("lantern");

    let (ines, omar) = (reply(&event, "ines").await, reply(&event, "omar").await);

    let page = ines.page().await.says("Passcode 4711");
    assert_eq!(page.link("lantern"), LINK);
    assert!(page.link("calendar.google.com").contains("lantern"));
    get(&page.link("calendar.ics")).await.says(&format!("LOCATION:{LINK}")).says("SEQUENCE:0");
    let mail = office.smtp.mail("ines", 1).await.says("Passcode 4711");
    assert_eq!(mail.link("lantern"), LINK);
    assert!(mail.part("calendar").unwrap().contains(LINK));
    office.smtp.mail("omar", 1).await.lacks("lantern").lacks("Passcode");

    event.patch(json!({"sections": online("https://meet.example.org/beacon"), "tell_guests": true})).await;

    office.smtp.mail("ines", 2).await.says("beacon");
    office.smtp.mail("omar", 2).await.lacks("beacon");
    get(&format!("{}/calendar.ics", ines.url)).await.says("beacon").says("SEQUENCE:1");
    ines.withdraw().await;
    ines.page().await.lacks("beacon");
    omar.page().await.says("beacon");
}
