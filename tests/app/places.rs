//! Places on an option, and time slots.

use crate::support::*;

/// A question `shift`, whose option `setup` has `places` and whose option `bar` has no limit.
fn shift(places: u32) -> Value {
    json!({"key": "shift", "kind": "radio", "label": "Can you help?", "options": [
        {"key": "setup", "label": "Setting up", "capacity": places}, {"key": "bar", "label": "Bar"},
    ]})
}

fn shift_with(places: u32, setting: &str, value: Value) -> Value {
    let mut question = shift(places);
    question[setting] = value;
    question
}

#[tokio::test]
async fn two_hundred_guests_over_two_processes_take_exactly_five_places() {
    let app = TestApp::start().await;
    let other = app.another().await;
    let event = app.event(json!({"questions": [shift(5)]})).await;
    let doors = [event.on(&app), event.on(&other)];
    let reply = |number: usize| fields(&format!("name=Guest {number}&attending=yes&shift=setup"));

    let pages = at_once((0..200).map(|number| doors[number % 2].submit(&reply(number)))).await;

    assert_eq!(count_status(&pages, 303), 5);
    for (number, page) in pages.into_iter().enumerate().filter(|(_, page)| page.status != 303) {
        let form = page.expect(409).says("“Setting up” has no places left").filled("");
        assert_eq!(form.one("name"), format!("Guest {number}"));
    }
    assert_eq!((event.responses().await.len(), event.count("going").await), (5, 5));
}

#[tokio::test]
async fn guests_see_what_is_left_and_a_change_frees_a_place() {
    let app = TestApp::start().await;
    let event = app.event(json!({"questions": [shift(2)]})).await;
    event.page().await.says("2 left");
    let ines = event.rsvp("Ines", "shift=setup").await;
    event.page().await.says("1 left");
    event.rsvp("Omar", "shift=setup").await;
    event.try_rsvp("Zoë", "shift=setup").await.expect(409);

    ines.change("Ines", "shift=bar").await.expect(200);

    event.rsvp("Zoë", "shift=setup").await;
    ines.change("Ines", "shift=setup").await.expect(409);
    assert_eq!(ines.stored().await["answers"]["shift"], "bar");
}

#[tokio::test]
async fn whoever_holds_the_last_place_keeps_it_through_an_edit() {
    let app = TestApp::start().await;
    let event = app.event(json!({"questions": [shift(1)]})).await;
    let ines = event.rsvp("Ines", "shift=setup").await;

    post(&ines.url).form(&ines.edit_page().await.filled("")).await.expect(303);

    assert_eq!(ines.stored().await["answers"]["shift"], "setup");
    event.try_rsvp("Omar", "shift=setup").await.expect(409);
}

#[tokio::test]
async fn a_party_of_three_that_declines_frees_three_seats_and_its_places() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 2, "questions": [shift_with(3, "per_person", json!(true))]})).await;
    let party = "guests=A&guests=B&shift=setup&shift.1=setup&shift.2=setup";
    let ines = event.rsvp("Ines", party).await;
    event.try_rsvp("Omar", "shift=setup").await.expect(409);
    assert_eq!(event.count("going").await, 3);

    ines.change("Ines", &format!("attending=no&{party}")).await.expect(200);

    assert_eq!(event.count("going").await, 0);
    event.rsvp("Omar", party).await;
}

#[tokio::test]
async fn a_place_counts_a_reply_or_a_person_as_the_host_sets() {
    let app = TestApp::start().await;

    for (counts, status) in [("reply", 201), ("person", 409)] {
        let event =
            app.event(json!({"max_guests": 1, "questions": [shift_with(3, "places_count", json!(counts))]})).await;
        event.rsvp("Ines", "guests=A&shift=setup").await;
        event.try_rsvp("Omar", "guests=B&shift=setup").await.expect(status);
        event.rsvp("Zoë", "shift=setup").await;
        event.try_rsvp("Jo", "shift=setup").await.expect(409);
    }
}

#[tokio::test]
async fn a_waiting_party_holds_its_place_until_it_withdraws() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 1, "questions": [shift(1)]})).await;
    event.rsvp("Ines", "").await;
    let omar = event.rsvp("Omar", "shift=setup").await;
    assert_eq!(omar.status().await, "waitlisted");
    event.try_rsvp("Zoë", "shift=setup").await.expect(409);

    omar.withdraw().await;

    event.rsvp("Zoë", "shift=setup").await;
}

#[tokio::test]
async fn a_limit_set_later_counts_the_replies_already_given() {
    let app = TestApp::start().await;
    let unlimited = shift_with(0, "options", json!([{"key": "setup", "label": "Setting up"}]));
    let event = app.event(json!({"questions": [unlimited]})).await;
    let ines = event.rsvp("Ines", "shift=setup").await;
    event.rsvp("Omar", "shift=setup").await;

    event.patch(json!({"questions": [shift(1)]})).await;

    event.try_rsvp("Zoë", "shift=setup").await.expect(409);
    ines.change("Ines Roth", "shift=setup").await.expect(200);
}

#[tokio::test]
async fn a_reply_refused_for_one_option_takes_no_other_place_and_no_seat() {
    let app = TestApp::start().await;
    let questions = [shift_with(1, "key", json!("early")), shift_with(1, "key", json!("late"))];
    let event = app.event(json!({"capacity": 2, "questions": questions})).await;
    event.rsvp("Ines", "late=setup").await;

    event.try_rsvp("Omar", "early=setup&late=setup").await.expect(409);

    assert_eq!(event.rsvp("Zoë", "early=setup").await.status().await, "going");
}

fn slots(key: &str, every: u32) -> Value {
    json!({"key": key, "kind": "radio", "label": key, "slots": {"from": "16:00", "to": "19:00", "every": every, "places": 1}})
}

#[tokio::test]
async fn time_slots_become_options_with_places() {
    let app = TestApp::start().await;
    let evening = app.form(json!({"questions": [slots("maths", 10)]})).await;

    assert_eq!(evening.definition().await["questions"][0]["options"].as_array().unwrap().len(), 18);
    evening.page().await.says("16:00–16:10").says("18:50–19:00");
    evening.send("maths=1610-1620").await.expect(201);
    evening.send("maths=1610-1620").await.expect(409);
}

#[tokio::test]
async fn one_person_cannot_take_overlapping_slots_but_two_can() {
    let app = TestApp::start().await;
    let mut questions = [slots("maths", 10), slots("art", 15)];
    questions.iter_mut().for_each(|question| question["per_person"] = json!(true));
    let event = app.event(json!({"max_guests": 1, "questions": questions})).await;

    event.try_rsvp("Ines", "maths=1610-1620&art=1615-1630").await.expect(422).says("overlap");

    event.rsvp("Ines", "guests=Omar&maths=1610-1620&art.1=1615-1630").await;
    event.rsvp("Zoë", "maths=1620-1630&art=1630-1645").await;
}
