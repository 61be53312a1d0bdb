//! The honeypot, and the list of what it caught.

use super::*;
use crate::mail::support::Office;

#[tokio::test]
async fn what_the_honeypot_catches_holds_no_seat_and_sends_no_mail_until_restored() {
    let office = Office::start().await;
    let diet = json!({"key": "diet", "kind": "checkboxes", "label": "Diet", "options": options(&["Vegan", "Nuts"])});
    let event = office.event(json!({"capacity": 2, "max_guests": 1, "notify": "each", "questions": [diet]})).await;
    let typed = "name=<i>Ines&email=ines@example.org&attending=yes&guests=Omar&diet=vegan&_comment=Buy now";
    let form = event.page().await.filled(typed);

    for _ in 0..2 {
        get(&event.submit(&form).await.expect(303).location()).await.expect(200).says("holds no place yet");
    }

    assert_eq!((event.count("going").await, event.responses().await.len()), (0, 0));
    assert!(office.recipients().await.is_empty());
    let host = office.host().await;
    let list = host.get(&event.host_path("")).await.says("1 reply looks like spam").link("/spam");
    get(&list).header("Cookie", &host.cookie).await.expect(200).says("<i>Ines").says("Diet Vegan").lacks("<i>");

    for _ in 0..2 {
        host.post(&event.host_path("/responses/spam"), &fields("restore=1")).await.expect(303);
    }

    assert_eq!((event.count("going").await, office.install.rows("spam")), (2, 0));
    assert_eq!(event.each("answers").await, [json!({"diet": ["vegan"]})]);
}

#[tokio::test]
async fn restoring_obeys_the_seats_and_loses_nothing_if_it_cannot() {
    let app = TestApp::start().await;
    let (event, other) = (app.event(json!({"capacity": 1, "waitlist": false})).await, app.event(json!({})).await);
    event.try_rsvp("Ines", "_comment=x").await.expect(201);
    event.rsvp("Omar", "").await;
    let host = app.host().await;

    host.post(&event.host_path("/responses/spam"), &fields("restore=1")).await.expect(409).says("Ines");
    host.post(&other.host_path("/responses/spam"), &fields("restore=1")).await.expect(303);
    host.post(&other.host_path("/responses/spam"), &fields("delete=all")).await.expect(303);

    assert_eq!((app.install.rows("responses"), app.install.rows("spam")), (1, 1));
}

#[tokio::test]
async fn the_list_keeps_the_newest_two_hundred() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    event.try_rsvp("Oldest", "_comment=x").await.expect(201);

    at_once((0..210).map(|number| event.try_rsvp(&format!("Robot {number}"), "_comment=x"))).await;

    let host = app.host().await;
    host.get(&event.host_path("/responses/spam")).await.says("Delete 200 spam replies").lacks("Oldest");
    host.post(&event.host_path("/responses/spam"), &fields("delete=all")).await.expect(303);
    assert_eq!(app.install.rows("spam"), 0);
}

#[tokio::test]
async fn the_honeypot_is_charged_like_any_reply() {
    let app = TestApp::with(&settings("", "submit = { min_interval = '0s', max = 3 }")).await;
    let event = app.event(json!({})).await;

    let pages = at_once((0..10).map(|_| event.try_rsvp("Robot", "_comment=x"))).await;

    assert_eq!((count_status(&pages, 429), app.install.rows("spam")), (7, 3));
}

#[tokio::test]
async fn a_restored_reply_keeps_its_other_dates() {
    let app = TestApp::start().await;
    let event = app.event(json!({"repeat": {"rhythm": "weekly", "count": 2}})).await;
    let dates = app.api("GET", "/events").await.json();
    let later = dates["items"].as_array().unwrap().iter().find(|date| date["slug"] != *event.slug).unwrap();
    let (later, host) = (Form::new(&app, "events", later), app.host().await);
    event.try_rsvp("Ines", &format!("_comment=Buy now&_also={}", later.slug)).await.expect(201);
    host.get(&event.host_path("/responses/spam")).await.says("In the hidden field Buy now");

    host.post(&event.host_path("/responses/spam"), &fields("restore=1")).await.expect(303);

    assert_eq!((event.count("going").await, later.count("going").await), (1, 1));
}
