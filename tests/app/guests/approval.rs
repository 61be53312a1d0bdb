//! A host's decisions: approving, refusing, seating out of turn and merging.

use super::*;

#[tokio::test]
async fn a_request_holds_no_seat_until_it_is_approved() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"approval": true, "max_guests": 1})).await);
    let ines = event.rsvp("Ines", "guests=Omar").await;
    ines.page().await.says("Your request is in");
    assert_eq!((event.count("pending").await, event.count("going").await), (2, 0));

    host.decide(&event, &ines, "approve").await.expect(303);

    ines.page().await.says("You’re going");
    assert_eq!((event.count("pending").await, event.count("going").await), (0, 2));
}

#[tokio::test]
async fn no_edit_of_their_own_gets_a_guest_past_approval() {
    let app = TestApp::start().await;
    let event = app.event(json!({"approval": true, "capacity": 5})).await;
    let ines = event.rsvp("Ines", "_override=yes").await;

    for (change, status) in [("_override=yes", "pending"), ("attending=maybe", "maybe"), ("", "pending")] {
        assert_eq!(ines.change("Ines", change).await.expect(200).json()["status"], status);
    }
    event.patch(json!({"capacity": 50})).await;

    assert_eq!(ines.status().await, "pending");
}

#[tokio::test]
async fn an_approved_guest_can_edit_without_asking_again() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"approval": true})).await);
    let ines = event.rsvp("Ines", "").await;
    host.decide(&event, &ines, "approve").await.expect(303);

    assert_eq!(ines.change("Inès", "").await.expect(200).json()["status"], "going");
}

#[tokio::test]
async fn a_refused_guest_is_told_so_and_cannot_seat_themselves() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"approval": true})).await);
    let ines = event.rsvp("Ines", "").await;

    host.decide(&event, &ines, "refuse").await.expect(303);

    ines.page().await.says("No place this time");
    assert_eq!((ines.status().await, event.count("pending").await), (json!("declined"), 0));
    ines.change("Ines", "").await;
    assert_eq!(event.count("going").await, 0);
}

#[tokio::test]
async fn simultaneous_approvals_never_exceed_capacity() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"approval": true, "capacity": 2})).await);
    for name in ["Ines", "Omar", "Mei", "Lars", "Priya"] {
        event.rsvp(name, "").await;
    }
    let approve = |id: &Value| host.post(&event.host_path("/responses"), &fields(&format!("do=approve&response={id}")));

    let pages = at_once(event.each("id").await.iter().cycle().take(10).map(approve)).await;

    assert_eq!(count_status(&pages, 303), 10);
    let counts = json!({"going": 2, "waitlisted": 3, "pending": 0, "maybe": 0, "declined": 0});
    assert_eq!(event.definition().await["counts"], counts);
}

#[tokio::test]
async fn approving_into_a_full_event_with_no_waitlist_is_refused_with_the_reason() {
    let app = TestApp::start().await;
    let (host, event) =
        (app.host().await, app.event(json!({"approval": true, "capacity": 1, "waitlist": false})).await);
    let (ines, omar) = (event.rsvp("Ines", "").await, event.rsvp("Omar", "").await);
    host.decide(&event, &ines, "approve").await.expect(303);

    host.decide(&event, &omar, "approve").await.expect(409).says("This event is full");

    assert_eq!(event.each("status").await, ["going", "pending"]);
}

#[tokio::test]
async fn a_party_seated_out_of_turn_leaves_the_line_and_makes_no_seat_for_others() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"capacity": 1})).await);
    let (ines, omar, mei) = (event.rsvp("Ines", "").await, event.rsvp("Omar", "").await, event.rsvp("Mei", "").await);

    host.decide(&event, &mei, "seat").await.expect(303);
    assert_eq!(event.each("status").await, ["going", "waitlisted", "going"]);
    ines.withdraw().await;

    omar.page().await.says("number 1 in line");
    mei.withdraw().await;
    assert_eq!(omar.status().await, "going");
}

#[tokio::test]
async fn merging_counts_a_guest_once_frees_the_seat_and_keeps_the_other_answers() {
    let app = TestApp::start().await;
    let song = json!({"key": "song", "kind": "short_text", "label": "Song"});
    let (host, event) = (app.host().await, app.event(json!({"capacity": 2, "questions": [song]})).await);
    let first = event.rsvp("Ines", "email=ines@example.org&song=Waltz").await;
    let second = event.rsvp("Ines S", "email=ines@example.org&song=Tango").await;
    event.rsvp("Omar", "").await;

    host.decide(&event, &second, "merge").await.expect(303);

    assert_eq!(event.each("name").await, ["Ines S", "Omar"]);
    assert_eq!(event.each("status").await, ["going", "going"]);
    assert_eq!(event.each("possible_duplicate").await, [false, false]);
    host.page(&second.host_path("").await).await.says("Tango").says("Waltz");
    get(&first.url).await.expect(404);
}

#[tokio::test]
async fn merging_hands_the_seat_and_the_invitation_to_the_reply_that_is_kept() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"capacity": 1})).await);
    let invitation = event.add_person("Ines").await;
    invitation.reply("attending=yes").await;
    let (omar, kept) = (event.rsvp("Omar", "").await, event.rsvp("Ines", "email=ines@example.org").await);

    host.decide(&event, &kept, "merge").await.expect(303);

    assert_eq!([kept.status().await, omar.status().await], ["going", "waitlisted"]);
    assert_eq!(get(&invitation.url).await.expect(303).location(), kept.url);
}

#[tokio::test]
async fn merging_into_a_later_request_keeps_the_approval_and_the_seat() {
    let app = TestApp::start().await;
    let (host, event) = (app.host().await, app.event(json!({"approval": true, "capacity": 1})).await);
    let (first, omar) = (event.rsvp("Ines", "email=ines@example.org").await, event.rsvp("Omar", "").await);
    for guest in [&first, &omar] {
        host.decide(&event, guest, "approve").await.expect(303);
    }
    let kept = event.rsvp("Ines", "email=ines@example.org").await;

    host.decide(&event, &kept, "merge").await.expect(303);

    assert_eq!([kept.status().await, omar.status().await], ["going", "waitlisted"]);
}
