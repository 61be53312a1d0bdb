//! The door, by API.

use super::*;

#[tokio::test]
async fn people_are_checked_in_once_and_taken_back() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 1})).await;
    let ines = event.rsvp("Ines", "guests=Omar").await.stored().await;
    let check_in = async |body| call(&event, "POST", "/check-ins", body, 200).await;

    let first = check_in(json!({"response": ines["id"], "people": [1], "by": "Gate"})).await;
    assert_eq!((&first["outcome"], &first["counts"]["arrived"]), (&json!("checked_in"), &json!(1)));
    assert!(first["response"]["people"][1]["checked_in"]["by"].as_str().unwrap().starts_with("Gate"));
    assert_eq!(check_in(json!({"response": ines["id"]})).await["counts"]["arrived"], 2);
    assert_eq!(check_in(json!({"response": ines["id"]})).await["outcome"], "already");

    for (query, left) in [("?person=0", 1), ("", 0)] {
        let undone = event.api("DELETE", &format!("{}/check-ins{query}", at(&ines))).await.expect(200).json();
        assert_eq!([&undone["counts"]["arrived"], &undone["response"]["arrived"]], [left, left]);
    }
}

#[tokio::test]
async fn a_ticket_admits_once_and_a_walk_in_needs_a_seat() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 2})).await;
    let ticket = json!({"ticket": crate::door::ticket_of(&event.rsvp("Ines", "").await).await});

    for (body, outcome) in [
        (ticket.clone(), "checked_in"),
        (ticket, "already"),
        (json!({"ticket": "a poster"}), "no_ticket"),
        (json!({"walk_in": "Omar"}), "walked_in"),
        (json!({"walk_in": "Mei", "override": true}), "walked_in"),
    ] {
        assert_eq!(call(&event, "POST", "/check-ins", body, 200).await["outcome"], outcome);
    }
    call(&event, "POST", "/check-ins", json!({"walk_in": "Lars"}), 409).await;
    call(&event, "POST", "/check-ins", json!({}), 422).await;
}
