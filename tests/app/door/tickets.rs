//! Who has a ticket, what it admits, and what it cannot do.

use mail_parser::MimeHeaders;

use super::*;
use crate::mail::support::{Office, reply, send};

#[tokio::test]
async fn a_ticket_admits_its_party_once_and_then_says_who_checked_them_in() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 2})).await;
    let ines = event.rsvp("Ines", "guests=Omar").await;
    let (door, ticket) = (Door::of_host(&app, &event).await, ticket_of(&ines).await);

    let first = door.act(&with(&scan(&ticket), json!({"signed": "Sam"}))).await;
    let second = door.act(&scan(&ticket)).await;

    assert_eq!((&first["outcome"], &second["outcome"]), (&json!("checked_in"), &json!("already")));
    assert_eq!(second["party"], first["party"]);
    assert!(second["party"]["people"][1]["arrival"]["by"].as_str().unwrap().starts_with("Sam ("));
    assert_eq!(door.counts().await, (2, 2));
    ines.page().await.says("Checked in. Welcome!");
}

#[tokio::test]
async fn tickets_without_a_seat_at_this_event_are_refused_each_for_its_reason() {
    let app = TestApp::start().await;
    let (event, other) = (app.event(json!({"capacity": 3, "waitlist": true})).await, app.event(json!({})).await);
    let (ines, omar, mei) = (event.rsvp("Ines", "").await, event.rsvp("Omar", "").await, event.rsvp("Mei", "").await);
    let [withdrawn, waitlisted, deleted] = [ticket_of(&ines).await, ticket_of(&omar).await, ticket_of(&mei).await];
    let elsewhere = ticket_of(&other.rsvp("Lars", "").await).await;
    ines.withdraw().await;
    omar.withdraw().await;
    let delete = fields(&format!("do=delete&response={}", mei.stored().await["id"]));
    app.host().await.post(&event.host_path("/responses"), &delete).await.expect(303);
    event.patch(json!({"capacity": 1})).await;
    let seated = ticket_of(&event.rsvp("Zoë", "").await).await;
    omar.change("Omar", "").await.expect(200);
    let door = Door::of_host(&app, &event).await;

    for (ticket, outcome) in [
        (&withdrawn[..], "withdrawn"),
        (&waitlisted, "waitlisted"),
        (&deleted, "unknown"),
        (&elsewhere, "other_event"),
        (&seated[..seated.len() - 1], "unknown"),
        (&ines.url, "no_ticket"),
        ("ticket:\0", "no_ticket"),
    ] {
        let done = door.act(&scan(ticket)).await;
        assert_eq!((&done["outcome"], &done["party"]), (&json!(outcome), &Value::Null), "{ticket}");
    }
    assert_eq!(door.counts().await, (0, 1));
    assert_eq!(other.each("arrived").await, [0]);
    omar.page().await.lacks("Your ticket");
    app.form(json!({"ask_name": true})).await.rsvp("Ines", "").await.page().await.lacks("Your ticket");
}

#[tokio::test]
async fn a_ticket_does_not_open_its_reply() {
    let app = TestApp::start().await;
    let ines = app.event(json!({})).await.rsvp("Ines", "").await;
    let ticket = ticket_of(&ines).await;

    assert!(!ticket.contains(tokens::split_link(ines.token()).unwrap().1));
    let as_link = app.at(&format!("/r/{}", ticket.strip_prefix("ticket:").unwrap()));
    get(&as_link).await.expect(404);
    post(&format!("{as_link}/withdraw")).form(&fields("")).await.expect(404);
    assert_eq!(ines.status().await, "going");
}

#[tokio::test]
async fn the_confirmation_and_the_reminder_show_the_ticket_inline() {
    let office = Office::start().await;
    let event = office.event(json!({"capacity": 1, "waitlist": true})).await;
    let ines = reply(&event, "ines").await;
    reply(&event, "omar").await;
    office.settle().await;
    send(&event, "kind=reminder&to=coming").await;

    for number in [1, 2] {
        let mail = office.smtp.mail("ines", number).await;
        let parsed = mail.parsed();
        let part = parsed.parts.iter().find(|part| part.is_content_type("image", "png")).unwrap();
        assert!(mail.html().contains(&format!("src=\"cid:{}\"", part.content_id().unwrap())));
        assert!(part.content_disposition().unwrap().is_inline() && mail.raw.contains("multipart/related"));
        let picture = image::load_from_memory(part.contents()).unwrap().into_luma8();
        assert_eq!(read_code(&picture), ticket_of(&ines).await);
        assert!(!office.smtp.mail("omar", number).await.raw.contains("image/png"));
    }
}
