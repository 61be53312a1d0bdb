//! A guest's private page, and when a form takes replies and changes.

use crate::support::*;

const PAST: &str = "2020-01-01T00:00";

#[tokio::test]
async fn a_guest_changes_their_reply_starting_from_what_they_said() {
    let app = TestApp::start().await;
    let drink = json!({"key": "drink", "kind": "radio", "label": "Drink", "options": options(&["Tea", "Wine"])});
    let event = app.event(json!({"max_guests": 1, "questions": [drink]})).await;
    let ines = event.rsvp("Ines", "guests=Omar&drink=tea").await;
    let mut form = ines.edit_page().await.filled("");
    assert_eq!([form.one("name"), form.one("guests"), form.one("drink")], ["Ines", "Omar", "tea"]);

    form.set("drink", "wine");
    post(&ines.url).form(&form).await.expect(303);

    assert_eq!(event.each("answers").await, [json!({"drink": "wine"})]);
    assert_eq!(event.count("going").await, 2);
    app.host().await.get(&ines.host_path("").await).await.expect(200).says("Wine").says("Tea");
}

#[tokio::test]
async fn only_the_whole_private_link_opens_a_reply() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let ines = event.rsvp("Ines", "").await;
    let (row, secret) = ines.token().split_once('-').unwrap();
    assert!(secret.len() >= 22);

    for wrong in ["", &secret[..21], &"A".repeat(22)] {
        let url = app.at(&format!("/r/{row}-{wrong}"));
        get(&url).await.expect(404);
        post(&url).form(&fields("name=Mallory&attending=no")).await.expect(404);
        post(&format!("{url}/withdraw")).form(&fields("")).await.expect(404);
    }

    get(&format!("{}/withdraw", ines.url)).await;
    assert_eq!(ines.status().await, "going");
    let page = ines.page().await;
    assert!(["private", "no-store"].iter().any(|word| page.header("Cache-Control").contains(word)));
}

#[tokio::test]
async fn only_a_guest_who_asks_is_remembered_and_only_on_their_device() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    assert_eq!(event.submit(&fields("name=Omar&attending=yes")).await.expect(303).cookie(), "");

    let success = event.submit(&fields("name=Ines&attending=yes&_remember=yes")).await.expect(303);

    let (cookie, ines) = (success.cookie(), event.guest(success));
    assert_eq!(get(&event.url()).header("Cookie", &cookie).await.expect(200).link("/r/"), ines.url);
    event.page().await.lacks(ines.token());
}

#[tokio::test]
async fn withdrawing_twice_changes_nothing_and_a_guest_may_come_back() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let ines = event.rsvp("Ines", "").await;

    ines.withdraw().await;
    ines.withdraw().await;
    assert_eq!((event.count("going").await, event.count("declined").await), (0, 1));

    assert_eq!(ines.change("Ines", "").await.expect(200).json()["status"], "going");
    assert_eq!((event.count("going").await, event.count("declined").await), (1, 0));
}

#[tokio::test]
async fn of_three_open_forms_one_takes_the_last_seat_one_waits_and_one_is_too_late() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 1})).await;
    let [one, two, late] =
        [event.page().await, event.page().await, event.page().await].map(|page| page.filled("name=Ines&attending=yes"));

    at_once([event.submit(&one), event.submit(&two)]).await;
    event.patch(json!({"closes_at": PAST})).await;
    let refused = event.submit(&late).await.expect(409).says("Replies have closed.");

    assert_eq!(refused.filled("").one("name"), "Ines");
    assert_eq!(event.each("status").await, ["going", "waitlisted"]);
}

#[tokio::test]
async fn after_the_deadline_a_party_can_shrink_or_withdraw_and_nothing_else() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 3})).await;
    let ines = event.rsvp("Ines", "guests=Omar&guests=Zoë").await;
    event.patch(json!({"closes_at": PAST})).await;

    ines.change("Ines", "guests=Omar&guests=Zoë&guests=Jo").await.expect(409).says("You can still withdraw");
    ines.remove("Omar").await;
    assert_eq!((event.count("going").await, ines.stored().await["guests"][0]["name"].clone()), (2, json!("Zoë")));
    ines.withdraw().await;
    ines.change("Ines", "").await.expect(409);

    assert_eq!(event.count("going").await, 0);
}

#[tokio::test]
async fn a_deadline_is_in_the_events_own_time_zone() {
    let app = TestApp::start().await;
    let now_in_utc = jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M").to_string();

    for (zone, status) in [("Asia/Tokyo", 409), ("America/Los_Angeles", 201)] {
        let event = app.event(json!({"time_zone": zone, "closes_at": now_in_utc})).await;
        event.try_rsvp("Ines", "").await.expect(status);
    }
}

#[tokio::test]
async fn a_deadline_closes_a_page_that_is_already_cached() {
    let app = TestApp::start().await;
    let soon = (jiff::Timestamp::now() + std::time::Duration::from_secs(2)).strftime("%Y-%m-%dT%H:%M:%S").to_string();
    let event = app.event(json!({"time_zone": "UTC", "closes_at": soon})).await;

    eventually("the page says so", async || event.page().await.words().contains("Replies have closed")).await;

    event.try_rsvp("Ines", "").await.expect(409);
}

#[tokio::test]
async fn a_form_takes_replies_only_while_it_is_open() {
    let app = TestApp::start().await;
    let poll = app.form(json!({"opens_at": "2131-01-01T00:00", "time_zone": "UTC"})).await;
    poll.send("").await.expect(409).says("not opened yet");

    poll.patch(json!({"opens_at": PAST})).await;
    poll.send("").await.expect(201);

    poll.patch(json!({"closed": true})).await;
    poll.send("").await.expect(409).says("closed");
    poll.page().await.says("Replies have closed");
}

#[tokio::test]
async fn a_cap_on_responses_holds_in_a_race_and_still_lets_guests_edit() {
    let app = TestApp::start().await;
    let other = app.another().await;
    let sheet = app.form(json!({"max_responses": 3, "ask_name": true})).await;
    let ines = sheet.rsvp("Ines", "").await;

    let pages = at_once((0..20).map(|number| sheet.on([&app, &other][number % 2]).send("name=Omar"))).await;

    assert_eq!((count_status(&pages, 201), count_status(&pages, 409)), (2, 18));
    ines.change("Ines Roth", "").await.expect(200);
}

#[tokio::test]
async fn a_withdrawn_reply_does_not_count_against_the_cap() {
    let app = TestApp::start().await;
    let sheet = app.form(json!({"max_responses": 1, "ask_name": true})).await;

    sheet.rsvp("Ines", "").await.withdraw().await;

    sheet.try_rsvp("Omar", "").await.expect(201);
}
