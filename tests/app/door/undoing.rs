//! What an undo takes back besides the check-in.

use super::*;

#[tokio::test]
async fn a_maybe_is_a_maybe_again_once_the_last_of_the_party_is_undone() {
    let app = TestApp::start().await;
    let event = app.event(json!({"max_guests": 1, "approval": true})).await;
    let (ines, door) = (event.rsvp("Ines", "attending=maybe&guests=Omar").await, Door::of_host(&app, &event).await);
    let (first, second) = (arrive(&ines, &[0]).await, arrive(&ines, &[1]).await);
    door.act(&first).await;
    door.act(&second).await;

    door.act(&undo(&first)).await;
    assert_eq!(door.counts().await, (1, 2));
    assert_eq!(door.act(&undo(&second)).await["party"]["maybe"], true);
    assert_eq!(door.counts().await, (0, 0));

    let again = arrive(&ines, &[0, 1]).await;
    door.act(&again).await;
    door.act(&undo(&first)).await;
    assert_eq!(door.counts().await, (2, 2));
    door.act(&undo(&again)).await;
    assert_eq!(ines.status().await, "maybe");
    ines.change("Ines", "attending=yes").await.expect(200);
    assert_eq!(ines.status().await, "pending");
}

#[tokio::test]
async fn a_maybe_who_said_yes_before_or_after_the_check_in_stays_going() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let (ines, omar) = (event.rsvp("Ines", "attending=maybe").await, event.rsvp("Omar", "attending=maybe").await);
    let (door, acts) = (Door::of_host(&app, &event).await, [arrive(&ines, &[0]).await, arrive(&omar, &[0]).await]);

    ines.change("Ines", "attending=yes").await.expect(200);
    for act in &acts {
        door.act(act).await;
    }
    omar.change("Omar Haddad", "attending=yes").await.expect(200);
    for act in &acts {
        door.act(&undo(act)).await;
    }

    assert_eq!(door.counts().await, (0, 2));
}

#[tokio::test]
async fn the_list_says_which_undo_would_delete_a_reply() {
    let app = TestApp::start().await;
    let event = app.event(json!({})).await;
    let (ines, door) = (event.rsvp("Ines", "").await, Door::of_host(&app, &event).await);
    let lars = walk_in("Lars", 2);

    assert_eq!(door.act(&lars).await["party"]["walk_in"], lars["id"]);
    assert_eq!(door.act(&arrive(&ines, &[0]).await).await["party"]["walk_in"], Value::Null);
}
