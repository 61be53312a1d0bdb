//! People who come without a seat.

use super::*;

#[tokio::test]
async fn a_walk_in_is_one_real_reply_however_often_it_is_sent_and_undo_removes_it() {
    let app = TestApp::start().await;
    let questions = json!([{"key": "note", "kind": "short_text", "label": "Note", "required": true}]);
    let event = app.event(json!({"closed": true, "approval": true, "questions": questions})).await;
    let (door, lars) = (Door::of_host(&app, &event).await, walk_in(" Lars ", 3));

    let pages = at_once((0..5).map(|_| door.send(&lars))).await;

    assert!(pages.iter().all(|page| page.json()["outcome"] == "walked_in"));
    assert_eq!((event.each("name").await, event.each("arrived").await), (vec![json!("Lars")], vec![json!(3)]));
    assert_eq!(event.count("going").await, 3);
    door.act(&undo(&lars)).await;
    door.act(&lars).await;
    assert_eq!((event.responses().await.len(), door.counts().await), (0, (0, 0)));
}

#[tokio::test]
async fn walk_ins_take_only_the_free_seats_unless_the_door_overfills() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 3, "waitlist": true})).await;
    let door = Door::of_host(&app, &event).await;
    let crowd: Vec<_> = (0..10).map(|_| walk_in("Lars", 1)).collect();

    let pages = at_once(crowd.iter().map(|act| door.send(act))).await;

    assert_eq!((count_status(&pages, 200), count_status(&pages, 409)), (3, 7));
    assert_eq!((door.counts().await, event.count("waitlisted").await), ((3, 3), 0));
    let refused = &crowd[pages.iter().position(|page| page.status == 409).unwrap()];
    assert_eq!(door.act(&with(refused, json!({"overfill": true}))).await["outcome"], "walked_in");
    assert_eq!(door.counts().await, (4, 4));
}

#[tokio::test]
async fn a_walk_in_does_not_pass_the_waitlist() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 2, "waitlist": true, "max_guests": 1})).await;
    event.rsvp("Ines", "").await;
    event.rsvp("Omar", "guests=Mei").await;
    let door = Door::of_host(&app, &event).await;

    door.send(&walk_in("Lars", 1)).await.expect(409);
    assert_eq!(door.list(&Value::Null).await["counts"]["free"], 0);
}

#[tokio::test]
async fn a_maybe_who_comes_takes_a_seat_by_the_same_rule() {
    let app = TestApp::start().await;
    let event = app.event(json!({"capacity": 1})).await;
    let (ines, omar) = (event.rsvp("Ines", "attending=maybe").await, event.rsvp("Omar", "attending=maybe").await);
    let (door, late) = (Door::of_host(&app, &event).await, arrive(&omar, &[0]).await);

    assert_eq!(door.act(&arrive(&omar, &[7]).await).await["outcome"], "unknown");
    door.act(&arrive(&ines, &[0]).await).await;
    door.send(&late).await.expect(409);
    assert_eq!(event.each("status").await, ["going", "maybe"]);
    door.act(&with(&late, json!({"overfill": true}))).await;
    assert_eq!(door.counts().await, (2, 2));
}

#[tokio::test]
async fn merging_a_walk_in_into_their_own_reply_keeps_the_check_in() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 2})).await;
    let (ines, door) = (event.rsvp("Ines", "guests=Omar&guests=Mei").await, Door::of_host(&app, &event).await);
    let twin = door.act(&walk_in("OMAR", 2)).await;

    let merge = fields(&format!("do=merge&response={}&other={}", ines.stored().await["id"], twin["id"]));
    app.host().await.post(&event.host_path("/responses"), &merge).await.expect(303);

    assert_eq!(door.counts().await, (2, 3));
    assert!(ines.stored().await["people"][1]["checked_in"].is_object());
}
