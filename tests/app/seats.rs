//! Seats and the waitlist.

use crate::support::*;

async fn event_for(app: &TestApp, capacity: u32) -> Form {
    app.event(json!({"capacity": capacity, "max_guests": 4})).await
}

#[tokio::test]
async fn five_hundred_guests_over_two_processes_fill_exactly_fifty_seats() {
    let app = TestApp::start().await;
    let other = app.another().await;
    let event = event_for(&app, 50).await;
    let doors = [event.on(&app), event.on(&other)];

    let pages = at_once((0..500).map(|number| doors[number % 2].try_rsvp(&format!("Guest {number}"), ""))).await;

    let told: Vec<_> = pages.into_iter().map(|page| page.expect(201).json()["status"].clone()).collect();
    for statuses in [told, event.each("status").await] {
        let with = |status: &str| statuses.iter().filter(|given| *given == status).count();
        assert_eq!((with("going"), with("waitlisted")), (50, 450));
    }
    assert_eq!((event.count("going").await, event.count("waitlisted").await), (50, 450));
}

#[tokio::test]
async fn withdrawals_racing_newcomers_over_two_processes_keep_the_order() {
    let app = TestApp::start().await;
    let other = app.another().await;
    let event = event_for(&app, 10).await;
    let mut guests = Vec::new();
    for number in 0..20 {
        guests.push(event.rsvp(&format!("Guest {number}"), "").await);
    }
    let withdrawals = guests[..10].iter().map(|guest| guest.change("Gone", "attending=no"));

    at_once(withdrawals.flat_map(|withdrawal| [withdrawal, event.on(&other).try_rsvp("Newcomer", "")])).await;

    assert_eq!(event.each("status").await, [["declined"; 10], ["going"; 10], ["waitlisted"; 10]].concat());
}

#[tokio::test]
async fn a_freed_seat_goes_to_the_first_guest_waiting_and_then_to_the_next() {
    let app = TestApp::start().await;
    let event = event_for(&app, 1).await;
    let [ines, omar, zoe] = [event.rsvp("Ines", "").await, event.rsvp("Omar", "").await, event.rsvp("Zoë", "").await];
    zoe.page().await.says("number 2");

    ines.withdraw().await;
    assert_eq!(event.each("status").await, ["declined", "going", "waitlisted"]);
    zoe.page().await.says("number 1");

    omar.withdraw().await;
    assert_eq!(zoe.status().await, "going");
}

#[tokio::test]
async fn a_party_waits_whole_and_no_newcomer_overtakes_it() {
    let app = TestApp::start().await;
    let event = event_for(&app, 4).await;
    let ines = event.rsvp("Ines", "guests=A").await;

    event.rsvp("Omar", "guests=B&guests=C&guests=D").await;
    event.rsvp("Zoë", "").await;
    assert_eq!((event.count("going").await, event.count("waitlisted").await), (2, 5));

    ines.remove("A").await;
    assert_eq!(event.each("status").await, ["going", "waitlisted", "waitlisted"]);
    ines.withdraw().await;
    assert_eq!(event.each("status").await, ["declined", "going", "waitlisted"]);
}

#[tokio::test]
async fn when_the_party_at_the_front_shrinks_or_leaves_the_queue_moves() {
    let app = TestApp::start().await;
    let event = event_for(&app, 4).await;
    event.rsvp("Ines", "guests=A").await;
    let omar = event.rsvp("Omar", "guests=B&guests=C").await;
    let zoe = event.rsvp("Zoë", "guests=D&guests=E").await;
    event.rsvp("Jo", "").await;

    omar.change("Omar", "").await.expect(200);
    assert_eq!(event.each("status").await, ["going", "going", "waitlisted", "waitlisted"]);

    zoe.withdraw().await;
    assert_eq!(event.each("status").await, ["going", "going", "declined", "going"]);
}

#[tokio::test]
async fn an_edit_keeps_a_place_in_the_queue_and_coming_back_does_not() {
    let app = TestApp::start().await;
    let event = event_for(&app, 1).await;
    let [ines, omar, zoe] = [event.rsvp("Ines", "").await, event.rsvp("Omar", "").await, event.rsvp("Zoë", "").await];

    omar.change("Omar Aziz", "").await.expect(200);
    ines.change("Ines", "attending=maybe").await.expect(200);
    ines.change("Ines", "").await.expect(200);
    assert_eq!(event.each("status").await, ["waitlisted", "going", "waitlisted"]);

    omar.withdraw().await;
    assert_eq!([ines.status().await, zoe.status().await], ["waitlisted", "going"]);
}

#[tokio::test]
async fn a_party_larger_than_the_event_is_refused() {
    let app = TestApp::start().await;
    let event = event_for(&app, 2).await;

    event.try_rsvp("Ines", "guests=A&guests=B").await.expect(409).says("2 seats in all");

    assert_eq!(event.rsvp("Omar", "").await.status().await, "going");
}

#[tokio::test]
async fn a_waiting_party_that_no_longer_fits_the_event_does_not_jam_the_queue() {
    let app = TestApp::start().await;
    let event = event_for(&app, 3).await;
    event.rsvp("Ines", "").await;
    event.rsvp("Omar", "guests=A&guests=B").await;
    let zoe = event.rsvp("Zoë", "").await;

    event.patch(json!({"capacity": 2})).await;

    assert_eq!((zoe.status().await, event.count("going").await), (json!("going"), 2));
}

#[tokio::test]
async fn a_seated_guest_who_cannot_add_a_plus_one_keeps_the_seat() {
    let app = TestApp::start().await;
    let event = event_for(&app, 2).await;
    let ines = event.rsvp("Ines", "").await;
    event.rsvp("Omar", "").await;

    ines.change("Ines", "guests=Jo").await.expect(409).says("You keep the seats");

    assert_eq!((ines.status().await, ines.stored().await["guests"].clone()), (json!("going"), json!([])));
    assert_eq!(event.count("going").await, 2);
}

#[tokio::test]
async fn without_a_waitlist_a_full_event_refuses_a_yes_and_takes_a_no() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 2, "max_guests": 1, "waitlist": false})).await;
    event.rsvp("Ines", "").await;
    event.try_rsvp("Omar", "guests=Jo").await.expect(409).says("only 1 seat left");
    event.rsvp("Omar", "").await;

    let refused = event.submit(&fields("name=Zoë&attending=yes")).await.expect(409).says("This event is full.");
    event.submit(&refused.filled("attending=no")).await.expect(303);

    assert_eq!(event.each("name").await, ["Ines", "Omar", "Zoë"]);
}

#[tokio::test]
async fn more_capacity_seats_those_waiting_and_less_unseats_nobody() {
    let app = TestApp::start().await;
    let event = event_for(&app, 1).await;
    let ines = event.rsvp("Ines", "").await;
    for name in ["Omar", "Zoë", "Jo"] {
        event.rsvp(name, "").await;
    }

    event.patch(json!({"capacity": 3})).await;
    assert_eq!(event.each("status").await, ["going", "going", "going", "waitlisted"]);
    event.patch(json!({"capacity": 2})).await;
    ines.withdraw().await;
    assert_eq!(event.each("status").await, ["declined", "going", "going", "waitlisted"]);
    event.patch(json!({"capacity": null})).await;
    assert_eq!(event.count("waitlisted").await, 0);
}

#[tokio::test]
async fn a_host_exceeds_capacity_only_by_saying_so() {
    let app = TestApp::start().await;
    let (event, host) = (event_for(&app, 2).await, app.host().await);
    let ines = event.rsvp("Ines", "guests=A").await;
    let (new, edit) = (event.host_path("/responses/new"), ines.host_path("/edit").await);
    let (plain, grown) = ("name=Omar&attending=yes", "name=Ines&attending=yes&guests=A&guests=B");
    let overriding = |body: &str| fields(&format!("{body}&_override=yes"));

    event.api("POST", "/responses").form(&fields(plain)).await.expect(201);
    host.post(&new, &fields(plain)).await.expect(303);
    host.post(&edit, &fields(grown)).await.expect(409);
    event.submit(&overriding(plain)).await.expect(303);
    assert_eq!((event.count("going").await, event.count("waitlisted").await), (2, 3));

    event.api("POST", "/responses").form(&overriding(plain)).await.expect(201);
    host.post(&new, &overriding(plain)).await.expect(303);
    host.post(&edit, &overriding(grown)).await.expect(303);
    assert_eq!((event.count("going").await, event.count("waitlisted").await), (5, 3));
}

#[tokio::test]
async fn a_position_in_the_queue_leaves_out_parties_that_can_never_fit() {
    let app = TestApp::start().await;
    let event = event_for(&app, 4).await;
    event.rsvp("Ines", "guests=A&guests=B").await;
    event.rsvp("Omar", "guests=C&guests=D&guests=E").await;
    let zoe = event.rsvp("Zoë", "guests=F").await;

    event.patch(json!({"capacity": 3})).await;

    zoe.page().await.says("number 1");
}
