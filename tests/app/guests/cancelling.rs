//! Cancelling an event, and telling guests that it has moved.

use super::*;

async fn cancel(host: &Host, event: &Form) {
    let path = event.host_path("/cancel");
    let form = host.page(&path).await.edited("cancel_message", "cancel_message=The hall is flooded.");
    host.post(&path, &form).await.expect(303);
}

/// The page that follows saving the Settings tab with the fields of `typed` changed.
async fn save(app: &TestApp, host: &Host, event: &Form, typed: &str) -> Page {
    let path = event.host_path("/settings");
    let saved = host.post(&path, &host.page(&path).await.edited("seen", typed)).await.expect(303);
    host.page(saved.location().strip_prefix(&app.url).unwrap()).await.says("Your settings are saved")
}

#[tokio::test]
async fn a_cancelled_event_shows_the_hosts_message_and_takes_no_replies() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    let (ines, omar) = (event.rsvp("Ines", "attending=maybe").await, event.add_person("Omar").await);

    cancel(&host, &event).await;

    for page in [event.page().await, omar.page().await, ines.page().await] {
        page.says("Spring supper").says("This event is cancelled").says("The hall is flooded.").lacks("_submission");
    }
    event.try_rsvp("Mei", "").await.expect(409).says("cancelled");
    omar.try_reply("name=Omar&attending=yes").await.expect(409).says("cancelled");
    ines.change("Ines", "").await.expect(409);
    assert_eq!(event.each("status").await, ["maybe"]);
}

#[tokio::test]
async fn a_cancellation_is_told_once_to_those_who_might_come() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"capacity": 1})).await);
    for (name, rest) in [("Ines", ""), ("Omar", ""), ("Mei", "attending=maybe"), ("Lars", "attending=no")] {
        event.rsvp(name, rest).await;
    }
    host.press(&event.add_person("Priya").await, "send").await;
    event.add_person("Amara").await;

    cancel(&host, &event).await;
    let mailings = app.install.rows("mailings");
    event.patch(json!({"cancelled": true})).await;

    let list = host.people_to_tell(&event, 4).await.lacks("Lars").lacks("Amara").lacks("You’re invited");
    assert_eq!(list.words().matches("The hall is flooded.").count(), 4);
    list.says("Ines").says("Omar").says("Mei").says("Priya");
    assert_eq!(app.install.rows("mailings"), mailings);
}

#[tokio::test]
async fn cancelling_stops_reminders() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    event.rsvp("Ines", "").await;
    event.announce("kind=reminder&to=coming&body=Bring a coat").await;
    host.people_to_tell(&event, 1).await.says("Bring a coat");

    cancel(&host, &event).await;

    host.people_to_tell(&event, 1).await.says("The hall is flooded.").lacks("Bring a coat");
    event.api("POST", "/messages").form(&fields("kind=reminder&to=coming")).await.expect(422).says("cancelled");
}

#[tokio::test]
async fn only_a_new_time_or_venue_asks_whether_to_tell_guests() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"venue": "The hall"})).await);
    event.rsvp("Ines", "").await;

    for typed in ["", "title=Summer supper", "description=With music", "capacity=40", "closes_at=2131-05-01"] {
        save(&app, &host, &event, typed).await.lacks("Tell guests");
    }
    let moves = ["starts_at_time=19:00", "starts_at=2131-05-07", "time_zone=Europe/London", "venue=The old orchard"];
    for typed in moves {
        save(&app, &host, &event, typed).await.says("Tell guests?");
    }

    assert_eq!(app.install.rows("mailings"), 0, "asking sends nothing");
}

#[tokio::test]
async fn telling_guests_gives_them_the_new_details() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"venue": "The hall"})).await);
    event.rsvp("Ines", "").await;
    event.rsvp("Lars", "attending=no").await;
    let question = save(&app, &host, &event, "starts_at_time=19:30&venue=The old orchard").await;

    host.post(&event.host_path("/messages"), &question.edited("do=tell", "do=tell")).await.expect(303);

    let list = host.people_to_tell(&event, 1).await.says("Ines").says("The plans have changed");
    list.says("19:30").says("The old orchard").lacks("The hall");
}

#[tokio::test]
async fn the_api_tells_guests_only_of_a_move_and_only_when_asked() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({})).await);
    event.rsvp("Ines", "").await;

    event.patch(json!({"title": "Summer supper", "tell_guests": true})).await;
    event.patch(json!({"venue": "The hall"})).await;
    assert_eq!(app.install.rows("mailings"), 0);
    event.patch(json!({"venue": "The old orchard", "tell_guests": true})).await;

    host.people_to_tell(&event, 1).await.says("The old orchard");
}
